"""What the text encoder says, on each panel that it has words for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..io import vim878
from ..io.digits import seven_segments
from ..io.panel import Panel
from .pager import Page

__all__ = ["DIGITS", "VIM_878", "Wording"]


class Wording(NamedTuple):
    """In a page's text, ``d`` is a die, with a point while it is held. ``r`` is the rolls used, and
    ``b`` the same as bars. ``c`` is a letter of the category's name, and ``#`` a digit of the
    page's number."""

    panel: Panel
    pages: Mapping[Page, str]
    names: Sequence[str]  # of the categories


# fmt: off
_PAGES = {
    #                 VIM-878     eight digits  six digits
    Page.DICE:       ("ddddd Rr", "ddddd Rr",   "dddddb"),
    Page.JOKER:      ("dddddJKR", "ddddd JO",   "dddddJ"),
    Page.MAY_HOLD:   ("dddddHLD", "ddddd Rr",   "dddddb"),
    Page.MAY_SELECT: ("dddddSEL", "ddddd Rr",   "dddddb"),
    Page.MAY_ROLL:   ("dddddROL", "ddddd Rr",   "dddddb"),
    Page.LAST_DICE:  ("ddddd   ", "ddddd   ",   "ddddd "),
    Page.CATEGORY:   ("ccccc ##", "ccccc ##",   "ccc ##"),
    Page.BONUS:      (" BONUS  ", " BONUS  ",   "BONUS "),
    Page.TOTAL:      ("TOT ####", "TOT ####",   "T ####"),
    Page.SUB_TOTAL:  ("SUB  ###", "SUB  ###",   "SUB###"),
    Page.SELECT:     (" SELECT ", " SELECT ",   "SELECT"),
    Page.ENTER:      (" ENTER  ", " ENTER  ",   "ENTER "),
    Page.ROLL:       ("  ROLL  ", "  ROLL  ",   " ROLL "),
    Page.GAME:       ("  GAME  ", "  END   ",   " END  "),
    Page.OVER:       ("  OVER  ", "  END   ",   " END  "),
    Page.HIGH_SCORE: ("HI  ####", "HI  ####",   "HI####"),
}
_NAMES = [
    ("ACES ", " -1- ", "-1-"),
    ("TWOS ", " -2- ", "-2-"),
    ("THREE", " -3- ", "-3-"),
    ("FOURS", " -4- ", "-4-"),
    ("FIVES", " -5- ", "-5-"),
    ("SIXES", " -6- ", "-6-"),
    ("3SAME", "3 OF ", "3OF"),
    ("4SAME", "4 OF ", "4OF"),
    ("HOUSE", "HOUSE", "FUL"),
    ("SMALL", "RUN 4", "RN4"),
    ("LARGE", "RUN 5", "RN5"),
    ("CHNCE", "CHANC", "CHA"),
    ("YAHTZ", "YAHT ", "YAH"),
]
# fmt: on


def _column(column: int, panel: Panel) -> Wording:
    pages = {page: texts[column] for page, texts in _PAGES.items()}
    return Wording(panel, pages, [names[column] for names in _NAMES])


VIM_878 = _column(0, vim878.PANEL)
#: By their number.
DIGITS = {8: _column(1, seven_segments(8)), 6: _column(2, seven_segments(6))}
