"""How each programmer says that it has written a board. Some exit with 0 after a failure.

The signs are from the programmers' sources: openFPGALoader's from 0.10 to 1.1.1. Quartus's are from
published logs.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from yahtzee_plumbing.errors import Failure

__all__ = ["TOOLS", "Tool", "confirms"]

_NEVER = "(?!)"


@dataclass(frozen=True)
class Tool:
    """One programmer. Apart from ``package``, each field holds patterns to find in its output."""

    package: str = ""  # Debian's
    #: Its signs that the board has taken the bitstream. One is enough.
    written: tuple[str, ...] = ()
    #: How its output ends when it has no way to confirm the write. Any other end is a failure.
    sent: str = ""
    #: If the key matches its options or its output, the value must match its output too.
    steps: Mapping[str, str] = field(default_factory=dict)
    #: This is removed from the output before the search for those signs.
    noise: str = _NEVER
    #: The sign of a failure, and our advice. These are looked for only after a write has failed.
    symptoms: Mapping[str, str] = field(default_factory=dict)


_PLUG_IN = "plug it in, with a cable that carries data"
_ALLOW = 'give yourself access to USB (see "Flash the board" in docs/boards.md)'
_LAST_CDONE_LOW = r"cdone: low(?![\s\S]*cdone:)"

#: An ECP5's IDCODE and size, and the board to name for a ULX3S of that size.
_ECP5S = {
    "21111043": ("12F", "ulx3s-12f"),
    "41111043": ("25F", "amaranth_boards.ulx3s:ULX3S_25F_Platform"),
    "41112043": ("45F", "amaranth_boards.ulx3s:ULX3S_45F_Platform"),
    "41113043": ("85F", "ulx3s-85f"),
}

TOOLS = {
    "iceprog": Tool(
        "fpga-icestorm",
        written=(
            r"programming\.\.[\s\S]*VERIFY OK\ncdone: high",
            r"cdone: low\n[\s\S]*programming\.\.[\s\S]*cdone: high",
        ),
        sent=r"cdone: high\nBye",  # it was told not to write, or CDONE is not wired to it
        symptoms={
            # It prints the same when it has no permission to open the board.
            "can't find iCE FTDI": f"iceprog finds no board: {_PLUG_IN}\nif it is there, {_ALLOW}",
            "found difference": "the flash does not read back as written: try another cable\n"
            "if the flash is write-protected, `-- -p` lifts that",
            _LAST_CDONE_LOW: "the FPGA did not take the bitstream (cdone: low)\n"
            "check that this is the board you named, and that its jumpers choose RAM for --ram "
            "and the flash otherwise",
        },
    ),
    "openFPGALoader": Tool(
        "openfpgaloader",
        # Progress bars, and what --verbose adds. A full bar leaves "Writing: Done", as in --quiet.
        noise=r"\r[\w ]+: \[[= ]+\] \d?\d\.\d\d%\n?|\r|\[[= ]+\] 100\.00%\s*"
        r"|(?m:^.*(displayReadReg|pollFlag).*\n(\t.*\n)*)",
        written=(
            "Writing: Done",  # an SPI flash, beside any FPGA
            "Loading to CRAM: Done",  # an iCE40's RAM
            r"Loading: Done[\s\S]*Disable configuration: DONE",  # an ECP5's RAM
            "(CRC check|SRAM Flash): Success",  # a GW1N's RAM, or its own flash
            r"erase SRAM Done[\s\S]*Flash SRAM: Done$",  # a GW2A's RAM, up to 0.11
            r"Load SRAM: Done\nDONE$",  # and from 0.12
            r"init \d done 1$",  # a Xilinx's RAM, from 0.13
        ),
        # Before 0.13 it does not ask a Xilinx whether it has started, and it never asks over DFU.
        sent=r"(Flash|Load) SRAM: Done$|zero sized download request: DONE(?![\s\S]*dfuERROR)",
        steps={
            # To reach a Xilinx's flash it first loads the RAM. That success is not enough.
            "--write-flash|write to flash": "Writing: Done|CRC check: Success|request: DONE",
            r"^(?!.*--external-flash).*tangnano([149]k)?\b": "(CRC check|SRAM Flash): Success",
            # It prints "Done" even after the flash has timed out. So nothing may come between the
            # two bars, and no wait may have failed before them.
            "Erasing: ": r"Erasing: Done\n(Writing: )+Done",
            r"(?m)wait: Error|^timeout": _NEVER,
            "Verifying write": "(Read flash |Reading): Done",
            "Wait for CDONE": r"Wait for CDONE:?\s(DONE|Done)",
            "Refresh: ": r"Refresh: DONE(?!\nFlash is blank)",
        },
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
            "Read ID failed|Jedec ID +: ff": "the flash does not answer\n"
            "try another cable, or `-- --freq 1M`",
            "block protection is set": "the flash is write-protected, as a bootloader's often is\n"
            "on a ULX3S, `-- --offset 0x200000` keeps the bootloader; "
            "`-- --unprotect-flash` writes over it",
            "Verification failed": "the flash does not read back as written: try another cable",
            "flash overflow": "the bitstream does not fit in the flash, at that offset",
            "Flash is blank": "the FPGA did not start, and the start of its flash is blank\n"
            "without a bootloader there, write at `-- --offset 0`",
            r"CRC check ?: FAIL|SRAM[\s\S]*\bFAIL\b|aborting|timeout|\bdone 0|dfuERROR": (
                "the write failed: the FPGA did not take the bitstream\n"
                "a second try often works; if not, try another cable or port"
            ),
        },
    ),
    "quartus_pgm": Tool(
        written=(r"Successfully performed operation[\s\S]*Programmer was successful",), sent=_NEVER
    ),
    "openocd": Tool("openocd", written=("svf file programmed successfully .* with 0 errors",)),
    "dfu-util": Tool("dfu-util", written=(r"status\(0\) = .*\n(Resetting USB.*\n)?Done!",)),
    "xc3sprog": Tool("xc3sprog"),
}


def confirms(name: str, flags: str, status: int, said: str) -> bool:
    """True if the programmer ``name`` has printed its sign of success, and False if it has no such
    sign. Raises ``Failure`` if it has failed, or if a sign that it should print is missing."""
    tool = TOOLS.get(name, Tool())
    signs = re.sub(tool.noise, "", said).rstrip()
    due = [sign for step, sign in tool.steps.items() if re.search(step, f"{flags}\n{signs}")]
    if not status and all(re.search(sign, signs) for sign in due):
        if any(re.search(sign, signs) for sign in tool.written):
            return True
        if re.search(tool.sent, signs):
            return False
    for pattern, advice in tool.symptoms.items():
        if re.search(pattern, said, re.IGNORECASE):
            raise Failure(advice)
    how = f"failed with status {status}" if status else "did not say that it had succeeded"
    raise Failure(f"{name} {how}; its output is above")
