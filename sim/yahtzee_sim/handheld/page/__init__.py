"""The handheld as one web page."""

from .page import render_page

__all__ = ["render_page"]
