"""``python -m`` this, with a file and a command: what a platform gets when it calls its programmer.

It runs the command as any programmer is run, and adds its verdict to the file, as a line of JSON:
true, false, or the words of a failure.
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
