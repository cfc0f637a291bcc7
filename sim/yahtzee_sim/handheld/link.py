"""The handheld on a board, over its serial port. docs/serial-protocol.md is the contract."""

import re
import time
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple, Self

from yahtzee_fpga.plumbing.errors import Failure
from yahtzee_hdl.io.link import FRAME_HZ, RELEASE_S, VERSION

from ..serial.port import open_port
from .device import BITS, Button, Picture

__all__ = ["BoardHandheld"]

POLL_S = 0.004
RESEND_S = 0.02
#: How long a board may send no frame, or echo the wrong buttons, before it is given up.
PATIENCE_S = 2.0
#: Frames that must echo a press or a release: the 30 ms that the game asks for.
ECHOES = 4

_FRAME = re.compile(rb"Y%d ([0-7][0-9A-F]{2}) ([0-9A-F]{32})\r\Z" % VERSION)
_ANY_VERSION = re.compile(rb"Y([0-9]{1,3}) ")
_FRAME_BYTES = 41
_SEGMENTS = sum(BITS.values())


class Frame(NamedTuple):
    """What a board sends: the buttons that it holds for the host, and its display."""

    echo: int
    picture: Picture


def encode_buttons(buttons: int) -> bytes:
    """The message that holds exactly ``buttons`` down."""
    return bytes([0x80 | buttons & 0x3F, 0xC0 | buttons >> 6]) * 2


class FrameReader:
    """Finds the frames in a stream that may start anywhere, and lose or garble any byte.

    ``other_version`` is set while the last lines all name one version that is not ours.
    """

    def __init__(self) -> None:
        self.other_version: int | None = None
        self._partial = b""
        self._versions: deque[int] = deque(maxlen=8)

    def feed(self, data: bytes) -> list[Frame]:
        """The frames that ``data`` completes."""
        *lines, partial = (self._partial + data).split(b"\n")
        self._partial = partial[-4 * _FRAME_BYTES :]
        self._versions.extend(int(m[1]) for line in lines if (m := _ANY_VERSION.match(line)))
        steady = len(self._versions) == self._versions.maxlen and len(set(self._versions)) == 1
        self.other_version = self._versions[0] if steady and VERSION not in self._versions else None
        matches = filter(None, map(_FRAME.search, lines))
        return [Frame(int(match[1], 16), int(match[2], 16) & _SEGMENTS) for match in matches]


@dataclass
class _Hold:
    """A state of the buttons: how long the caller kept it, and what the board has echoed."""

    buttons: int
    seconds: float = 0
    echoes: int = 0
    misses: int = 0  # frames since the last echo
    unheard_s: float = 0

    @property
    def served(self) -> bool:
        return self.echoes >= max(ECHOES, self.seconds * FRAME_HZ if self.buttons else 0)


class BoardHandheld:
    """A ``Device`` on a serial port. It waits for the board's first frame before it sends a byte.

    USB delays bytes and delivers them in bunches, which could shrink a press to nothing. So
    presses and releases wait in a queue, and each lasts until the board's frames have echoed it
    for as long as the caller held it. Until the board has caught up, :meth:`read` gives None.

    A port that is absent, busy, silent, of another version or lost raises ``Failure``.
    """

    def __init__(self, port: str) -> None:
        self.port = port
        self._serial = open_port(port, timeout=POLL_S)
        self._reader = FrameReader()
        self._frames: deque[Frame] = deque(maxlen=2)
        self._holds = deque([_Hold(0)])
        self._sent: int | None = None
        self._sent_at = 0.0
        self._silence_s = 0.0
        self._stray_bytes = 0
        try:
            while not self._frames:
                self.advance(POLL_S)
        except BaseException:
            self._serial.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def set_buttons(self, buttons: Button) -> None:
        """Hold exactly these buttons down, from now on."""
        if buttons != self._holds[-1].buttons:
            self._holds.append(_Hold(int(buttons)))

    def advance(self, seconds: float) -> None:
        """Serve the port for that long. Call it often: a board soon lets go of the buttons."""
        end = time.monotonic() + seconds
        self._holds[-1].seconds += seconds
        try:
            while True:
                self._receive()
                self._send()
                if time.monotonic() >= end:
                    return
        except OSError:
            raise Failure(f"lost the board on {self.port!r}\nis it still plugged in?") from None

    def read(self) -> Picture | None:
        """The display; None while it changes, or may not show the last press yet."""
        if len(self._holds) > 1 or self._holds[0].echoes < ECHOES:
            return None
        before, last = self._frames
        return last.picture if last.picture == before.picture else None

    def close(self) -> None:
        """Release the buttons, and let go of the port."""
        try:
            if self._serial.is_open and self._sent:
                self._serial.write(encode_buttons(0))
        except OSError:
            pass  # the board releases them by itself
        finally:
            self._serial.close()

    def _receive(self) -> None:
        began = time.monotonic()
        data = self._serial.read(self._serial.in_waiting or 1)
        # Only time spent listening counts: a program that was suspended has not lost its board.
        listened = min(time.monotonic() - began, 4 * POLL_S)
        self._silence_s += listened
        self._holds[0].unheard_s += listened
        self._stray_bytes += len(data)
        for frame in self._reader.feed(data):
            self._silence_s = self._stray_bytes = 0
            self._frames.append(frame)
            self._count_echo(frame.echo)

        if self._reader.other_version is not None:
            raise Failure(
                f"the board on {self.port!r} speaks version {self._reader.other_version} of the "
                f"serial protocol, and this program version {VERSION}\n"
                "flash it again, with: yahtzee flash BOARD"
            )
        if self._silence_s > PATIENCE_S:
            noisy = self._stray_bytes > _FRAME_BYTES
            what = "sends something other than the game" if noisy else "is silent"
            raise Failure(
                f"the port {self.port!r} {what}\n"
                "flash the handheld with --display serial, and try the board's other port if any"
            )

    def _count_echo(self, echo: int) -> None:
        hold = self._holds[0]
        if echo == hold.buttons:
            hold.echoes, hold.misses, hold.unheard_s = hold.echoes + 1, 0, 0
        else:
            hold.misses += 1
        if hold.misses >= ECHOES and hold.unheard_s > PATIENCE_S:
            raise Failure(f"the board on {self.port!r} sends, but does not hear\ncheck its RX wire")

    def _send(self) -> None:
        if not self._frames:
            return
        now, holds = time.monotonic(), self._holds
        # After a stall the board has let go of a press, and to send it again would press twice.
        lapsed = now - self._sent_at > 0.8 * RELEASE_S or holds[0].misses >= ECHOES
        if holds[0].buttons and holds[0].echoes and lapsed:
            holds[0] = _Hold(0)
        elif len(holds) > 1 and holds[0].served:
            holds.popleft()
        if holds[0].buttons != self._sent or now - self._sent_at >= RESEND_S:
            self._sent, self._sent_at = holds[0].buttons, now
            self._serial.write(encode_buttons(self._sent))
