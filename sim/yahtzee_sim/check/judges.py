"""One judge for each part. ``yahtzee check`` asks them about yours, and the tests about ours."""

from typing import NamedTuple

from yahtzee_fpga.own.network import LutNetwork
from yahtzee_hdl import HouseRules

from .dice import judge_dice
from .glass import judge_glass
from .scorer import judge_scorer
from .verdict import Wrong

__all__ = ["Verdict", "judge"]


class Verdict(NamedTuple):
    right: bool
    text: str


def judge(part: str, network: LutNetwork, rules: HouseRules) -> Verdict:
    try:
        if part == "scorer":
            return Verdict(True, judge_scorer(network, rules))
        return Verdict(True, judge_dice(network) if part == "dice" else judge_glass(network))
    except Wrong as wrong:
        return Verdict(False, str(wrong))
