"""Every word on the screen. See :mod:`.layout` for the mark-up; ``[R]`` is a key, and what is
``«within these»`` shows only where there is a keyboard."""

import re

from ..io.characters import COLUMNS, ROWS
from ..rules import DICE, UPPER, YAHTZEE_BONUS, Category, HouseRules, Rules
from .layout import CURRENT, WINNER, width_of
from .ledger import Sum
from .looks import DIE_ROWS, die_picture
from .ports import CARD_ORDER, PLAYERS, ROUNDS, Scene

__all__ = ["card_lines", "pages", "too_soon"]

DICE_ROW = 20  # a multiple of 4, so that the low bits of a row say which of a die's it is

SHORT_LABELS: dict[object, str] = {
    Category.THREE_OF_A_KIND: "3 OF A KIND",
    Category.FOUR_OF_A_KIND: "4 OF A KIND",
    Category.SMALL_STRAIGHT: "SM STRAIGHT",
    Category.LARGE_STRAIGHT: "LG STRAIGHT",
}

LOGO = """
#.#..##..#..#.###.####.###.###
#.#.#..#.#..#..#.....#.#...#..
###.####.####..#...##..##..##.
.#..#..#.#..#..#..#....#...#..
.#..#..#.#..#..#..####.###.###
"""

OBJECT = f"""
  Score the most points with 5 dice.

  Each turn you fill one of the 13
  lines of your card, for good.

  A {{heading}}round{{plain}} is 13 turns for everybody.
  A {{heading}}match{{plain}} is 1 to {ROUNDS} rounds, and the
  highest total wins it.
"""

REROLLS = """
  You may roll {} more. First mark
  each die {{heading}}ROLL{{plain}} or {{heading}}KEEP{{plain}}.
  Keep all five to score at once.
"""

CONTROLS = """
  {heading}On the dice
   ← →     ROLL or KEEP this die
   Fire    next die; at the end, roll
   ↑       the die before, or the rules
   ↓ «or H»  a hint
   «1 to 5  turn that die's mark over»
   «R       roll as marked»

  {heading}On the card
   ↑ ↓     choose a line
   Fire    enter it
   ←       the dice, or else the rules
   → «or H»  a hint

  «Ctrl-L redraws a terminal.»
"""


def turn(rules: HouseRules) -> str:
    return f"""
  The first roll is made for you.
{["", REROLLS.format("once"), REROLLS.format("twice")][rules.rolls - 1]}
  Then choose a line. A dot is an open
  one, and {{offer}}12?{{plain}} is what the dice would
  score there: 0 if they do not fit.
"""


def scoring(rules: HouseRules) -> str:
    return f"""
  {{heading}}ACES to SIXES{{plain}}  sum of that face
  {{heading}}BONUS{{plain}}          {rules.upper_bonus}, if those make {rules.upper_target}

  {{heading}}3 OF A KIND{{plain}}    sum of all dice
  {{heading}}4 OF A KIND{{plain}}    sum of all dice
  {{heading}}FULL HOUSE{{plain}}     {rules.full_house}, for 3 and 2 alike
  {{heading}}SM STRAIGHT{{plain}}    {rules.small_straight}, for a run of 4
  {{heading}}LG STRAIGHT{{plain}}    {rules.large_straight}, for a run of 5
  {{heading}}YAHTZEE{{plain}}        {rules.yahtzee}, for 5 alike
  {{heading}}CHANCE{{plain}}         sum of all dice
"""


def five_alike(rules: HouseRules) -> str:
    if rules.base == Rules.CLASSIC:
        return "\n  Five alike count as a full house.\n"
    automatic = "  The first 5 alike score at once.\n" if rules.base == Rules.HANDHELD else ""
    return f"""
  Once YAHTZEE is filled, 5 alike must
  go in a line that shows an offer.
  If it holds {rules.yahtzee}, they earn {YAHTZEE_BONUS} more.
{automatic}"""


def card_lines(rules: HouseRules) -> dict[int, Category | Sum]:
    """What the scores in each row of the screen are."""
    lines: list[Category | Sum] = [*UPPER, Sum.UPPER_TOTAL, Sum.BONUS, *CARD_ORDER[len(UPPER) :]]
    if rules.base != Rules.CLASSIC:
        lines.append(Sum.YAHTZEE_100S)
    lines += [Sum.LOWER_TOTAL, Sum.GRAND_TOTAL]
    return {**dict(enumerate(lines, start=1)), DICE_ROW + 1: Sum.ALL_ROUNDS}


def for_keyboards(text: str) -> str:
    return re.sub("[«»]", "{keyboard}", text)


def centred(text: str, style: str = "") -> str:
    text = for_keyboards(text)
    return f"{{{style}}}" * bool(style) + " " * ((COLUMNS - width_of(text)) // 2) + text


def keys(text: str) -> str:
    """Text for the tray, with what is in brackets picked out."""
    return for_keyboards(text).replace("[", "{key}").replace("]", "{tray}")


def prompt(text: str) -> str:
    return centred(keys(text), "tray")


def each_player(field: str) -> str:
    return " ".join(f"{{{field}:{player}}}" for player in range(PLAYERS))


def framed(heading: str, body: list[str], hint: str) -> list[str]:
    """A page with a bar at the top and a prompt at the bottom."""
    body = (body + [""] * ROWS)[: ROWS - 3]
    return [centred(heading, "bar"), *body, "{tray}", prompt(hint)]


def title(rules: HouseRules, question: str, answers: str, hint: str) -> list[str]:
    logo = [
        "     " + re.sub("#+", lambda run: f"{{cursor}}{' ' * len(run[0])}{{plain}}", line)
        for line in LOGO.split()
    ]
    dice = [
        prompt(" ".join(f"{{die}}{die_picture(face)[row]}{{tray}}" for face in range(2, 7)))
        for row in range(DIE_ROWS)
    ]
    body = ["", "", *(line.replace(".", " ") for line in logo), "", "", "{tray}", *dice, "{tray}"]
    body += ["", centred(f"A dice game for 1 to {PLAYERS} players"), ""]
    body += [centred(question, "heading"), "", answers and centred(answers)]
    heading = f"house rules, from {rules.base}" if rules.changes else f"{rules.base} rules"
    return framed(heading.upper(), body, hint)


def instructions(heading: str, text: str, hint: str) -> list[str]:
    lines = for_keyboards(text).strip("\n").splitlines()
    margin = [""] * ((ROWS - 3 - len(lines)) // 2)
    return framed(heading, margin + lines, hint)


def set_up(asking: str, hint: str, *advice: str) -> list[str]:
    def row(label: str, value: str) -> list[str]:
        return [f"          {{heading}}{label:11}{value}", ""]

    def number(field: str) -> list[str]:
        style = "cursor" if field == asking else "plain"
        return [*row(field.upper(), f"{{{style}}} {{{field}}} {{plain}}"), ""]

    body = ["", "", *number("players")]
    for player in range(PLAYERS):
        body += row("" if player else "NAMES", f"{{plain}} {{name:{player}}}")
    body += ["", *number("rounds"), *(line and centred(line) for line in advice)]
    page = framed("SET-UP", body, hint)
    if asking != "players":
        page[-2] = prompt("Back: hold the stick [←]«, or [Shift-Tab]»")
    return page


def card(rules: HouseRules, hint: str, tray: list[str]) -> list[str]:
    """The card, a prompt, and four rows below."""
    rows = ["{tray} ROUND {round}/{rounds}  {bar} " + each_player("head"), *[""] * (DICE_ROW - 2)]
    for row, line in card_lines(rules).items():
        if row < DICE_ROW:
            label = SHORT_LABELS.get(line, line.name.replace("_", " "))
            style = "{heading}" if isinstance(line, Sum) else ""
            rows[row] = f"{style} {label:12}" + each_player("score")
    return [*rows, prompt(hint), *tray]


def dice_tray(rules: HouseRules, *shortcuts: str) -> list[str]:
    """The dice and their marks, and beside them whose they are, and two rows of keys."""
    pips = "".join(f"{{pips:{die}}} " for die in range(DICE))
    marks = "".join(f"{{mark:{die}}} " for die in range(DICE))
    left = [pips] * DIE_ROWS + [marks]
    right = [f"{{key}}{{name:{CURRENT}}}", f"ROLL {{rolls}}/{rules.rolls}"]
    right += [*map(keys, shortcuts), "", ""]
    return [f"{{tray}} {ours}{beside}" for ours, beside in zip(left, right, strict=False)]


def standings_tray(verdicts: str, then: str) -> list[str]:
    totals = "{tray} ALL ROUNDS  " + each_player("score")
    return ["{tray}", totals, "{tray}" + " " * 13 + verdicts, prompt(f"[Fire] {then}")]


def too_soon() -> tuple[int, str]:
    """The row of the card's prompt, and what stands there for a moment when a key is dropped."""
    return DICE_ROW - 1, centred("TOO SOON: PRESS AGAIN", "cursor")


def pages(rules: HouseRules, *, coach: bool) -> dict[Scene, list[str]]:
    """The 24 lines of each scene that can come up."""
    offer = "Would you like instructions?"
    choose = "[←→] choose   [Fire] go on"
    change = "[↑↓] change   [Fire] go on"
    controls = CONTROLS if coach else re.sub(".*a hint\n", "", CONTROLS)
    counting = [f"How many players, 1 to {PLAYERS}?"]
    counting += ["", "The computer counts as a player:", "choose 2 to play against it"] * coach
    naming = ["Spell a name with ↑↓←→", "«Type a name, if you prefer»"]
    naming += ["", "← at its start: NOVICE or EXPERT", "(the computer plays that seat)"] * coach
    typing = set_up("names", "[Fire] to go on«, or [Enter]»", "«Here Space is a space, not fire»")

    dice = dice_tray(rules)
    marks = dice_tray(rules, "«[1-5] mark»", "«[R]   roll»")
    marking = "[←→] mark  [↑] {}  " + "[↓ «H»] hint  " * coach + "[Fire] next"
    choosing = "[↑↓] line  [←] {}  " + "[→ «H»] hint  " * coach + "[Fire] enter"
    result = standings_tray(each_player("verdict"), "another match")
    scenes = {
        Scene.TITLE: title(rules, "PRESS FIRE", "", "«On a keyboard, fire is [Enter] or [Space]»"),
        Scene.OFFER_NO: title(rules, offer, " YES     {cursor}>NO<{plain}", choose),
        Scene.OFFER_YES: title(rules, offer, "{cursor}>YES<{plain}     NO ", choose),
        Scene.PLAYERS: set_up("players", change, *counting),
        Scene.NAMES: set_up("names", change, *naming),
        Scene.TYPING: typing,
        Scene.ROUNDS: set_up("rounds", change, f"How many rounds, 1 to {ROUNDS}?"),
        Scene.ROLLING: card(rules, "", dice),
        Scene.MARKING: card(rules, marking.format("back"), marks),
        Scene.MARKING_FIRST: card(rules, marking.format("rules"), marks),
        Scene.CHOOSING: card(rules, choosing.format("dice"), dice),
        Scene.CHOOSING_LAST: card(rules, choosing.format("rules"), dice),
        Scene.BARRED: card(rules, "Not here: choose a line with an offer", dice),
        Scene.CHEERING: card(rules, f"[YAHTZEE!] {rules.yahtzee} points.", dice),
        Scene.STANDINGS: card(rules, "[END OF ROUND {round}]", standings_tray("", "next round")),
        Scene.WIN: card(rules, f"[THE WINNER IS {{name:{WINNER}}}]", result),
        Scene.TIE: card(rules, "[THE MATCH IS A TIE]", result),
    }
    for before, during, heading, text in [
        (Scene.HELP_OBJECT, Scene.RULES_OBJECT, "THE OBJECT  1/4", OBJECT),
        (Scene.HELP_TURN, Scene.RULES_TURN, "A TURN  2/4", turn(rules)),
        (Scene.HELP_CONTROLS, Scene.RULES_CONTROLS, "THE CONTROLS  3/4", controls),
        (
            Scene.HELP_SCORING,
            Scene.RULES_SCORING,
            "SCORING  4/4",
            scoring(rules) + five_alike(rules),
        ),
    ]:
        scenes[before] = instructions(heading, text, "[←] back   [Fire] go on")
        scenes[during] = instructions(heading, text, "[←→] page [Fire] back to the match «[Esc]»")
    if coach:
        for scene, following, level in [
            (Scene.NOVICE, "EXPERT", "It thinks only of the turn at hand"),
            (Scene.EXPERT, "a person", "It plays for the best final score"),
        ]:
            hint = f"[←] {following}   [Fire] go on"
            scenes[scene] = set_up("names", hint, "The computer plays this seat", "", level)
        scenes[Scene.ADVISED] = card(rules, "That is the hint. [Fire] plays it", dice)
        scenes[Scene.COMPUTER] = card(rules, "The computer plays. [Fire] hurries it", dice)
    return scenes
