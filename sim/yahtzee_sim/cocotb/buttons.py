"""A cocotb driver for the handheld's buttons."""

from typing import Any

from amaranth.lib import data

from yahtzee_hdl.handheld.ports import buttons_layout

from ..handheld.device import Button
from .contacts import ContactDriver

__all__ = ["ButtonDriver"]


class ButtonDriver(ContactDriver[Button]):
    """Drives the ``btn_*`` pins, as :class:`ContactDriver` does.

    Several buttons may be given at once, as ``Button.HOLD_1 | Button.HOLD_2``.
    """

    def __init__(self, dut: Any, *, bounce: float = 0.0, seed: int = 0) -> None:
        self._coach = hasattr(dut, "btn_hint")
        fields = data.Layout.cast(buttons_layout(self._coach))
        pins = [(getattr(dut, f"btn_{name}"), field.width) for name, field in fields]
        super().__init__(pins, bounce=bounce, seed=seed)

    async def hold(self, buttons: Button) -> None:
        if buttons & Button.HINT and not self._coach:
            raise ValueError("the design has no btn_hint: export it with --coach")
        await super().hold(buttons)
