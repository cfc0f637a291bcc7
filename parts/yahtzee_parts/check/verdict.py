"""The faults that a checker finds, and the verdict that sums them up."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

__all__ = ["Marks", "Stimulus", "Verdict", "Wrong", "unknown_output"]


class Stimulus(NamedTuple):
    """The values of some input ports, clock by clock from power-up."""

    ports: tuple[str, ...] = ()
    clocks: Sequence[tuple[int, ...]] = ()


class Wrong(AssertionError):
    """A fault of a part, in a sentence or two for its author.

    Attributes
    ----------
    script : str
        A game script that shows the fault, if there is one.
    stimulus : Stimulus
        The inputs that lead to the fault. It shows in the last clock.
    is_x : bool
        The fault is an X or a Z on an output.
    """

    def __init__(self, text: str, *, is_x: bool = False) -> None:
        super().__init__(text)
        self.is_x, self.script, self.stimulus = is_x, "", Stimulus()


def unknown_output(port: str, clock: int) -> Wrong:
    return Wrong(f"{port} is X or Z in clock {clock:,} after the reset", is_x=True)


class Marks:
    """The first fault of each named test, in the order in which they were found."""

    def __init__(self) -> None:
        self.faults: dict[str, Wrong] = {}

    def fail(self, wrong: Wrong, stimulus: Stimulus, *names: str) -> None:
        wrong.stimulus = stimulus
        for name in names:
            self.faults.setdefault(name, wrong)

    @contextmanager
    def test(self, stimulus: Stimulus, *names: str) -> Iterator[None]:
        """If the block raises ``Wrong``, the tests ``names`` fail, and the checker goes on."""
        try:
            yield
        except Wrong as wrong:
            self.fail(wrong, stimulus, *names)


class Verdict(NamedTuple):
    """``marks`` says which tests passed. ``script`` and ``stimulus`` are the first fault's."""

    right: bool
    text: str
    marks: dict[str, bool]
    script: str = ""
    stimulus: Stimulus = Stimulus()
