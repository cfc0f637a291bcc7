"""Opening a board's serial port, with errors that say what to do."""

import errno

import serial

from yahtzee_hdl.io.uart import BAUD
from yahtzee_plumbing.errors import Failure

__all__ = ["open_port"]

_ABSENT = "there is no such port\nplug the board in; python -m serial.tools.list_ports lists them"
_BUSY = "it is busy\nclose the other program that has it open"
_DENIED = "permission denied\njoin the group that owns it (dialout or uucp), and log in again"
_CAUSES = {
    errno.ENOENT: _ABSENT,
    errno.ENODEV: _ABSENT,
    errno.ENXIO: _ABSENT,
    errno.EBUSY: _BUSY,
    errno.EAGAIN: _BUSY,
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
}


def open_port(device: str, *, timeout: float = 0) -> serial.Serial:
    """``device`` at 115,200 baud, 8N1, for this program alone. Raises ``Failure``.

    A read waits for up to ``timeout`` seconds, and a write for one. If the port is lost
    later, they raise an ``OSError``.
    """
    try:
        return serial.Serial(device, BAUD, timeout=timeout, write_timeout=1, exclusive=True)
    except (OSError, ValueError) as error:
        raise Failure(f"cannot open {device!r}: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.errno in _CAUSES:
        return _CAUSES[error.errno]
    # On Windows, pyserial gives the cause only as text, and a busy port denies access.
    if "FileNotFoundError" in str(error):
        return _ABSENT
    if "PermissionError" in str(error):
        return _BUSY
    return "it is not a serial port"
