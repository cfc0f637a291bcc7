module yahtzee_scorer import yahtzee_pkg::*; (
    input hand_t dice, input logic [3:0] category, input logic [12:0] unfilled,
    input logic has_fifty, output logic [5:0] points, output logic allowed, joker, bonus
);
    shape_t shape;
    logic [5:0] sum;

    always_comb begin
        shape = '{default: '0};
        sum = '0;
        foreach (dice[i]) sum += 6'(dice[i]);
        for (int face = 1; face <= 6; face++) begin
            automatic logic [2:0] n = 3'(count(dice, face));
            shape.seen[face] = n > 0;
            shape.pair |= n == 2;
            if (n > shape.most) shape.most = n;
        end
    end

    always_comb
        unique case (category) inside
            [0:5]: points = 6'(count(dice, category + 1) * (category + 1));
            THREE_KIND: points = shape.most >= 3 ? sum : '0;
            FOUR_KIND: points = shape.most >= 4 ? sum : '0;
            FULL_HOUSE: points = shape.most == 5 || shape.most == 3 && shape.pair ? 25 : 0;
            SMALL: points = shape.seen inside {6'b??1111, 6'b?1111?, 6'b1111??} ? 30 : 0;
            LARGE: points = $countones(shape.seen) == 5 && &shape.seen[5:2] ? 40 : 0;
            CHANCE: points = sum;
            YAHTZEE: points = $onehot(shape.seen) ? 50 : 0;
            default: points = 'x;
        endcase

    assign {allowed, joker, bonus} = {unfilled[category], 2'b0};
endmodule
