"""A board without a board file, made from the resources that its Amaranth platform declares."""

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace

from amaranth.build import Platform

from yahtzee_hdl.rules import DICE

from ..board import Board, Pin, resource
from ..peripherals import HDMI, vga_socket
from ..programmers import Programmer
from ..vendors import family_of, open_platform
from ..vendors.family import OpenFamily
from .controls import CROSS, OwnControls
from .notes import notes_on

__all__ = ["bare_board", "declared_board"]


def bare_board(name: str) -> Board:
    """The platform ``module:Class``, with its own programmer."""
    if os.getcwd() not in sys.path:  # where a platform of the user's own would be
        sys.path.append(os.getcwd())
    title = name.rpartition(":")[2].removesuffix("Platform").strip("_")
    return declared_board(name, name=title.lower().replace("_", "-") or "board", title=title)


def declared_board(
    platform: str | Callable[[], Platform],
    *,
    name: str,
    title: str,
    programmer: Programmer | None = None,
    notes: Sequence[str] = (),
) -> Board:
    """A board with the sockets, digits, LEDs and controls that ``platform`` declares."""
    board = Board(name=name, title=title, platform=platform, programmer=programmer)
    declared = _Declared(open_platform(board))
    digits, controls = declared.free("display_7seg"), declared.controls()
    leds = declared.free("led") or declared.free("rgb_led")
    # A lab board numbers its switches and LEDs from the right, as it does its digits.
    from_the_right = bool(digits and controls.switches)
    vga, hdmi = declared.free("vga"), declared.free("hdmi", "d", "clk")[: len(HDMI.nets)]
    return replace(
        board,
        notes=notes or notes_on(declared.platform),
        leds=leds[:DICE][::-1] if from_the_right else leds,
        own_buttons=controls.for_handheld(from_the_right=from_the_right),
        own_joystick=controls.for_table(),
        vga=vga if vga_socket(vga) else [],
        hdmi=hdmi if len(hdmi) == len(HDMI.nets) else [],
        digits=digits,
        digit_enables=declared.free("display_7seg_an") or declared.free("display_7seg_ctrl"),
    )


class _Declared:
    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        # Some boards put a button or an LED on a pin that has a more important job.
        reserved = ("uart", platform.default_clk, platform.default_rst)
        self.taken = {pin.site for each in reserved for pin in resource(platform, each)}

    def free(self, kind: str, *parts: str) -> list[Pin]:
        return [pin for pin in resource(self.platform, kind, *parts) if pin.site not in self.taken]

    def controls(self) -> OwnControls:
        cross = {CROSS[kind]: pin for kind in CROSS for pin in self.free(kind)[:1]}
        cross = cross if cross.keys() == set(CROSS.values()) else {}
        buttons = {pin.site: pin for pin in self.free("button")}
        switches = [pin for pin in self.free("switch") if pin.site not in buttons]
        for pin in cross.values():
            buttons.pop(pin.site, None)
        return OwnControls(
            {place: self._pulled_up(pin) for place, pin in cross.items()},
            [self._pulled_up(pin) for pin in buttons.values()],
            [replace(pin, slide=True) for pin in switches],
        )

    def _pulled_up(self, button: Pin) -> Pin:
        """A button to ground is active low and needs a pull-up, but platforms often state only one
        of the two. Lab boards get no extra pull-up: they have resistors, and Quartus would refuse
        one on a clock pin."""
        is_open = isinstance(family_of(self.platform), OpenFamily)
        grounds = button.pull == "up" or (button.active_low and is_open)
        return replace(button, active_low=True, pull="up") if grounds else button
