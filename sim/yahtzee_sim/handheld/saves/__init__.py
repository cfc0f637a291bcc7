"""Saved games of the handheld. docs/reference/saves.md describes the format."""

from .format import SCHEMA, VERSION, Save

__all__ = ["SCHEMA", "VERSION", "Save"]
