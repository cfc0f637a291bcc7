"""The text of each skeleton: the exercise, and some code to start from."""

from typing import NamedTuple

__all__ = ["CONTROL", "DICE", "GLASS", "SCORER", "Task"]


class Task(NamedTuple):
    """What the part must do, and the starting code in each language."""

    text: str
    amaranth: str
    verilog: str
    vhdl: str  # VHDL-2008: the inside of an architecture, starting with its declarations


SCORER = Task(
    """\
The scorer works out what five dice are worth in one category. It is combinational.

The categories are 0 to 5 for aces to sixes, 6 three of a kind, 7 four of a kind, 8 full house,
9 small straight, 10 large straight, 11 chance and 12 Yahtzee.

With `--rules classic`, every open category is allowed, and `joker` and `bonus` are always 0.
The other rules differ only when all five dice are alike.""",
    """\
dice = [self.dice.word_select(index, 3) for index in range(5)]

m.d.comb += self.allowed.eq(self.unfilled.bit_select(self.category, 1))
with m.Switch(self.category):
    with m.Case(11):  # chance
        m.d.comb += self.points.eq(sum(dice))
    # To do: the other twelve categories.
""",
    """\
wire [2:0] d0 = dice[2:0], d1 = dice[5:3], d2 = dice[8:6], d3 = dice[11:9], d4 = dice[14:12];
reg [5:0] scored;

always @* begin
    case (category)
        4'd11: scored = d0 + d1 + d2 + d3 + d4;  // chance
        // To do: the other twelve categories.
        default: scored = 0;
    endcase
end

assign points = scored;
assign allowed = unfilled[category];
assign joker = 0;
assign bonus = 0;
""",
    """\
    type hand is array (0 to 4) of natural range 0 to 7;
    signal d : hand;
begin
    faces : for index in d'range generate
        d(index) <= to_integer(unsigned(dice(3 * index + 2 downto 3 * index)));
    end generate;

    process (all)
        variable scored : natural range 0 to 63;
    begin
        case to_integer(unsigned(category)) is
            when 11 => scored := d(0) + d(1) + d(2) + d(3) + d(4);  -- chance
            -- To do: the other twelve categories.
            when others => scored := 0;
        end case;
        points <= std_logic_vector(to_unsigned(scored, 6));
    end process;

    allowed <= unfilled(to_integer(unsigned(category)));
    joker <= '0';
    bonus <= '0';
""",
)

DICE = Task(
    """\
The dice source gives random faces. Each face must be equally likely, whatever came before it.

It runs on every clock, so the moment at which the player presses ROLL picks the faces. `valid`
need not be high in every clock, but it must be high in at least one of 32, on average.""",
    """\
# To do: a counter gives each face equally often, but it is predictable. Use an LFSR.
count = Signal(3, init=1)
m.d.sync += count.eq(count + 1)
with m.If(count == 6):
    m.d.sync += count.eq(1)

m.d.comb += [self.face.eq(count), self.valid.eq(1)]
""",
    """\
// To do: a counter gives each face equally often, but it is predictable. Use an LFSR.
reg [2:0] count = 1;
always @(posedge clk)
    if (rst || count == 6) count <= 1;
    else count <= count + 1;

assign face = count;
assign valid = 1;
""",
    """\
    signal count : unsigned(2 downto 0) := "001";
begin
    -- To do: a counter gives each face equally often, but it is predictable. Use an LFSR.
    process (clk)
    begin
        if rising_edge(clk) then
            if rst = '1' or count = 6 then
                count <= "001";
            else
                count <= count + 1;
            end if;
        end if;
    end process;

    face <= std_logic_vector(count);
    valid <= '1';
""",
)

GLASS = Task(
    """\
A driver for LCD glass of 4 commons by 32 segment lines, at 1/2 bias.

A segment shows when the RMS voltage between its common and its line is high. The mean voltage
must be 0, because DC damages the glass. A phase may be as short as two clocks.""",
    """\
# To do: this shows the picture, but it puts DC on the glass, and ignores blank.
m.d.comb += [
    self.common.eq(self.phase[1:]),
    self.com.eq(0),
    self.com_oe.eq(1 << self.common),
    self.seg.eq(self.segments),
]
""",
    """\
// To do: this shows the picture, but it puts DC on the glass, and ignores blank.
assign common = phase[2:1];
assign com = 4'b0000;
assign com_oe = 4'b0001 << common;
assign seg = segments;
""",
    """\
begin
    -- To do: this shows the picture, but it puts DC on the glass, and ignores blank.
    common <= phase(2 downto 1);
    com <= "0000";
    with common select
        com_oe <= "0001" when "00", "0010" when "01", "0100" when "10", "1000" when others;
    seg <= segments;
""",
)

CONTROL = Task(
    """\
The control FSM decides what each button does. A reset starts a game: `ready` is 1, and the other
outputs are 0. A turn has up to three rolls, and ends with an entry in one of 13 categories.

  When                ROLL                  HOLD n          LEFT, RIGHT    SELECT
  a turn starts       rolls                 -               -              -
  after roll 1 or 2   rolls, unless all     toggles n       scoring mode   scoring mode
                      five are held
  scoring mode,       ends scoring mode     ends it, and    move the       enters
    with rolls left                         toggles n       arrow
  after roll 3        -                     -               move it        enters
  the card is full    -                     -               -              -

- To roll, raise `roll` for one clock, count it in `rolls`, and wait while `busy`. Do not change
  `held`. Then, if `auto_enter` is high, enter at once. Otherwise, after roll 3, start scoring mode.
- In scoring mode the arrow may stop only where `allowed` is high, so keep moving it until then. It
  wraps between 12 and 0. When scoring mode starts and `allowed` is low, move the arrow right.
- To enter, raise `enter` for one clock, and wait while `busy`. Clear `held`, `rolls` and `scoring`.
  If `full` is high, the game is over. Otherwise move the arrow right until `is_open` is high.

You may take up to 32 clocks to handle a press, not counting those in which `busy` is high. Keep
`ready` low during that time. Then raise `ready`, and keep all outputs steady until the next press.
Never raise `roll` or `enter` while `busy` is high.""",
    """\
with m.FSM():
    with m.State("TURN_START"):
        m.d.comb += self.ready.eq(1)
        with m.If(self.press_roll):
            m.d.comb += self.roll.eq(1)
            m.d.sync += self.rolls.eq(self.rolls + 1)
            m.next = "TUMBLING"

    with m.State("TUMBLING"):
        with m.If(~self.busy):
            m.next = "ROLLED"

    with m.State("ROLLED"):
        m.d.comb += self.ready.eq(1)
        # To do: the holds, the other rolls, scoring mode and the entry.
""",
    """\
localparam TURN_START = 0, TUMBLING = 1, ROLLED = 2;
reg [2:0] state;
reg [1:0] used;

always @(posedge clk)
    if (rst) begin
        state <= TURN_START;
        used <= 0;
    end else begin
        if (roll) used <= used + 1;
        case (state)
            TURN_START: if (roll) state <= TUMBLING;
            TUMBLING: if (!busy) state <= ROLLED;
            // To do: the holds, the other rolls, scoring mode and the entry.
            default: ;
        endcase
    end

assign ready = state != TUMBLING;
assign roll = state == TURN_START && press_roll;
assign enter = 0;
assign arrow = 0;
assign held = 0;
assign rolls = used;
assign scoring = 0;
""",
    """\
    type states is (TURN_START, TUMBLING, ROLLED);
    signal state : states;
    signal used : unsigned(1 downto 0);
begin
    process (clk)
    begin
        if rising_edge(clk) then
            if rst = '1' then
                state <= TURN_START;
                used <= "00";
            else
                if roll = '1' then
                    used <= used + 1;
                end if;
                case state is
                    when TURN_START => if roll = '1' then state <= TUMBLING; end if;
                    when TUMBLING => if busy = '0' then state <= ROLLED; end if;
                    -- To do: the holds, the other rolls, scoring mode and the entry.
                    when others => null;
                end case;
            end if;
        end if;
    end process;

    ready <= '0' when state = TUMBLING else '1';
    roll <= press_roll when state = TURN_START else '0';
    enter <= '0';
    arrow <= "0000";
    held <= "00000";
    rolls <= std_logic_vector(used);
    scoring <= '0';
""",
)
