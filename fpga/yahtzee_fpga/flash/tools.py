"""Running a programmer, and judging what it prints: two of them exit with 0 after a failure."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from yahtzee_plumbing.errors import Failure

__all__ = ["find_programmer", "run_programmer"]


@dataclass(frozen=True)
class _Tool:
    package: str = ""  # Debian's
    #: A pattern in what it prints that means failure, whatever its status.
    failed: str = "(?!)"
    #: For each pattern in its command, its word of success. Without that word it has failed.
    succeeded: Mapping[str, str] = field(default_factory=dict)
    #: What it prints when it fails, as patterns, and what the user can do about each.
    symptoms: Mapping[str, str] = field(default_factory=dict)


_PLUG_IN = "plug it in, with a cable that carries data"
_ALLOW = 'give yourself access to USB (see "Flashing" in docs/boards.md)'
_LAST_CDONE_LOW = r"cdone: low(?![\s\S]*cdone:)"

#: An ECP5's IDCODE and size, and the board to name for a ULX3S of that size.
_ECP5S = {
    "21111043": ("12F", "ulx3s-12f"),
    "41111043": ("25F", "amaranth_boards.ulx3s:ULX3S_25F_Platform"),
    "41112043": ("45F", "amaranth_boards.ulx3s:ULX3S_45F_Platform"),
    "41113043": ("85F", "ulx3s-85f"),
}

_TOOLS = {
    "iceprog": _Tool(
        "fpga-icestorm",
        succeeded={"": r"cdone: high(?![\s\S]*cdone:)"},
        symptoms={
            # It says the same for a board that it may not open.
            "can't find iCE FTDI": f"iceprog finds no board: {_PLUG_IN}\nif it is there, {_ALLOW}",
            "found difference": "the flash does not read back as written: try another cable\n"
            "if the flash is write-protected, `-- -p` lifts that",
            _LAST_CDONE_LOW: "the FPGA did not take the bitstream (cdone: low)\n"
            "check that this is the board you named, and that its jumpers choose RAM for --ram "
            "and the flash otherwise",
        },
    ),
    "openFPGALoader": _Tool(
        "openfpgaloader",
        r"(?m)\bFAIL\b|\bFail\s*$|^Error\b|mismatch between target|Verification failed"
        r"|aborting|timeout$|\bdone 0",
        # For a Gowin's own flash or RAM. It checks no sum of an external flash, or of a GW2A.
        succeeded={r"tangnano([149]k)?\b(?!.*--external-flash)": "(CRC check|SRAM Flash): Success"},
        symptoms={
            r"usb_open\(\) failed|permission|access denied": (
                f"the board may not be opened: {_ALLOW}"
            ),
            "unable to claim usb": "the board is busy: close the program that has its serial port",
            "device not found": f"openFPGALoader finds no board: {_PLUG_IN}",
            "no device found|TDO is stuck": "no FPGA answers on the JTAG chain\n"
            f"check the board's power and any JTAG wires; if it is not connected, {_PLUG_IN}",
            **{
                f"hardware requires 0x{idcode}": f"the bitstream is for another size of FPGA than "
                f"this ECP5 {size}\nfor a ULX3S, flash {board}"
                for idcode, (size, board) in _ECP5S.items()
            },
            "mismatch between target": "the bitstream is for another FPGA than the board has\n"
            "check the board's name and size (a ULX3S comes as 12F to 85F)",
            "block protection is set": "the flash is write-protected, as a bootloader's often is\n"
            "on a ULX3S, `-- --offset 0x200000` keeps the bootloader; "
            "`-- --unprotect-flash` writes over it",
            r"CRC check ?: FAIL|SRAM[\s\S]*\bFAIL\b|aborting|timeout|\bdone 0": (
                "the write failed: the FPGA did not take the bitstream\n"
                "a second try often works; if not, try another cable or port"
            ),
        },
    ),
    "quartus_pgm": _Tool(succeeded={"": "Programmer was successful"}),
    "dfu-util": _Tool("dfu-util"),
    "openocd": _Tool("openocd"),
}


def find_programmer(name: str) -> str:
    """The program's path. The variable with its name in capitals chooses another."""
    variable = re.sub(r"\W", "_", Path(name).name).upper()
    chosen = os.environ.get(variable)
    if found := shutil.which(chosen or name):
        return found
    if chosen:
        raise Failure(f"{variable} is set to {chosen!r}, which is not a program")
    package = _TOOLS.get(name, _Tool()).package
    how = f" (Debian and Ubuntu: apt install {package})" if package else ""
    raise Failure(
        f"flashing this board needs {name}, which is not on PATH\n"
        f"install it{how}, or set {variable}"
    )


def run_programmer(command: Sequence[str]) -> None:
    """Passes what it prints on to standard error. Raises ``Failure`` unless it has worked."""
    name, program = Path(command[0]).name, find_programmer(command[0])
    print(f"$ {shlex.join(command)}", file=sys.stderr, flush=True)
    try:
        process = subprocess.Popen(
            [program, *command[1:]],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except OSError as error:
        raise Failure(f"cannot run {name}: {error.strerror}") from None
    said = ""
    with process:
        assert process.stdout
        # Not by lines: progress bars redraw themselves with a carriage return.
        while chunk := os.read(process.stdout.fileno(), 4096).decode(errors="replace"):
            print(chunk, end="", file=sys.stderr, flush=True)
            said += chunk
    if said and not said.endswith("\n"):
        print(file=sys.stderr)
    _judge(command, process.returncode, re.sub(r"\x1b\[[\d;]*m", "", said))


def _judge(command: Sequence[str], status: int, said: str) -> None:
    name = Path(command[0]).name
    # A platform reads the variable itself, and so may call a known tool by another name.
    chosen = {Path(os.environ.get(known.upper(), known)).name: known for known in _TOOLS}
    tool = _TOOLS.get(chosen.get(name, name), _Tool())
    # The bitstream's path is left out: a folder may be named for any board.
    flags = " ".join(word for word in command[1:] if not Path(word).is_absolute())
    words = [word for flag, word in tool.succeeded.items() if re.search(flag, flags)]
    silent = not all(re.search(word, said) for word in words)
    if not (status or silent or re.search(tool.failed, said)):
        return
    for pattern, advice in tool.symptoms.items():
        if re.search(pattern, said, re.IGNORECASE):
            raise Failure(advice)
    if silent and not status:
        raise Failure(f"{name} did not say that it had succeeded; its own words are above")
    how = f"with status {status}" if status else "though its status is 0"
    raise Failure(f"{name} failed {how}; its own words are above")
