"""Errors that a user can act on. The command line prints them without a traceback."""

import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from importlib.util import find_spec

__all__ = [
    "Failure",
    "UsageError",
    "YahtzeeError",
    "explain",
    "format_warning",
    "printable",
    "quoted",
    "require_extra",
    "unknown",
]


class YahtzeeError(Exception):
    """The message is one or two lines that name the cause; ``status`` is the exit status."""

    status = 1


class Failure(YahtzeeError):
    """The call was right, but a check, a build or a device failed."""


class UsageError(YahtzeeError):
    """A wrong call, or input that cannot be read."""

    status = 2


def require_extra(extra: str, *modules: str) -> None:
    """If one of ``modules`` is missing, raise an error that names the extra to install."""
    for module in modules:
        if find_spec(module) is None:
            raise UsageError(
                f"this needs {module}, which comes with the '{extra}' extra\n"
                f"install it from a checkout with: pip install '.[{extra}]'"
            )


def printable(text: str) -> str:
    """``text`` made safe for a terminal: control characters become escapes, such as ``\\n``."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def format_warning(
    message: Warning | str, category: type, filename: str, lineno: int, line: str | None = None
) -> str:
    """For ``warnings.formatwarning``. Python's default would print a file name's escape codes."""
    return printable(f"{filename}:{lineno}: {category.__name__}: {message}") + "\n"


def quoted(text: str) -> str:
    """A user's word in quotes, for a message. A long one is cut short."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def unknown(kind: str, word: str, choices: Iterable[str]) -> str:
    """The message for a word that is not in ``choices``. It suggests one, or lists them all."""
    choices = list(choices)
    begun = [choice for choice in choices if word and choice.startswith(word.lower())]
    nearest = get_close_matches(word.lower(), begun or choices, n=1, cutoff=0 if begun else 0.7)
    hint = f"did you mean {nearest[0]}?" if nearest else f"choose from {', '.join(choices)}"
    return f"unknown {kind} {quoted(word)}; {hint}"


def explain(name: str, error: BaseException) -> str:
    """One line on an error in the user's Python file ``name``: its line number and its cause."""
    frames = traceback.extract_tb(error.__traceback__)
    lines, cause = [frame.lineno for frame in frames if frame.filename == name], str(error)
    if isinstance(error, SyntaxError) and not lines:
        lines, cause = [error.lineno], error.msg
    where = f"{name}, line {lines[-1]}" if lines and lines[-1] else name
    return f"{where}: {type(error).__name__}: {' '.join(cause.split())}"
