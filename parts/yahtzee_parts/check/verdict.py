"""What a judge finds, and what it says."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

__all__ = ["Marks", "Stimulus", "Verdict", "Wrong"]


class Stimulus(NamedTuple):
    """The values of some input ports, clock by clock from power-up."""

    ports: tuple[str, ...] = ()
    clocks: Sequence[tuple[int, ...]] = ()


class Wrong(AssertionError):
    """A fault of a part, in a sentence or two for its author.

    Attributes
    ----------
    script : str
        A game script that shows it, if there is one.
    stimulus : Stimulus
        It ends where the fault shows.
    is_x : bool
        An output is X or Z there.
    """

    def __init__(self, text: str, *, is_x: bool = False) -> None:
        super().__init__(text)
        self.is_x, self.script, self.stimulus = is_x, "", Stimulus()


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
        """A ``Wrong`` in the block fails those tests, and the judge goes on."""
        try:
            yield
        except Wrong as wrong:
            self.fail(wrong, stimulus, *names)


class Verdict(NamedTuple):
    """``marks`` says of each named test whether it passed. The rest is as for :class:`Wrong`."""

    right: bool
    text: str
    marks: dict[str, bool]
    script: str = ""
    stimulus: Stimulus = Stimulus()
