"""The ``yahtzee`` command. Each subcommand is a module here, imported only when it is called."""

import io
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from yahtzee_plumbing.errors import UsageError, YahtzeeError, format_warning, printable
from yahtzee_plumbing.signals import ending_at_signals

__all__ = ["main"]

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports those signals


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    warnings.formatwarning = format_warning
    sys.stderr = sys.stderr or io.StringIO()  # if it is closed, print would use standard output
    if sys.stdout is None:
        return _fail("cannot write standard output: it is closed", UsageError.status)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    # Leaving by an exception removes half-written files, and ends the tools that are running.
    with ending_at_signals():
        try:
            try:
                return _run(sys.argv[1:] if argv is None else argv)
            finally:
                sys.stdout.flush()
        except YahtzeeError as error:
            return _fail(str(error), error.status)
        except KeyboardInterrupt:
            return _fail("interrupted", INTERRUPTED)
        except BrokenPipeError:
            return _fail("the output pipe was closed", PIPE_CLOSED)
        except OSError as error:  # Python names the file, unless it is a write that has failed
            if error.filename:
                return _fail(f"{error.filename}: {error.strerror or error}", 1)
            failed = "cannot write standard output or a temporary file"
            return _fail(f"{failed}: {error.strerror or error}", UsageError.status)
    return 0


def _run(argv: Sequence[str]) -> int:
    from .arguments import parse_arguments
    from .edition import read_game_flags

    args = parse_arguments(argv)
    read_game_flags(args)
    name = args.command
    if name == "export" and args.format == "project":
        name = "export_project"
    return import_module(f".{name}", __name__).main(args) or 0


def _fail(message: str, status: int) -> int:
    text = "\n".join(map(printable, message.split("\n")))
    for stream, rest in ((sys.stdout, ""), (sys.stderr, f"yahtzee: {text}\n")):
        try:
            print(rest, end="", file=stream, flush=True)
        except OSError:  # close it, or Python would try again as it exits, and change the status
            with suppress(OSError):
                stream.close()
    return status
