"""Parts for cocotb benches on ``yahtzee_handheld``. They touch its pins alone; see docs/cocotb.md.

Every duration is in seconds of simulated time.
"""

from yahtzee_fpga.plumbing.errors import require_extra

require_extra("cocotb", "cocotb")

from ..handheld.device import Button  # noqa: E402
from .buttons import ButtonDriver  # noqa: E402
from .monitor import LcdMonitor  # noqa: E402
from .power import power_up  # noqa: E402

__all__ = ["Button", "ButtonDriver", "LcdMonitor", "power_up"]
