"""The two engines, the virtual LCD and the cache."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from yahtzee_hdl import Rules
from yahtzee_sim import Button, SimulatedHandheld
from yahtzee_sim.compiled import CompiledDesign, Netlist
from yahtzee_sim.dice import lfsr_seed
from yahtzee_sim.handheld.device import BITS
from yahtzee_sim.handheld.engines import CompiledEngine, PythonEngine, open_engine
from yahtzee_sim.handheld.engines.auto import UpgradingEngine
from yahtzee_sim.handheld.engines.base import Leg
from yahtzee_sim.handheld.engines.compiled import handheld_netlist
from yahtzee_sim.handheld.lcd import VirtualLcd
from yahtzee_sim.handheld.view import read_view


def test_engines_agree_on_random_play(full):
    engines = [kind(Rules.HANDHELD, 11) for kind in (PythonEngine, CompiledEngine)]
    handhelds = [SimulatedHandheld(engine=engine) for engine in engines]
    chance = random.Random(3)
    buttons = [*Button, *[Button.ROLL, Button.SELECT] * 8]
    actions = [("press", chance.choice(buttons)) for _ in range(600 if full else 45)]
    scores = set()
    for name, *values in [
        *actions,
        ("new_game",),
        ("roll", 2, 2, None, 2, 2),
        ("reset",),
        ("roll",),
    ]:
        python, compiled = (getattr(handheld, name)(*values) for handheld in handhelds)
        assert python == compiled
        assert engines[0].cycle == engines[1].cycle
        scores.add(python.score)
    assert len(scores) > 2


def test_the_longest_settling_is_under_one_and_a_half_seconds():
    engine = CompiledEngine(Rules.HANDHELD, 0)
    handheld = SimulatedHandheld(engine=engine)
    for phase in range(0, 512, 7):
        handheld.new_game()
        engine.run([Leg(phase)])
        start = engine.cycle
        assert handheld.roll(3, 3, 3, 3, 3).score == 50
        assert engine.cycle - start < 1.5 * 1024


def test_neighbouring_seeds_are_unrelated():
    flipped = [(lfsr_seed(n) ^ lfsr_seed(n + 1)).bit_count() for n in range(1000)]
    assert 15 < sum(flipped) / len(flipped) < 16
    assert lfsr_seed(10**5000) < 2**31 - 1


@pytest.mark.parametrize(
    "mistake",
    [
        lambda handheld: handheld.roll(1, 2, 3),
        lambda handheld: handheld.roll(1, 2, 3, 4, 7),
        lambda handheld: handheld.hold(0),
        lambda handheld: handheld.score("ones"),
        lambda handheld: handheld.wait(-1),
        lambda _: SimulatedHandheld(rules="house"),
        lambda _: SimulatedHandheld(engine="fast"),
        lambda _: SimulatedHandheld(seed=-1),
    ],
)
def test_the_api_refuses_bad_values(mistake):
    with pytest.raises(ValueError, match="not"):
        mistake(SimulatedHandheld(engine="compiled"))


def frame(lit):
    return [
        (15 * high, 1 << common, (lit >> 32 * common ^ -high) & 0xFFFFFFFF)
        for common in range(4)
        for high in (0, 1)
    ]


def test_the_lcd_trusts_only_two_equal_frames():
    lcd, old, new = VirtualLcd(8), 0x1234 << 60 | 5, 1 << 127
    seen = []
    for pins in frame(old) * 2 + frame(old)[:4] + frame(new)[4:] + frame(new) * 2:
        if lcd.sample(pins):
            seen.append((lcd.picture, lcd.steady))
    assert seen == [(0, False), (old, True), (old, False), (old, False), (new, True)]


def test_segments_that_spell_nothing_are_refused():
    picture = BITS["score.0.a"] | BITS["label.score"]
    with pytest.raises(ValueError, match=r"nonsense at score\.0"):
        read_view(picture, picture)


class Delay(wiring.Component):
    """Reads back what was written, a cycle later, through a memory."""

    value: In(32, init=0xFFFFFFFF)
    late: Out(32)

    def elaborate(self, platform):
        m = Module()
        m.submodules.memory = memory = Memory(shape=32, depth=2, init=[])
        write, read = memory.write_port(), memory.read_port(domain="comb")
        m.d.comb += [write.data.eq(self.value), write.en.eq(1), self.late.eq(read.data)]
        return m


def test_any_design_runs_a_schedule():
    design = CompiledDesign(Delay())
    design.run(1)
    assert design.get("late") == 0xFFFFFFFF
    count = 50_000  # more than one call holds
    changes = design.run(count + 1, drive=[(n, "value", n) for n in range(count)], watch=["late"])
    assert changes == [(1, (0xFFFFFFFF,)), *((n + 2, (n,)) for n in range(count))]
    start = design.cycle
    changes = design.run(100, drive=[(40, "value", 7)], watch=["late"], stop=True)
    assert (changes[-1], design.cycle) == ((start + 41, (7,)), start + 42)
    with pytest.raises(ValueError, match="not an input"):
        design.set("late", 1)


def test_the_cache_survives_races_damage_and_being_unwritable(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("YAHTZEE_CACHE", str(tmp_path))
    netlist = Netlist.of(Delay())
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(Netlist.build, [netlist] * 2)
    assert first == second == Netlist.of(Delay()).cached()
    assert "Compiling" in capsys.readouterr().err

    (entry,) = (tmp_path / "compiled").iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert netlist.cached() is None
    assert netlist.build() == first == netlist.cached()

    monkeypatch.setenv("YAHTZEE_CACHE", str(entry))  # a file: not even root can write under it
    assert netlist.build() == first


def test_the_key_follows_the_design_and_the_tools(monkeypatch):
    keys = {handheld_netlist(rules).key for rules in Rules} | {Netlist.of(Delay()).key}
    monkeypatch.setattr("yahtzee_sim.compiled.build.version", lambda name: "another")
    assert len(keys | {Netlist.of(Delay()).key}) == 5


def test_auto_never_builds_for_play(monkeypatch, tmp_path):
    open_engine("compiled", Rules.HANDHELD, 0)
    assert isinstance(open_engine("auto", Rules.HANDHELD, 0), CompiledEngine)
    monkeypatch.setenv("YAHTZEE_CACHE", str(tmp_path))
    assert isinstance(open_engine("auto", Rules.HANDHELD, 0, real_time=True), PythonEngine)
    assert not list(tmp_path.iterdir())


def test_auto_goes_on_compiled_when_a_run_turns_out_long():
    engine = UpgradingEngine(Rules.HANDHELD, 4)
    handhelds = [SimulatedHandheld(engine=engine), SimulatedHandheld(engine="compiled", seed=4)]
    assert len({handheld.roll() for handheld in handhelds}) == 1
    assert isinstance(engine.inner, PythonEngine)
    for handheld in handhelds:
        handheld.wait(3600)
        handheld.roll()
    assert len({handheld.roll() for handheld in handhelds}) == 1
    assert isinstance(engine.inner, CompiledEngine)
    assert handhelds[0].view.rolls == 2
