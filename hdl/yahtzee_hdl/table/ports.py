"""What the parts of the table game say to each other."""

from amaranth.lib import data

from ..enums import Enum
from ..io.characters import CHARACTER
from ..rules import DICE, HAND, MOST_ROLLS, Category

__all__ = [
    "CARD_ORDER",
    "NAME_LENGTH",
    "PLAYERS",
    "ROUNDS",
    "LastEntry",
    "Press",
    "Scene",
    "Seat",
    "TableStatus",
]

PLAYERS = 3
ROUNDS = 9
NAME_LENGTH = 8

#: The categories from the top down, as on a paper card: CHANCE comes last.
CARD_ORDER = tuple(sorted(Category, key=lambda category: category is Category.CHANCE))


class Scene(Enum, shape=5):
    """Which text is on the screen."""

    TITLE = 0
    OFFER_NO = 1
    OFFER_YES = 2
    HELP_OBJECT = 3
    HELP_TURN = 4
    HELP_CONTROLS = 5
    HELP_SCORING = 6
    PLAYERS = 7
    NAMES = 8
    ROUNDS = 9
    ROLLING = 10
    MARKING = 11
    CHOOSING = 12
    CHOOSING_LAST = 13  # no roll is left
    BARRED = 14
    CHEERING = 15
    STANDINGS = 16
    WIN = 17
    TIE = 18
    ADVISED = 19
    COMPUTER = 20
    MARKING_FIRST = 21  # at the first die
    NOVICE = 22  # in place of a name
    EXPERT = 23
    # The instructions in mid-match. The low two bits are the page.
    RULES_SCORING = 24
    RULES_OBJECT = 25
    RULES_TURN = 26
    RULES_CONTROLS = 27
    TYPING = 28  # a name


class Seat(Enum, shape=2):
    """Who plays a column of the card."""

    PERSON = 0
    NOVICE = 1
    EXPERT = 2


class Press(data.Struct):
    """One press of the joystick or a key; all 0 for none. Space is ``fire`` and ``text``.

    It lasts a clock, and comes again at every step until it is taken.
    """

    up: 1
    down: 1
    left: 1
    right: 1
    fire: 1
    erase: 1
    back: 1
    text: 1
    character: CHARACTER


class LastEntry(data.Struct):
    """Where the computer last wrote."""

    made: 1
    player: range(PLAYERS)
    category: Category


class TableStatus(data.Struct):
    """All that the screen shows, but for the names and the scores, which it reads."""

    scene: Scene
    players: range(PLAYERS + 1)
    seats: data.ArrayLayout(Seat, PLAYERS)
    player: range(PLAYERS)  # whose turn it is, or whose name is being written
    naming: 1
    name_cursor: range(NAME_LENGTH + 1)
    rounds: range(ROUNDS + 1)
    round: range(ROUNDS + 1)
    in_turn: 1
    rolls: range(MOST_ROLLS + 1)
    dice: HAND
    kept: DICE
    marking: 1
    die: range(DICE)
    choosing: 1
    category: Category
    advised: 1  # the marks or the cursor are the coach's, and fire plays them
    last_entry: LastEntry
    leaders: PLAYERS
