import pytest

from tests.fpga.support import TARGETS, target
from yahtzee_fpga.wires import Symbol


@pytest.mark.parametrize("chosen", TARGETS, ids=lambda each: each.name)
def test_each_target_has_its_games_switches_with_pull_ups(chosen):
    switches = [wire for wire in chosen.wires if wire.peripheral.symbol is Symbol.SWITCH]
    named = [wire.net.name for wire in switches if wire.net.name != "CONTRAST"]
    if chosen.name == "icebreaker-handheld-vga":
        assert named == ["SELECT", "NEW GAME", "HIGH SCORE"]
    else:
        assert len(set(named)) == {"handheld": 11, "table": 6}[chosen.game.name]
    assert all(wire.pin.pull == "up" and wire.pin.active_low for wire in switches)


@pytest.mark.parametrize("board", ["icebreaker", "ulx3s-12f", "ulx3s-85f", "tang-nano-9k"])
def test_the_coach_adds_one_button_to_the_handheld_and_none_to_the_table(board):
    def added(game):
        return set(target(board, game, coach=True).wires) - set(target(board, game).wires)

    assert [(wire.net.name, wire.net.port) for wire in added("handheld")] == [("HINT", "btn_hint")]
    assert added("table") == set()
