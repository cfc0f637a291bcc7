"""How a judge says no."""

__all__ = ["Wrong"]


class Wrong(AssertionError):
    """The first thing that is wrong with a part, in a sentence or two for its author."""
