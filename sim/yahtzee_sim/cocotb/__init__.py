"""Parts for cocotb benches on ``yahtzee_handheld`` and ``yahtzee_table``.

They touch the pins alone. Every duration is in seconds of simulated time. See docs/cocotb.md.
"""

from yahtzee_plumbing.errors import require_extra

require_extra("cocotb", "cocotb", "pyte")

from ..handheld.device import Button  # noqa: E402
from .buttons import ButtonDriver  # noqa: E402
from .joystick import Joystick, JoystickDriver  # noqa: E402
from .monitor import LcdMonitor  # noqa: E402
from .power import power_up  # noqa: E402
from .screen import ScreenMonitor  # noqa: E402

__all__ = [
    "Button",
    "ButtonDriver",
    "Joystick",
    "JoystickDriver",
    "LcdMonitor",
    "ScreenMonitor",
    "power_up",
]
