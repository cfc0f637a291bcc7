"""The handheld on a board, over its serial port; see docs/reference/serial-protocol.md."""

import math
import re
import time
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from yahtzee_hdl.handheld.displays import FRAME_HZ, VERSIONS
from yahtzee_hdl.handheld.timebase import SURE_PRESS_S
from yahtzee_hdl.io.link import RELEASE_S
from yahtzee_plumbing.errors import Failure

from ..host.serial_port import open_port
from .device import BITS, Button, Picture
from .lcd import Frames

__all__ = ["BoardHandheld"]

POLL_S = 0.004
RESEND_S = 0.02
#: How long a board may send no frame, or echo the wrong buttons, before it is given up.
PATIENCE_S = 2.0
#: So many frames must echo a press or a release, for the game to be sure to see it.
ECHOES = math.ceil(SURE_PRESS_S * FRAME_HZ)

_FRAME = re.compile(rb"Y([0-9]) ([0-9A-F]{3}) ([0-9A-F]{32})\r\Z")
_ANY_VERSION = re.compile(rb"Y([0-9]{1,3}) ")
_FRAME_BYTES = 41
_SEGMENTS = sum(BITS.values())


class Frame(NamedTuple):
    """What a board sends: its version, the buttons that it holds for the host, and its display."""

    version: int
    echo: int
    picture: Picture


def encode_buttons(buttons: int) -> bytes:
    """The message that holds exactly ``buttons`` down."""
    return bytes([0x80 | buttons & 0x3F, 0xC0 | buttons >> 6]) * 2


def _frame(line: bytes) -> Frame | None:
    if not (match := _FRAME.search(line)):
        return None
    version, echo, picture = (int(field, 16) for field in match.groups())
    if version not in VERSIONS or echo >> VERSIONS[version]:
        return None
    return Frame(version, echo, picture & _SEGMENTS)


class FrameReader:
    """Finds the frames in a stream that may start anywhere, and lose or garble any byte.

    ``other_version`` is set while the last lines all name the same unknown version.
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
        foreign = steady and self._versions[0] not in VERSIONS
        self.other_version = self._versions[0] if foreign else None
        return [frame for line in lines if (frame := _frame(line))]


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
    """A ``Device`` on a serial port. It sends nothing until the board has named its version.

    USB delays bytes and delivers them in bunches, which could shrink a press to nothing. So
    presses and releases wait in a queue, and each lasts until the board's frames have echoed it
    for as long as the caller held it. Until the board has caught up, :meth:`read` gives None.

    A port that is absent, busy, silent, of another version or lost raises ``Failure``.
    """

    def __init__(self, port: str) -> None:
        self.port = port
        self._serial = open_port(port, timeout=POLL_S)
        self._reader = FrameReader()
        self._frames = Frames()
        self._version = self._last_version = 0  # it counts once two frames in a row have named it
        self._holds = deque([_Hold(0)])
        self._sent: int | None = None
        self._sent_at = 0.0
        self._silence_s = 0.0
        self._stray_bytes = 0
        try:
            while not self._version:
                self.advance(POLL_S)
        except BaseException:
            self._serial.close()
            raise

    @property
    def coach(self) -> bool:
        """Whether the board has a HINT button."""
        return bool(self._present(Button.HINT))

    def set_buttons(self, buttons: Button) -> None:
        """Hold exactly these buttons down, from now on. HINT does nothing without a coach."""
        if (wanted := self._present(buttons)) != self._holds[-1].buttons:
            self._holds.append(_Hold(wanted))

    def advance(self, seconds: float) -> None:
        """Use the port for that long. Call it often, or the board releases the buttons."""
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
        return self._frames.read()

    def close(self) -> None:
        """Release the buttons, and let go of the port."""
        try:
            if self._serial.is_open and self._sent:
                self._serial.write(encode_buttons(0))
        except OSError:
            pass  # the board releases them by itself
        finally:
            self._serial.close()

    def _present(self, buttons: Button) -> int:
        count: int = VERSIONS[self._version]
        return int(buttons) & (1 << count) - 1

    def _receive(self) -> None:
        began = time.monotonic()
        data = self._serial.read(self._serial.in_waiting or 1)
        # Only time spent listening counts: a suspended program has not lost its board.
        listened = min(time.monotonic() - began, 4 * POLL_S)
        self._silence_s += listened
        self._holds[0].unheard_s += listened
        self._stray_bytes += len(data)
        for frame in self._reader.feed(data):
            self._silence_s = self._stray_bytes = 0
            if frame.version == self._last_version:
                self._version = frame.version
            self._last_version = frame.version
            self._frames.take(frame.picture)
            self._count_echo(frame.echo)

        if self._reader.other_version is not None:
            raise Failure(
                f"the board on {self.port!r} speaks version {self._reader.other_version} of the "
                f"serial protocol, and this program {' and '.join(map(str, VERSIONS))}\n"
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
        if not self._version:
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
