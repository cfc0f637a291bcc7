"""The base of every enumeration that a signal carries: ``class Colour(Enum, shape=2)``.

It is Amaranth's own. Amaranth has no annotations, so type checkers are shown what it is.
"""

from typing import TYPE_CHECKING

__all__ = ["Enum"]

if TYPE_CHECKING:
    import enum

    class Enum(enum.Enum):
        def __init_subclass__(cls, *, shape: int) -> None: ...

else:
    from amaranth.lib.enum import Enum
