"""Draws the waveforms of docs/tour.md from a simulation: ``python -m tools.waves docs/images``."""

import sys
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from amaranth import Value
from amaranth.sim import Simulator

from yahtzee_hdl import SEGMENTS, Category, Handheld
from yahtzee_hdl.handheld.control import State
from yahtzee_hdl.handheld.timebase import MIN_CLOCK_HZ as CLOCK_HZ

#: Each button's pin, and the clocks in which it is closed. ROLL bounces.
PRESSES = {
    "btn_roll": [102, 103, 105, 107, 108, *range(110, 150)],
    "btn_left": [*range(700, 740), *range(800, 840), *range(900, 940)],
    "btn_select": [*range(1000, 1040)],
}
CLOCKS = 1200

LABELS, WIDTH, ROW, HIGH = 150, 690, 34, 20  # in pixels

Sample = Mapping[str, int]


class Trace(NamedTuple):
    """A row of a diagram. It shows text, or a level between ``low`` and 1."""

    label: str
    read: Callable[[Sample], float | str]
    low: float = 0


def simulate() -> list[Sample]:
    """The signals of the tour, clock by clock."""
    top = Handheld(clock_hz=CLOCK_HZ)
    game = top.core.game
    signals = {
        **{name: getattr(top, name) for name in ("btn_roll", "com", "com_oe", "seg")},
        **{name: getattr(game.ticks, name) for name in ("phase", "step", "sample", "beat")},
        **{name: game.status[name] for name in ("dice", "arrow", "score")},
        "roll": game.buttons.pressed.roll,
        "select": game.buttons.pressed.select,
        "state": game.control.state,
        "rolling": game.roller.rolling,
        "land": game.roller.land,
        "points": game.scorer.points,
    }
    samples: list[Sample] = []

    async def bench(ctx: Any) -> None:
        for clock in range(CLOCKS):
            for pin, closed in PRESSES.items():
                ctx.set(getattr(top, pin), clock in closed)
            samples.append({name: ctx.get(Value.cast(each)) for name, each in signals.items()})
            await ctx.tick()

    simulator = Simulator(top)
    simulator.add_clock(1 / CLOCK_HZ)
    simulator.add_testbench(bench)
    simulator.run()
    return samples


def draw(samples: Sequence[Sample], clocks: range, traces: Sequence[Trace]) -> str:
    scale, height = WIDTH / len(clocks), ROW * len(traces) + 34
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {LABELS + WIDTH + 10} {height}"'
        ' font-family="monospace" font-size="12">',
        '<rect width="100%" height="100%" fill="#fff"/>',
    ]
    for row, trace in enumerate(traces):
        bottom, x = ROW * (row + 1), float(LABELS)
        parts.append(f'<text x="8" y="{bottom - 6}">{trace.label}</text>')
        points = []
        for value, run in groupby(trace.read(samples[clock]) for clock in clocks):
            width = scale * len(list(run))
            if isinstance(value, str):
                parts.append(_box(x, bottom, width, value))
            else:
                y = bottom - HIGH * (value - trace.low) / (1 - trace.low)
                points += [f"{x:.1f},{y:.1f}", f"{x + width:.1f},{y:.1f}"]
            x += width
        if points:
            parts.append(f'<polyline points="{" ".join(points)}" fill="none" stroke="#146"/>')
    duration = f"{len(clocks)} clocks at {CLOCK_HZ:,} Hz: {1000 * len(clocks) / CLOCK_HZ:.0f} ms"
    parts.append(f'<text x="{LABELS}" y="{height - 10}" fill="#666">{duration}</text>')
    return "\n".join([*parts, "</svg>\n"])


def _box(x: float, bottom: int, width: float, text: str) -> str:
    box = f'<rect x="{x:.1f}" y="{bottom - HIGH}" width="{width:.1f}" height="{HIGH}"'
    box += ' fill="#eef4fa" stroke="#146"/>'
    if width < 7.3 * len(text) + 4:
        return box
    return (
        box + f'<text x="{x + width / 2:.1f}" y="{bottom - 6}" text-anchor="middle">{text}</text>'
    )


def _common(sample: Sample, common: int) -> float:
    return sample["com"] >> common & 1 if sample["com_oe"] >> common & 1 else 0.5


def _across(name: str) -> Trace:
    common, line = SEGMENTS[name]
    return Trace(f"across {name}", lambda s: (s["seg"] >> line & 1) - _common(s, common), low=-1)


def pictures() -> dict[str, str]:
    """Each file's name and its SVG."""
    samples = simulate()

    def bit(name: str, label: str = "") -> Trace:
        return Trace(label or name, lambda s: s[name])

    state = Trace("state", lambda s: State(s["state"]).name)
    dice = Trace("dice", lambda s: f"{s['dice']:05o}"[::-1].replace("0", "-"))
    diagrams = {
        "press": (
            range(96, 160),
            [bit("btn_roll"), bit("step"), bit("sample"), bit("roll", "pressed.roll"), state],
        ),
        "roll": (
            range(80, 680),
            [bit("roll", "start"), bit("beat", "shake"), bit("land"), bit("rolling"), dice, state],
        ),
        "entry": (
            range(880, 1120),
            [
                Trace("arrow", lambda s: Category(s["arrow"]).name),
                Trace("points", lambda s: str(s["points"])),
                bit("select", "pressed.select"),
                state,
                Trace("total", lambda s: f"{s['score']:x}"),
            ],
        ),
    }
    common, line = SEGMENTS["rolls.1"]
    diagrams["glass"] = (
        range(640, 672),
        [
            Trace("phase", lambda s: str(s["phase"])),
            bit("step"),
            Trace(f"COM{common}", lambda s: _common(s, common)),
            Trace(f"SEG{line}", lambda s: s["seg"] >> line & 1),
            _across("rolls.1"),
            _across("rolls.2"),
        ],
    )
    return {f"tour-{name}.svg": draw(samples, *diagram) for name, diagram in diagrams.items()}


if __name__ == "__main__":
    for name, svg in pictures().items():
        Path(sys.argv[1], name).write_text(svg, encoding="utf-8")
