"""The LCD as a picture."""

from .lcd import render_svg

__all__ = ["render_svg"]
