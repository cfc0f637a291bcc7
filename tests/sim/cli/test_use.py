"""`--use PART=FILE`, and its twin for Python callers."""

import runpy
from pathlib import Path

import pytest
from amaranth.back import rtlil

from tests.needs import needs, slow
from tests.own_parts import VERILOG, network_of, write
from tests.sim.command import call, replay
from tests.sim.handheld.terminal.emulator import ENTER, playing
from tests.sim.table.play import EXPERT, KEEP_ALL, dice, line, set_up
from tests.sim.table.session import Session
from yahtzee_fpga.boards import BOARDS
from yahtzee_fpga.design.offers import choose
from yahtzee_hdl import Category, DiceSource, LfsrDice, Scorer
from yahtzee_hdl.scorer import ScorerPorts
from yahtzee_parts.edition import Edition
from yahtzee_parts.network import NetworkComponent
from yahtzee_sim import SimulatedHandheld, SimulatedTable, YahtzeeError
from yahtzee_sim.table import machine

EXAMPLE = Path(__file__).parents[3] / "examples/house_rule.py"
SCRIPTS = Path(__file__).parents[2] / "scripts/parts"
COMPILED = pytest.param("compiled", marks=[pytest.mark.slow, needs("compiled")])
HouseScorer = runpy.run_path(EXAMPLE)["HouseScorer"]


@pytest.fixture
def script(tmp_path):
    def written(text):
        (path := tmp_path / "script.txt").write_text(text)
        return path

    return written


@pytest.mark.parametrize("engine", ["python", COMPILED])
def test_the_example_scores_as_it_says(engine, script, capsys):
    assert f"--use scorer=examples/{EXAMPLE.name}" in EXAMPLE.read_text()
    path = script("roll 6 6 6 5 5\nscore full-house\nexpect score 38")
    assert call(capsys, "run", path, "--use", f"scorer={EXAMPLE}", "--engine", engine).status == 0


@pytest.mark.slow
@needs("compiled")
def test_three_parts_in_verilog_play_a_turn_alike_on_both_engines(script, tmp_path, capsys):
    uses = [f"--use={name}={write(tmp_path, name)}" for name in ("scorer", "dice", "glass")]
    path = script("roll\nhold 1\nroll\nscore chance")
    first, _, second, end = views = replay(capsys, path, *uses)
    assert first["dice"][0] == second["dice"][0] and first["dice"] != second["dice"]
    assert end["score"] == sum(second["dice"])
    assert call(capsys, "run", path, "--json", "--engine", "python", *uses).views == views


@pytest.mark.parametrize("name", ["upper-bonus", "yahtzee-bonus"])
@pytest.mark.slow
@needs("compiled")
def test_the_bonuses_follow_a_scorer_with_other_points(name, capsys):
    use = f"--use=scorer={SCRIPTS / 'double_sixes.py'}"
    assert call(capsys, "run", SCRIPTS / f"{name}.txt", use).status == 0


@pytest.mark.slow
def test_a_part_is_made_for_the_rules_of_the_script(capsys):
    use = f"--use=scorer={EXAMPLE}"
    assert call(capsys, "run", SCRIPTS / "rules-line.txt", use, "--engine=python").status == 0


@pytest.mark.slow
@needs("compiled")
def test_a_seed_picks_among_a_users_dice():
    first, again, *others = (
        SimulatedTable(seed=seed, dice=LfsrDice()).type(set_up(EXPERT)) for seed in (0, 0, 1, 2)
    )
    assert first == again and len({str(screen) for screen in (first, *others)}) == 3


class LovesAces(Scorer):
    def elaborate(self, platform):
        m = super().elaborate(platform)
        with m.If(self.category == Category.CHANCE):
            m.d.comb += self.points.eq(63 * (self.dice.as_value() == 0o11122))
        return m


@pytest.mark.slow
@needs("compiled")
def test_a_hint_follows_the_scorer():
    def advice(**scorer):
        handheld = SimulatedHandheld(coach=True, **scorer)
        for _ in range(3):
            handheld.roll(2, 2, 1, 1, 1)
        return handheld.hint().arrow

    assert (advice(), advice(scorer=LovesAces())) == ("full-house", "chance")


@pytest.mark.slow
@needs("compiled")
def test_the_table_game_takes_a_scorer_and_dice():
    sixes = "module d(input clk, rst, output [2:0] face, output valid); assign {face, valid} = 13;"
    source = NetworkComponent(network_of("dice", sixes + "endmodule"), DiceSource)
    table = SimulatedTable(scorer=HouseScorer(rules="classic"), dice=source)
    assert dice(table.type(set_up("Ann"))) == (6, 6, 6, 6, 6)
    assert line(table.type(KEEP_ALL), "FULL HOUSE")[0] == "40?"


STUCK = {
    "scorer": ("= unfilled[category]", "= 0"),
    "dice": ("face != 0 && face != 7", "0"),
    "glass": ("1 << common", "15"),
}


@pytest.mark.parametrize("engine", [slow("python"), COMPILED])
@pytest.mark.parametrize("part", STUCK)
def test_a_part_that_stops_the_handheld_ends_a_script(part, engine, script, tmp_path, capsys):
    use = f"--use={part}={write(tmp_path, part, *STUCK[part])}"
    status, _, err = call(capsys, "run", script("roll\nscore chance"), use, "--engine", engine)
    cause = {"scorer": "allows no category", "dice": "gives no valid face", "glass": ""}[part]
    assert status == 1 and len(err.splitlines()[-1]) < 200 and cause in err


@pytest.mark.slow
@needs("compiled")
def test_a_part_that_stops_the_table_game_does_not_stop_its_caller(tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "MOST_STRETCHES", 3)  # a round of one computer takes under 1
    never = network_of("scorer", write(tmp_path, "scorer", *STUCK["scorer"]).read_text())
    with pytest.raises(YahtzeeError, match="does not go on"):
        SimulatedTable(scorer=NetworkComponent(never, ScorerPorts)).type(set_up(EXPERT))


@pytest.mark.slow
@needs("terminal", "compiled")
def test_no_save_is_read_or_written(state_folder, stack):
    (folder := state_folder / "amaranth-yahtzee").mkdir()
    saves = {folder / "handheld-handheld.json", folder / "table-classic.json"}
    for save in saves:
        save.write_text("damaged")

    with playing(f"--use=scorer={EXAMPLE}") as terminal:
        terminal.sees("is not saved")
        terminal.type("r" + ENTER)
        terminal.sees("ROLL VALUE")
        terminal.quit()
    table = Session(stack, f"--use=scorer={EXAMPLE}")
    table.type("", until="is Enter or Space")
    table.type(set_up("Ann"), until=">ROLL")
    assert table.end(b"\x03")[0] == 0
    assert {path: path.read_text() for path in folder.iterdir()} == dict.fromkeys(saves, "damaged")


@pytest.mark.slow
def test_an_export_holds_the_part(tmp_path, capsys):
    """A scorer in the plain ports, put through an export, is judged as its source is."""
    wrong, out = write(tmp_path, "scorer", " | &has[6:3]", ""), tmp_path / "out.v"
    call(capsys, "export", "verilog", "--part", "scorer", f"--use=scorer={wrong}", "-o", out)
    verdict = call(capsys, "check", "scorer", out, "--rules", "classic").out
    assert verdict.startswith("1 3 4 5 6 in small-straight: expected 30, got 0\n")
    game = call(capsys, "export", "verilog", f"--use=dice={write(tmp_path, 'dice')}").out
    assert "Yours:   dice" in game and "flip_flop_" in game


@pytest.mark.slow
@needs("nextpnr")
def test_a_board_takes_a_users_glass_driver_only_if_it_gives_no_dc(tmp_path, capsys, monkeypatch):
    safe = Edition(glass=network_of("glass", VERILOG["glass"]))
    target = choose(BOARDS["ulx3s-12f"], display="vim-878", edition=safe)
    assert target.edition.glass is safe.glass
    assert "flip_flop_" in rtlil.convert(target.gateware())  # the user's, as a network

    monkeypatch.setenv("OPENFPGALOADER", "false")
    monkeypatch.setattr("yahtzee_sim.cli.build.BOARDS", {"ulx3s-12f": target.board})
    monkeypatch.setattr("yahtzee_sim.cli.build.targets", lambda board, coach: [target])
    harmful = write(tmp_path, "glass", "~phase[0]", "1")
    flags = [f"--use=glass={harmful}", "-o", tmp_path / "out"]
    on_one_board = "ulx3s-12f --display vim-878"
    for command in (f"build {on_one_board}", f"flash {on_one_board}", "build all"):
        status, _, err = call(capsys, *command.split(), *flags)
        assert status == 2 and "would destroy the glass" in err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("run - --use scorer", "--use takes PART=FILE"),
        ("run - --use scoer=a.v", "scorer"),
        ("run - --use dice=a.v --use dice=b.v", "only once for each part"),
        ("run script --use dice=gone.v", "cannot read gone.v"),
        ("run script --use scorer=dice.v", "dice.v, line 4: a scorer has no clock"),
        ("play table --use glass=glass.v", "only the handheld has a glass driver"),
        ("play table --use control=dice.v", "only the handheld has a control FSM"),
        ("play --port /dev/null --use dice=dice.v", "give --use to yahtzee flash"),
        ("build icestick --use glass=glass.v", "has no place for --use glass"),
        ("export verilog --part scorer --use dice=dice.v", "has no place for --use dice"),
    ],
)
def test_a_wrong_call_is_explained(words, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "dice"), write(tmp_path, "glass"), (tmp_path / "script").write_text("roll")
    status, _, err = call(capsys, *words.split())
    assert status == 2 and message in err
