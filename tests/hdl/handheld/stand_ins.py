from amaranth import Module
from amaranth.lib import wiring

from yahtzee_hdl.coach import CoachPort


class AnyCoach(wiring.Component):
    """A coach with nothing inside: a test or a proof drives its answers."""

    def __init__(self):
        super().__init__(CoachPort)

    def elaborate(self, platform):
        return Module()
