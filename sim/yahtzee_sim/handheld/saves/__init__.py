"""Saved games of the handheld. docs/reference/saves.md describes the format."""

from .format import SCHEMA, Save

__all__ = ["SCHEMA", "Save"]
