// By the official rules, with the Joker. A die indexes the array of counts.
module scorer (
    input  logic [14:0] dice,
    input  logic [3:0]  category,
    input  logic [12:0] unfilled,
    input  logic        has_fifty,
    output logic [5:0]  points,
    output logic        allowed, joker, bonus
);
    logic [2:0] count [1:6];
    logic [5:0] seen, alike, sum;
    logic [12:0] places;
    logic extra, own_is_open;

    always @* begin
        sum = '0;
        for (int f = 1; f <= 6; f++) count[f] = 0;
        for (int i = 0; i < 5; i++) begin
            count[dice[3*i +: 3]] = count[dice[3*i +: 3]] + 1;
            sum += dice[3*i +: 3];
        end
        alike = '0;
        for (int f = 1; f <= 6; f++) begin
            seen[f-1] = count[f] != 0;
            alike[count[f]] = 1'b1;
        end
    end

    assign extra = alike[5] && !unfilled[12];
    assign own_is_open = |(seen & unfilled[5:0]);
    assign joker = extra && !own_is_open && |unfilled[11:6];
    assign bonus = extra && has_fifty;
    assign places = extra && own_is_open ? seen : joker ? {unfilled[12:6], 6'b0} : unfilled;
    assign allowed = places[category];

    always_comb begin
        points = '0;
        case (category)
            6: if (alike >= 8) points = sum;
            7: if (alike >= 16) points = sum;
            8: if ((alike & 12) == 12 || extra) points = 25;
            9: if ((seen & 15) == 15 || (seen & 30) == 30 || seen >= 60 || extra) points = 30;
            10: if (seen == 31 || seen == 62 || extra) points = 40;
            11: points = sum;
            12: if (alike >= 32) points = 50;
            default: points = count[category + 1] * (category + 1);
        endcase
    end
endmodule
