"""Any game as one web page, which needs no server."""

from .bundle import bundle

__all__ = ["bundle"]
