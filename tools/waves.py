"""Draws the waveforms of the docs from simulations: ``python -m tools.waves docs/images``."""

import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from amaranth import Fragment, Mux, Value
from amaranth.sim import Simulator

from yahtzee_hdl import SEGMENTS, Category, Coach, Handheld
from yahtzee_hdl.coach import MOST_CLOCKS
from yahtzee_hdl.coach.planner import Action
from yahtzee_hdl.coach.worths import FRACTION
from yahtzee_hdl.handheld.control import STATES
from yahtzee_hdl.handheld.timebase import MIN_CLOCK_HZ as CLOCK_HZ

LABELS, WIDTH, ROW_HEIGHT, HIGH = 150, 690, 34, 20  # in pixels

#: For a clock, the input ports to set, each with its value.
Stimulus = Callable[[int], Iterable[tuple[Any, Any]]]
#: By a trace's label and by clock, what the trace shows.
Recording = dict[str, dict[int, float | str]]


class Trace(NamedTuple):
    """A row of a diagram. ``show`` makes text of a value, or a level from 0 to 1."""

    label: str
    value: Any
    show: Callable[[int], float | str] = float


def simulate(design: Any, stimulus: Stimulus, clocks: range, traces: Sequence[Trace]) -> Recording:
    """Runs from power-up, and records ``traces`` in ``clocks``."""
    recording: Recording = {trace.label: {} for trace in traces}

    async def bench(ctx: Any) -> None:
        for clock in range(clocks.stop):
            for port, value in stimulus(clock):
                ctx.set(port, value)
            if clock in clocks:
                for label, value, show in traces:
                    recording[label][clock] = show(ctx.get(Value.cast(value)))
            await ctx.tick()

    simulator = Simulator(design)
    simulator.add_clock(1 / CLOCK_HZ)
    simulator.add_testbench(bench)
    simulator.run()
    return recording


def waveform(recording: Recording, clocks: range, caption: str) -> str:
    scale, height = WIDTH / len(clocks), ROW_HEIGHT * (len(recording) + 1)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {LABELS + WIDTH + 10} {height}"'
        ' font-family="monospace" font-size="12">',
        '<rect width="100%" height="100%" fill="#fff"/>',
    ]
    for row, (label, samples) in enumerate(recording.items()):
        bottom, x = ROW_HEIGHT * (row + 1), float(LABELS)
        parts.append(f'<text x="8" y="{bottom - 6}">{label}</text>')
        points = []
        for value, run in groupby(samples[clock] for clock in clocks):
            width = scale * len(list(run))
            if isinstance(value, str):
                parts.append(_box(x, bottom, width, value))
            else:
                y = bottom - HIGH * value
                points += [f"{x:.1f},{y:.1f}", f"{x + width:.1f},{y:.1f}"]
            x += width
        if points:
            parts.append(f'<polyline points="{" ".join(points)}" fill="none" stroke="#146"/>')
    parts.append(f'<text x="{LABELS}" y="{height - 10}" fill="#666">{caption}</text>')
    return "\n".join([*parts, "</svg>\n"])


def _box(x: float, bottom: int, width: float, text: str) -> str:
    box = f'<rect x="{x:.1f}" y="{bottom - HIGH}" width="{width:.1f}" height="{HIGH}"'
    label = f'<text x="{x + width / 2:.1f}" y="{bottom - 6}" text-anchor="middle">{text}</text>'
    fits = width >= 7.3 * len(text) + 4
    return box + ' fill="#eef4fa" stroke="#146"/>' + (label if fits else "")


def tour_pictures() -> dict[str, str]:
    """Each file's name and its SVG: ROLL, which bounces, three times LEFT, and SELECT."""
    closed = {
        "btn_roll": [102, 103, 105, 107, 108, *range(110, 150)],
        "btn_left": [*range(700, 740), *range(800, 840), *range(900, 940)],
        "btn_select": [*range(1000, 1040)],
    }
    top = Handheld(clock_hz=CLOCK_HZ)
    game = top.core.game
    # Each elaboration gives the FSM a new state signal, so elaborate once and simulate that.
    design = Fragment.get(top, None)
    ticks, pressed, status = game.ticks, game.buttons.pressed, game.status

    def buttons(clock: int) -> list[tuple[Value, bool]]:
        return [(getattr(top, pin), clock in clocks) for pin, clocks in closed.items()]

    def half_volts(common: int) -> Value:
        return Mux(top.com_oe[common], 2 * top.com[common], 1)

    def across(name: str) -> Trace:
        common, line = SEGMENTS[name]
        return Trace(
            f"across {name}", 2 * top.seg[line] - half_volts(common), lambda n: n / 4 + 0.5
        )

    common, line = SEGMENTS["rolls.1"]
    com, seg = f"COM{common}", f"SEG{line}"
    traces = [
        Trace("phase", ticks.phase, str),
        Trace("step", ticks.step),
        Trace("sample", ticks.sample),
        Trace("beat", ticks.beat),
        Trace("btn_roll", top.btn_roll),
        Trace("pressed.roll", pressed.roll),
        Trace("pressed.select", pressed.select),
        Trace("state", game.control.state, STATES.__getitem__),
        Trace("land", game.datapath.roller.land),
        Trace("rolling", game.datapath.roller.rolling),
        Trace("dice", status.dice, lambda n: f"{n:05o}"[::-1].replace("0", "-")),
        Trace("arrow", status.arrow, lambda n: Category(n).name),
        Trace("points", game.scorer.points, str),
        Trace("total", status.score, "{:x}".format),
        Trace(com, half_volts(common), lambda n: n / 2),
        Trace(seg, top.seg[line]),
        across("rolls.1"),
        across("rolls.2"),
    ]
    recording = simulate(design, buttons, range(1136), traces)

    def picture(clocks: range, *labels: str) -> str:
        caption = f"{len(clocks)} clocks at {CLOCK_HZ:,} Hz: {1000 * len(clocks) / CLOCK_HZ:.0f} ms"
        return waveform({label: recording[label] for label in labels}, clocks, caption)

    return {
        "tour-press.svg": picture(
            range(96, 160), "btn_roll", "step", "sample", "pressed.roll", "state"
        ),
        "tour-roll.svg": picture(
            range(80, 680), "pressed.roll", "beat", "land", "rolling", "dice", "state"
        ),
        "tour-entry.svg": picture(
            range(996, 1136), "arrow", "points", "pressed.select", "state", "total"
        ),
        "tour-glass.svg": picture(
            range(640, 672), "phase", "step", com, seg, "across rolls.1", "across rolls.2"
        ),
    }


def coach_picture() -> str:
    """A second question about the empty card, whose table the first has filled."""
    coach = Coach()
    instruction, entry, best = coach.planner.instruction, coach.solver.entry, coach.solver.best
    every_category = (1 << len(Category)) - 1
    question = [(coach.unfilled, every_category), (coach.dice, [6, 6, 6, 6, 5]), (coach.rolls, 3)]

    def ask_twice(clock: int) -> list[tuple[Any, Any]]:
        return [*question, (coach.start, clock in (0, MOST_CLOCKS))]

    names = ["1s", "2s", "3s", "4s", "5s", "6s", "3K", "4K", "FH", "SS", "LS", "CH", "Y"]
    trying = instruction.action == Action.TRY_ENTRY
    traces = [
        Trace("start", coach.start),
        Trace("action", instruction.action, lambda n: Action(n).name),
        Trace("category tried", Mux(trying, instruction.category, -1), lambda n: [*names, ""][n]),
        Trace("points", entry.points, str),
        Trace("worth", Mux(best.offer, best.worth >> FRACTION, 0), lambda n: str(n or "")),
        Trace("better", best.better),
        Trace("category", coach.category, lambda n: names[n]),
        Trace("done", coach.done),
    ]
    clocks = range(MOST_CLOCKS - 1, MOST_CLOCKS + 23)
    caption = f"{len(clocks)} clocks: 6 6 6 6 5 after the third roll, on an empty card"
    return waveform(simulate(coach, ask_twice, clocks, traces), clocks, caption)


if __name__ == "__main__":
    for name, svg in (tour_pictures() | {"coach-question.svg": coach_picture()}).items():
        Path(sys.argv[1], name).write_text(svg, encoding="utf-8")
