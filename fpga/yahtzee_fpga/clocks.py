"""A clock that a board's file may set by hand."""

from .vendors.ice40 import Ice40Pll

__all__ = ["Ice40Pll"]
