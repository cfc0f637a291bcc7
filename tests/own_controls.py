"""Right control FSMs, each built in its own way."""

PORTS = """(
    input clk, input rst, input press_roll, input [4:0] press_hold, input press_left,
    input press_right, input press_select, input busy, input allowed, input is_open,
    input auto_enter, input full, output reg ready, output reg roll, output reg enter,
    output reg [3:0] arrow, output reg [4:0] held, output reg [1:0] rolls, output reg scoring
);
"""

#: One clocked block, so its strobes are registers.
REGISTERED = f"""module plain {PORTS}
    localparam WAIT = 0, STROBE = 1, BUSY = 2, SEEK = 3, NEXT = 4;
    reg [2:0] state;
    reg left, entered;
    always @* ready = state == WAIT;
    always @(posedge clk) begin
        roll <= 0; enter <= 0;
        case (state)
            WAIT: if (!full) begin
                if (press_roll && scoring) scoring <= rolls == 3;
                else if (press_roll && held != 31) begin roll <= 1; state <= STROBE; end
                else if (rolls == 0) ;
                else if (press_hold != 0) begin
                    if (rolls != 3) begin held <= held ^ press_hold; scoring <= 0; end
                end else if (press_select && scoring) begin enter <= 1; state <= STROBE; end
                else if (press_left || press_right || press_select) begin
                    if (scoring && press_left) arrow <= arrow == 0 ? 12 : arrow - 1;
                    if (scoring && press_right) arrow <= arrow == 12 ? 0 : arrow + 1;
                    left <= scoring && press_left; scoring <= 1; state <= SEEK;
                end
            end
            STROBE: begin entered <= enter; left <= 0; state <= BUSY; end
            BUSY: if (!busy) begin
                if (entered) begin held <= 0; rolls <= 0; scoring <= 0; state <= NEXT; end
                else if (auto_enter) begin enter <= 1; state <= STROBE; end
                else begin
                    rolls <= rolls + 1; scoring <= rolls == 2; state <= rolls == 2 ? SEEK : WAIT;
                end
            end
            SEEK: if (allowed) state <= WAIT;
                else if (left) arrow <= arrow == 0 ? 12 : arrow - 1;
                else arrow <= arrow == 12 ? 0 : arrow + 1;
            NEXT: if (full || is_open) state <= WAIT; else arrow <= arrow == 12 ? 0 : arrow + 1;
        endcase
        if (rst) {{state, roll, enter, arrow, held, rolls, scoring, left, entered}} <= 0;
    end
endmodule
"""

#: It has no states: its outputs follow from its inputs, and it enters as the dice land.
STATELESS = f"""module flags {PORTS}
    reg chose, left;
    reg seek;
    always @* begin
        scoring = chose || rolls == 3;
        seek = !busy && !auto_enter && (scoring ? !allowed : rolls == 0 && !full && !is_open);
        ready = !seek && !auto_enter;
        roll = press_roll && !scoring && !full && !(&held);
        enter = auto_enter || press_select && scoring;
    end
    wire back = seek ? left : press_left;
    always @(posedge clk) begin
        if (seek || scoring && (press_left || press_right))
            arrow <= back ? (arrow == 0 ? 12 : arrow - 1) : (arrow == 12 ? 0 : arrow + 1);
        if (!seek) left <= scoring && press_left;
        if (rolls == 1 || rolls == 2) begin
            held <= held ^ press_hold;
            if (press_left || press_right || press_select) chose <= 1;
            if (press_roll || press_hold != 0) chose <= 0;
        end
        if (roll) rolls <= rolls + 1;
        if (enter || rst) {{held, rolls, chose}} <= 0;
        if (rst) {{arrow, left}} <= 0;
    end
endmodule
"""

#: It wraps the first. It takes each press a clock late, and shows the arrow elsewhere meanwhile,
#: so the points of the clock before an entry are another category's.
LATE = f"""{REGISTERED}
module late {PORTS}
    reg [8:0] pressed;
    wire [8:0] press = {{press_roll, press_hold, press_left, press_right, press_select}};
    wire inner_ready, inner_roll, inner_enter, inner_scoring;
    wire [3:0] inner_arrow;
    wire [4:0] inner_held;
    wire [1:0] inner_rolls;
    plain inner (clk, rst, pressed[8], pressed[7:3], pressed[2], pressed[1], pressed[0], busy,
                 allowed, is_open, auto_enter, full, inner_ready, inner_roll, inner_enter,
                 inner_arrow, inner_held, inner_rolls, inner_scoring);
    always @(posedge clk) pressed <= rst ? 0 : press;
    always @* begin
        ready = inner_ready && pressed == 0;
        arrow = pressed != 0 ? 11 - inner_arrow[2:0] : inner_arrow;
        {{roll, enter, held, rolls}} = {{inner_roll, inner_enter, inner_held, inner_rolls}};
        scoring = inner_scoring && ready;
    end
endmodule
"""

CONTROLS = {"registered": REGISTERED, "stateless": STATELESS, "late": LATE}
