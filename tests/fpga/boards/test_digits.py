"""The handheld on a lab board's digits, with only that board's own controls."""

import pytest

from tests.fpga.boards.makers import MAKERS
from tests.fpga.export.project_rig import powered
from tests.fpga.support import target, with_crystal
from tests.needs import needs
from yahtzee_fpga.design.offers import choose
from yahtzee_hdl import HouseRules
from yahtzee_hdl.handheld.wordings import DIGITS
from yahtzee_parts.model import scoring

#: How a person reads seven strokes, with A in bit 0. An S is read as a 5.
READING = dict(zip(b"\x3f\x06\x5b\x4f\x66\x6d\x7d\x07\x7f\x6f", "0123456789", strict=True))
READING |= {0: " ", 0x40: "-", 0x08: "_", 0x48: "=", 0x49: "≡", 0x77: "A", 0x7C: "b", 0x39: "C"}
READING |= {0x5E: "d", 0x79: "E", 0x71: "F", 0x76: "H", 0x10: "i", 0x1E: "J", 0x38: "L"}
READING |= {0x54: "n", 0x5C: "o", 0x50: "r", 0x78: "t", 0x1C: "u", 0x6E: "y"}


class De10Lite:
    name, marks = "de10-lite", "_=≡"
    roll, select, right, new_game, high_score = (
        ("key", 0),
        ("key", 1),
        ("sw", 5),
        ("sw", 7),
        ("sw", 8),
    )
    names = "-1-,-2-,-3-,-4-,-5-,-6-,3oF,4oF,FuL,rn4,rn5,CHA,yAH".split(",")  # noqa: SIM905

    @staticmethod
    def digits(board):
        return int(board.watch(1, 1)("strokes")[0]).to_bytes(6)


class NexysA7:
    name, marks = "nexys-a7", (" r1", " r2", " r3")
    roll, select, right, new_game, high_score = (
        ("middle",),
        ("down",),
        ("right",),
        ("up",),
        ("sw", 5),
    )
    names = " -1-, -2-, -3-, -4-, -5-, -6-,3 oF,4 oF,Hou5E,run 4,run 5,CHAnC,yAHt".split(",")  # noqa: SIM905

    @staticmethod
    def digits(board):
        """What the eye keeps of 4 ms, in which each digit must have had its turn alone."""
        read = board.watch(32, round(board.clock_hz / 8192))
        lit = dict(zip(read("anodes").tolist(), read("strokes").tolist(), strict=True))
        assert lit.keys() == {0, *(1 << digit for digit in range(8))}
        return [lit[1 << digit] for digit in reversed(range(8))]


def text_on(board, kind):
    return "".join(READING[lit & 0x7F] + "." * (lit >> 7) for lit in kind.digits(board))


class Player:
    def __init__(self, board, kind):
        self.board, self.kind = board, kind

    def press(self, control, then=0.05):
        self.board.press(*control)
        self.board.wait(then)
        return text_on(self.board, self.kind)

    def pages(self, seconds=8):
        return [self.press_nothing() for _ in range(2 * seconds)]

    def press_nothing(self):
        self.board.wait(0.5)
        return text_on(self.board, self.kind)

    def number(self, label):
        return next(int(page.split()[-1]) for page in self.pages() if page.startswith(label))

    def roll(self, used):
        text = self.press(self.kind.roll, then=0.6)
        assert text.replace(".", "")[5:] == self.kind.marks[used - 1]
        return text.removesuffix(self.kind.marks[used - 1])


@pytest.mark.slow
@needs("verilator")
@pytest.mark.parametrize("kind", [De10Lite, NexysA7])
def test_a_whole_game_at_the_pins(kind, tmp_path):
    """The crystal is a slow one: the game takes minutes."""
    chosen = choose(with_crystal(kind.name, 8192e-6), "handheld", "digits", "classic")
    card = scoring.ScoreCard(HouseRules(base="classic"))
    with powered(chosen, MAKERS[kind.name], tmp_path) as board:
        board.flip("sw", 2)  # as it was left
        player = Player(board, kind)
        assert player.number("t") == 0
        for turn, (category, name) in enumerate(zip(scoring.CATEGORIES, kind.names, strict=True)):
            first, die = player.roll(1), turn % 5
            held = player.press(("sw", 4 - die))
            assert held.startswith(f"{first[: die + 1]}.{first[die + 1 :]}")
            assert board.watch(1, 1)("led") == 0b10000 >> die
            dice = tuple(map(int, player.roll(2).replace(".", "")))
            assert dice[die] == int(first[die])

            offers = (player.press(kind.right) for _ in range(13))
            offer = next(text for text in offers if text.startswith(name))
            assert int(offer[-2:]) == scoring.points(card.rules, dice, category, card.unfilled)
            player.press(kind.select, then=0.5)
            card.enter(dice, category)
            assert player.number("t") == card.total

        assert "End" in [page.strip() for page in player.pages()]
        assert player.press(kind.high_score).split() == ["Hi", str(card.total)]
        board.flip(*kind.new_game)
        board.wait(2)
        assert player.number("t") == 0
        assert player.pages(31)[-1].isspace()


@pytest.mark.slow
@needs("verilator")
def test_from_the_nexys_a7s_own_crystal(tmp_path):
    with powered(target("nexys-a7", "handheld", "digits"), MAKERS["nexys-a7"], tmp_path) as board:
        board.wait(0.005)
        assert text_on(board, NexysA7) == "tot    0"
        board.press("middle")
        assert text_on(board, NexysA7).endswith(" r1")
        board.flip("reset")
        board.wait(0.001)
        board.flip("reset")
        board.wait(0.005)
        assert text_on(board, NexysA7) == "tot    0"


@pytest.mark.parametrize("count", DIGITS)
def test_no_two_categories_look_alike_and_every_page_fits(count):
    panel, pages, names = DIGITS[count]
    assert len({tuple(map(panel.glyph, name)) for name in names}) == 13
    assert {len(text) for text in pages.values()} == {count}
