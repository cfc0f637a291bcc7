"""The table game in a browser: one HTML file, with the gateware inside."""

from .page import render_page

__all__ = ["render_page"]
