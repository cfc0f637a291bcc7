"""The ``yahtzee`` command. Each subcommand is a module here, imported only when it is called."""

import io
import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from importlib import import_module

from yahtzee_plumbing.errors import YahtzeeError, format_warning, printable
from yahtzee_plumbing.files import named_stream
from yahtzee_plumbing.signals import ending_at_signals

__all__ = ["main"]

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports those signals


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    warnings.formatwarning = format_warning
    # Leaving by an exception removes half-written files, and ends the tools that are running.
    with ending_at_signals(), _standard_streams():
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
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            return _fail(f"{where}{error.strerror or error}", 1)
    return 0


def _run(argv: Sequence[str]) -> int:
    from .arguments import parse_arguments

    args = parse_arguments(argv)
    name = "play_table" if args.command == "play" and args.game == "table" else args.command
    name = "export_project" if name == "export" and args.format == "project" else name
    return import_module(f".{name}", __name__).main(args) or 0


@contextmanager
def _standard_streams() -> Iterator[None]:
    """Standard output names itself when it fails, and neither stream is ever None."""
    with ExitStack() as stack:
        if sys.stdout is sys.__stdout__:
            # In place of a closed one stands a descriptor that refuses writes.
            descriptor = os.dup(1) if sys.stdout else os.open(os.devnull, os.O_RDONLY)
            stream = named_stream(descriptor, "w", "standard output")
            stream.reconfigure(encoding=getattr(sys.stdout, "encoding", None), line_buffering=True)
            stack.enter_context(suppress(YahtzeeError, OSError))  # closing fails as writing did
            stack.enter_context(redirect_stdout(stack.enter_context(stream)))
        if sys.stderr is None:
            stack.enter_context(redirect_stderr(io.StringIO()))
        for each in (sys.stdout, sys.stderr):
            if isinstance(each, io.TextIOWrapper):
                each.reconfigure(errors="replace")
        yield


def _fail(message: str, status: int) -> int:
    text = "\n".join(map(printable, message.split("\n")))
    try:
        print(f"yahtzee: {text}", file=sys.stderr, flush=True)
    except OSError:  # Python would try again as it exits, and change the status
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    return status
