"""Saved games of the handheld. docs/reference/saves.md describes the format."""

from .format import SCHEMA, Save
from .keeper import Keeper

__all__ = ["SCHEMA", "Keeper", "Save"]
