"""The ``yahtzee`` command. Each subcommand is a module here, imported only when it is called."""

import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from yahtzee_fpga.plumbing.errors import YahtzeeError

__all__ = ["main"]

INTERRUPTED, PIPE_CLOSED, TERMINATED = 130, 141, 143  # as a shell reports those signals


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Leaving by an exception removes half-written files.
    before = signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    try:
        from .arguments import parse_arguments

        args = parse_arguments(sys.argv[1:] if argv is None else argv)
        name = "play_table" if args.command == "play" and args.game == "table" else args.command
        import_module(f".{name}", __name__).main(args)
        if sys.stdout:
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
    finally:
        signal.signal(signal.SIGTERM, before)
    return 0


def _fail(message: str, status: int) -> int:
    text = "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in message)
    for stream, content in ((sys.stdout, ""), (sys.stderr, f"yahtzee: {text}\n")):
        try:
            print(content, end="", file=stream, flush=True)
        except OSError:  # Python would try again as it exits, and complain
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status
