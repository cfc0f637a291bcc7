// The textbook's two blocks: one for the registers, and one for their next values.
module yahtzee_control (
    input clk, input rst, input press_roll, input [4:0] press_hold, input press_left,
    input press_right, input press_select, input busy, input allowed, input is_open,
    input auto_enter, input full, output ready, output reg roll, output reg enter,
    output reg [3:0] arrow, output reg [4:0] held, output reg [1:0] rolls, output scoring
);
    parameter START = 3'd0, TUMBLE = 3'd1, ROLLED = 3'd2, SCORE = 3'd3;
    parameter SEEK = 3'd4, ENTERED = 3'd5, OVER = 3'd6;
    reg [2:0] state, next;
    reg step, step_left, leftward;

    always @(*) begin
        next = state;
        roll = 0; enter = 0; step = 0; step_left = 0;
        case (state)
            START: if (press_roll) begin roll = 1; next = TUMBLE; end
            TUMBLE:
                if (!busy) begin
                    enter = auto_enter;
                    next = auto_enter ? ENTERED : rolls == 3 ? SEEK : ROLLED;
                end
            ROLLED:
                if (press_roll && held != 5'b11111) begin roll = 1; next = TUMBLE; end
                else if (press_left || press_right || press_select) next = SEEK;
            SCORE:
                if (press_select) begin enter = 1; next = ENTERED; end
                else if (press_left || press_right) begin
                    step = 1; step_left = press_left; next = SEEK;
                end else if ((press_roll || press_hold) && rolls != 3) next = ROLLED;
            SEEK: if (allowed) next = SCORE; else begin step = 1; step_left = leftward; end
            ENTERED: if (!busy) begin
                if (full) next = OVER; else if (is_open) next = START; else step = 1;
            end
            OVER: ;
            default: next = 3'bxxx;
        endcase
    end

    always @(posedge clk) begin
        if (rst) begin
            state <= START; arrow <= 0; held <= 0; rolls <= 0;
        end else begin
            state <= next;
            leftward <= step_left;
            if (step && step_left) arrow <= arrow == 0 ? 12 : arrow - 1;
            else if (step) arrow <= arrow == 12 ? 0 : arrow + 1;
            if (rolls == 1 || rolls == 2) held <= held ^ press_hold;
            if (roll) rolls <= rolls + 1;
            if (enter) begin held <= 0; rolls <= 0; end
        end
    end

    assign ready = state == START || state == ROLLED || state == SCORE || state == OVER;
    assign scoring = state == SCORE || state == SEEK;
endmodule
