"""Draws the waveforms of the docs from simulations: ``python -m tools.waves docs/images``."""

import sys
from collections.abc import Callable, Mapping, Sequence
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

#: By clock, the input ports that change, and their new values.
PortChanges = Callable[[int], Mapping[str, Any]]


class Trace(NamedTuple):
    """A row of a diagram. ``show`` makes text of a value, or a level from 0 to 1."""

    label: str
    value: Any
    show: Callable[[int], float | str] = float


def sample_traces(
    design: Any, stimulus: PortChanges, clocks: range, traces: Sequence[Trace]
) -> list[list[float | str]]:
    """Simulates from power-up. For each of ``clocks``, what each trace shows."""
    samples = []

    async def bench(ctx: Any) -> None:
        for clock in range(clocks.stop):
            for port, value in stimulus(clock).items():
                ctx.set(getattr(design, port), value)
            if clock in clocks:
                samples.append([trace.show(ctx.get(Value.cast(trace.value))) for trace in traces])
            await ctx.tick()

    simulator = Simulator(design)
    simulator.add_clock(1 / CLOCK_HZ)
    simulator.add_testbench(bench)
    simulator.run()
    return samples


def waveform(
    design: Any, stimulus: PortChanges, clocks: range, traces: Sequence[Trace], caption: str
) -> str:
    samples = sample_traces(design, stimulus, clocks, traces)
    scale, height = WIDTH / len(clocks), ROW_HEIGHT * (len(traces) + 1)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {LABELS + WIDTH + 10} {height}"'
        ' font-family="monospace" font-size="12">',
        '<rect width="100%" height="100%" fill="#fff"/>',
    ]
    for row, trace in enumerate(traces):
        bottom, x = ROW_HEIGHT * (row + 1), float(LABELS)
        parts.append(f'<text x="8" y="{bottom - 6}">{trace.label}</text>')
        points = []
        for value, run in groupby(sample[row] for sample in samples):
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
    Fragment.get(top, None)  # the FSM's state is made only now
    ticks, pressed, status = game.ticks, game.buttons.pressed, game.status

    def buttons(clock: int) -> dict[str, bool]:
        return {pin: clock in clocks for pin, clocks in closed.items()}

    def picture(clocks: range, *traces: Trace) -> str:
        caption = f"{len(clocks)} clocks at {CLOCK_HZ:,} Hz: {1000 * len(clocks) / CLOCK_HZ:.0f} ms"
        return waveform(top, buttons, clocks, traces, caption)

    def half_volts(common: int) -> Value:
        return Mux(top.com_oe[common], 2 * top.com[common], 1)

    def across(name: str) -> Trace:
        common, line = SEGMENTS[name]
        return Trace(
            f"across {name}", 2 * top.seg[line] - half_volts(common), lambda n: n / 4 + 0.5
        )

    common, line = SEGMENTS["rolls.1"]
    state = Trace("state", game.control.state, STATES.__getitem__)
    return {
        "tour-press.svg": picture(
            range(96, 160),
            Trace("btn_roll", top.btn_roll),
            Trace("step", ticks.step),
            Trace("sample", ticks.sample),
            Trace("pressed.roll", pressed.roll),
            state,
        ),
        "tour-roll.svg": picture(
            range(80, 680),
            Trace("start", pressed.roll),
            Trace("shake", ticks.beat),
            Trace("land", game.datapath.roller.land),
            Trace("rolling", game.datapath.roller.rolling),
            Trace("dice", status.dice, lambda n: f"{n:05o}"[::-1].replace("0", "-")),
            state,
        ),
        "tour-entry.svg": picture(
            range(880, 1120),
            Trace("arrow", status.arrow, lambda n: Category(n).name),
            Trace("points", game.scorer.points, str),
            Trace("pressed.select", pressed.select),
            state,
            Trace("total", status.score, "{:x}".format),
        ),
        "tour-glass.svg": picture(
            range(640, 672),
            Trace("phase", ticks.phase, str),
            Trace("step", ticks.step),
            Trace(f"COM{common}", half_volts(common), lambda n: n / 2),
            Trace(f"SEG{line}", top.seg[line]),
            across("rolls.1"),
            across("rolls.2"),
        ),
    }


def coach_picture() -> str:
    """A second question about the empty card, whose table the first has filled."""
    coach = Coach()
    instruction, entry, best = coach.planner.instruction, coach.solver.entry, coach.solver.best
    question = {"unfilled": (1 << len(Category)) - 1, "dice": [6, 6, 6, 6, 5], "rolls": 3}
    changes: dict[int, dict[str, Any]] = {0: {"start": 1, **question}, MOST_CLOCKS: {"start": 1}}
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
    return waveform(coach, lambda clock: changes.get(clock, {"start": 0}), clocks, traces, caption)


if __name__ == "__main__":
    for name, svg in (tour_pictures() | {"coach-question.svg": coach_picture()}).items():
        Path(sys.argv[1], name).write_text(svg, encoding="utf-8")
