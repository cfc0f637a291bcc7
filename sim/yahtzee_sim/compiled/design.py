"""Running a compiled design."""

import atexit
import ctypes
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import islice, takewhile
from typing import Any, Self

from amaranth.lib import wiring

from yahtzee_plumbing.errors import Failure

from .build import Build, Netlist

__all__ = ["CompiledDesign"]

EXCHANGE_WORDS = 1 << 16  # as in runtime.cc
DRIVES_A_CALL = 4096
CYCLES_A_CALL = 1 << 20  # Ctrl-C is heard between calls
#: The most memory that a module may take. By default each reserves 4 GB, which `ulimit -v` forbids.
ADDRESS_SPACE = 64 << 20


@lru_cache(maxsize=4)
def _native(wasm: bytes) -> tuple[Any, Any]:
    """The module as machine code, which its instances share."""
    try:
        import wasmtime
    except (ImportError, OSError, RuntimeError) as error:
        raise Failure(f"cannot load wasmtime, which runs the compiled engine: {error}") from None

    atexit.register(_native.cache_clear)  # later, wasmtime can no longer free them
    config = wasmtime.Config()
    config.memory_reservation = ADDRESS_SPACE
    config.memory_may_move = False
    # A reservation that small needs a bounds check at each access. Without their guard against
    # Spectre those cost far less, and a module holds no code but ours.
    config.cranelift_flag_set("enable_heap_access_spectre_mitigation", "false")
    config.parallel_compilation = False  # a forked process would wait for threads that it lacks
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, wasm)


class CompiledDesign:
    """A design with one clock, running as WebAssembly.

    Ports go by name, nested ones joined by ``__``, and have at most 32 bits. A component's inputs
    start at their initial values. A call into the module costs as much as hundreds of cycles, so
    :meth:`run` takes a whole schedule.
    """

    def __init__(self, design: wiring.Component | Build) -> None:
        self.build = design if isinstance(design, Build) else Netlist.of(design).build()
        #: The cycles run so far.
        self.cycle = 0

        engine, module = _native(self.build.wasm)
        import wasmtime  # an extra, which that has loaded

        self._store = wasmtime.Store(engine)
        exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._exports = exports
        self.function("init")()
        self._set, self._get, self._run = map(self.function, ("set", "get", "run"))
        base = ctypes.addressof(exports["memory"].data_ptr(self._store).contents)
        words = (ctypes.c_uint32 * EXCHANGE_WORDS).from_address(base + self.function("exchange")())
        #: The buffer that calls share with the module.
        self.exchange: Any = words

        if not isinstance(design, Build):
            for path, member, value in design.signature.flatten(design):
                if member.flow == wiring.In:
                    signal = value.as_value() if hasattr(value, "as_value") else value
                    self.set("__".join(map(str, path)), signal.init)

    @classmethod
    def from_netlist(cls, files: dict[str, str], script: str, top: str, clock: str = "clk") -> Self:
        """Whatever the Yosys commands ``script`` make of ``files``."""
        return cls(Netlist(files, script, top, clock).build())

    def function(self, name: str) -> Callable[..., int]:
        """One of the module's exports."""
        return partial(self._exports[name], self._store)

    @property
    def memory(self) -> memoryview:
        """The module's memory, as large as it is now."""
        return memoryview(self._exports["memory"].get_buffer_ptr(self._store)).cast("B")

    def set(self, port: str, value: int) -> None:
        """Drive an input, from now on."""
        self._set(*self._input(port, value))

    def get(self, port: str) -> int:
        """A port's value now, with the inputs as they are."""
        return self._get(self.build.ports[port]) & 0xFFFFFFFF

    def reset(self) -> None:
        """Hold ``rst`` for one cycle."""
        self.run(1, drive=[(0, "rst", 1)])
        self.set("rst", 0)

    def run(
        self,
        cycles: int,
        *,
        drive: Iterable[tuple[int, str, int]] = (),
        watch: Sequence[str] = (),
        stop: bool = False,
    ) -> list[tuple[int, tuple[int, ...]]]:
        """Run for ``cycles``, making each ``(offset, port, value)`` of ``drive`` in its cycle.

        Returns ``(cycle, values)`` of the ``watch`` ports, as they were before that cycle's edge:
        for the first cycle, and for each change. With ``stop``, the first change ends the run.
        Drives that the run does not reach are dropped.
        """
        end, watched = self.cycle + cycles, [self.build.ports[port] for port in watch]
        timed = sorted(drive, key=lambda row: row[0])
        due = deque((self.cycle + offset, *self._input(port, to)) for offset, port, to in timed)
        changes: list[tuple[int, tuple[int, ...]]] = []

        while self.cycle < end and not (stop and len(changes) > 1):
            while due and due[0][0] <= self.cycle:
                self._set(*due.popleft()[1:])
            until = min(end, self.cycle + CYCLES_A_CALL)
            if len(due) > DRIVES_A_CALL:
                until = min(until, due[DRIVES_A_CALL][0])
            batch = list(takewhile(lambda row: row[0] < until, islice(due, DRIVES_A_CALL)))  # noqa: B023
            words = [word for at, port, to in batch for word in (at - self.cycle, port, to)]
            words += watched
            self.exchange[: len(words)] = words

            rows = self._run(until - self.cycle, len(batch), len(watched), int(stop))

            size = 1 + len(watched)
            ran, *log = self.exchange[len(words) : len(words) + 1 + rows * size]
            for at in range(0, len(log), size):
                values = tuple(log[at + 1 : at + size])
                if not changes or values != changes[-1][1]:
                    changes.append((self.cycle + log[at], values))
            self.cycle += ran
            while due and due[0][0] < self.cycle:
                due.popleft()
        return changes

    def _input(self, port: str, value: int) -> tuple[int, int]:
        if port not in self.build.inputs:
            raise ValueError(f"{port!r} is not an input; they are {', '.join(self.build.inputs)}")
        return self.build.ports[port], int(value) % (1 << self.build.widths[port])
