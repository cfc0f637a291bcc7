"""An argument parser whose errors are one line, and which suggests the nearest word for a typo."""

import argparse
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import Any, NoReturn

from yahtzee_plumbing.errors import UsageError, quoted, unknown

__all__ = ["Parser", "choice"]


class Parser(argparse.ArgumentParser):
    """For a wrong call it raises ``UsageError``, where argparse would print the usage and exit."""

    def __init__(self, **options: Any) -> None:
        self.flags: list[str] = []
        self.commands: Any = None
        super().__init__(allow_abbrev=False, **options)

    def add_argument(self, *names: str, **options: Any) -> argparse.Action:
        if "choices" in options:
            options["type"] = partial(choice, names[0], options["choices"])
        action = super().add_argument(*names, **options)
        self.flags += action.option_strings
        return action

    def add_subparsers(self, **options: Any) -> Any:
        self.commands = super().add_subparsers(required=True, **options)
        return self.commands

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see {self.prog} --help")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self.commands:
            self._check_command(args)
        namespace, extra = super().parse_known_args(args, namespace)
        if extra and extra[0].startswith("-"):
            raise UsageError(unknown("option", extra[0].partition("=")[0], self.flags))
        if extra:
            self.error(f"{quoted(extra[0])} is one argument too many")
        return namespace, extra

    def _check_command(self, args: Sequence[str]) -> None:
        for word in takewhile(lambda word: word not in self.flags, args):  # --help comes first
            if not word.startswith("-"):
                choice(self.commands.dest, self.commands.choices, word)
                return


def choice(kind: str, choices: Iterable[str], word: str) -> str:
    """``word``, if it is one of ``choices``. ``kind`` names them in the error."""
    if word not in choices:
        raise UsageError(unknown(kind, word, choices))
    return word
