"""Any game as one web page, which needs no server."""

from .bundle import bundle, described

__all__ = ["bundle", "described"]
