"""The program that runs when a platform calls its programmer. It takes a file and a command.

It runs the command, and adds a verdict to the file as one line of JSON: true for a confirmed write,
false for one that is not confirmed, or the message of a failure.
"""

import json
import signal
import sys

from yahtzee_plumbing.errors import Failure

from .tools import run_programmer


def main(verdicts: str, *command: str) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the caller reports it
    verdict: bool | str
    try:
        verdict = run_programmer(command, stdin=None)  # some platforms send a script
    except Failure as error:
        verdict = str(error)
    with open(verdicts, "a", encoding="utf-8") as file:
        print(json.dumps(verdict), file=file)
    return isinstance(verdict, str)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
