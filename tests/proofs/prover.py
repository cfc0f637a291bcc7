# amaranth: UnusedElaboratable=no
"""Proofs by induction, on the SAT solver that is built into Yosys.

A `Proof` wraps a design whose inputs and reset are free: any value on any clock::

    proof = Proof(counter)
    count = proof.find("count")
    proof.assume(~(counter.up & counter.down))
    proof.claim("it stays below ten", count < 10)
    proof.claim("it wraps", count == 0, when=proof.past(counter.up & (count == 9)))
    proof.prove()
    proof.reach(depth=12)

The `when` of each claim is also its cover, so no claim can pass for want of ever applying.
"""

import re
from functools import cached_property, reduce
from operator import or_

from amaranth import Cat, ClockDomain, Fragment, Module, Signal, Value
from amaranth.back import rtlil
from amaranth.lib.wiring import In
from amaranth.sim import Simulator

from yahtzee_plumbing.yosys import run_yosys

PREPARE = "read_rtlil proof.il; prep -flatten -top proof; memory_map; opt -fast; dffunmap"


class Refuted(AssertionError):
    """Some inputs, from power-up, break a claim."""


class NotInductive(AssertionError):
    """A claim breaks from a state that may be unreachable: claim what rules that state out."""


class Unreached(AssertionError):
    """A cover was not reached."""


def _targets(node):
    """The signals that a statement assigns, or that the left side of an assignment covers."""
    if isinstance(node, Signal):
        yield node
    elif hasattr(node, "lhs"):
        yield from _targets(node.lhs)
    elif hasattr(node, "value"):  # a slice or a part
        yield from _targets(node.value)
    elif hasattr(node, "cases"):
        for _, branch, *_ in node.cases:
            yield from _targets(branch)
    else:  # a list of statements, a concatenation or a cast
        for inner in getattr(node, "parts", getattr(node, "operands", node)):
            yield from _targets(inner)


def _driven(fragment, prefix=""):
    """The path, domain and signal of all that `fragment` and its submodules drive."""
    for domain, statements in fragment.statements.items():
        for signal in {id(signal): signal for signal in _targets(statements)}.values():
            yield f"{prefix}.{signal.name}", domain, signal
    for inner, name, _ in fragment.subfragments:
        yield from _driven(inner, f"{prefix}.{name}")


class Proof:
    """Assumptions, claims and covers about `design`, a component with one clock or none.

    Logic that only the proof needs goes in the module `m`. State everything before the first
    `prove` or `reach`.
    """

    def __init__(self, design):
        self.design = design
        self.m = Module()
        self.m.domains.sync = self._domain = ClockDomain("sync", local=True)
        self.m.submodules.design = self._inside = Fragment.get(design, None)
        self.reset = self._domain.rst
        self._inputs = [
            Value.cast(port)
            for _, member, port in design.signature.flatten(design)
            if member.flow == In
        ]
        self._assumptions, self._claims, self._covers = [], {}, {}

    def find(self, path):
        """A signal inside the design, by the end of its path: `owed` or `card.owed`."""
        found = {id(s): s for name, _, s in _driven(self._inside) if name.endswith(f".{path}")}
        if len(found) != 1:
            raise LookupError(f"{len(found)} signals are called {path}")
        return found.popitem()[1]

    def registers(self, submodule):
        """Every register in and below the submodule of that name, as one value."""
        found = [
            signal
            for name, domain, signal in _driven(self._inside)
            if domain == "sync" and f".{submodule}." in name
        ]
        if not found:
            raise LookupError(f"there are no registers in {submodule}")
        return Cat(found)

    def free(self, shape, name):
        """A new input."""
        signal = Signal(shape, name=name)
        self._inputs.append(Value.cast(signal))
        return signal

    def past(self, value):
        """`value` a clock ago. It is 0 after power-up and after a reset."""
        register = Signal(value.shape(), name="past")
        self.m.d.sync += register.eq(value)
        return register

    def assume(self, condition):
        self._assumptions.append(Value.cast(condition).bool())

    def claim(self, name, holds, *, when=1):
        """On every clock with `when`, `holds`. `when` is covered under the same name."""
        assert name not in self._claims, name
        self._claims[name] = Value.cast(when).bool() & ~Value.cast(holds).bool()
        self.cover(name, when)

    def cover(self, name, condition):
        assert name not in self._covers, name
        self._covers[name] = Value.cast(condition).bool()

    def prove(self, depth=2):
        """Prove all claims together and for ever, by induction over at most `depth` clocks."""
        log = self._solve(
            f"-tempinduct -maxsteps {depth} -prove broken 0 -show broken -show-inputs -show-regs"
        )
        if "Induction step proven: SUCCESS" in log:
            return
        trace = log[log.rindex("Time Signal Name") :]
        bits = re.findall(r"\\broken .* ([01]+)$", trace, re.MULTILINE)[-1]
        failure = Refuted if "model found for base case" in log else NotInductive
        error = failure(self._claims_in(int(bits, 2)))
        error.trace = trace  # every input and register, clock by clock
        raise error

    def reach(self, *, depth=0, witness=None):
        """Reach every cover from power-up, within the assumptions.

        The solver searches `depth` clocks. For covers too deep for it, `witness` is an
        `amaranth.sim` testbench that drives the inputs there.
        """
        missing = list(self._covers)
        if witness is not None:
            seen = self._simulate(witness)
            missing = [name for index, name in enumerate(missing) if not seen >> index & 1]
        if missing and depth:
            search = f"-tempinduct-baseonly -maxsteps {depth} -prove covered[{{}}] 0"
            log = self._solve(*(search.format(list(self._covers).index(name)) for name in missing))
            answers = log.split("Executing SAT pass")[1:]
            missing = [
                name
                for name, answer in zip(missing, answers, strict=True)
                if "model found for base case" not in answer
            ]
        if missing:
            raise Unreached("; ".join(missing))

    def can_break(self, switch, cases):
        """For each `(value, claim, clocks)`: whether, with the signal `switch` at that value, the
        claim can be broken that many clocks after any state in which all claims hold.

        A design that passes `prove(depth=1)` always answers no.
        """
        self._inputs.append(switch)
        problems = [
            f"-seq {1 + clocks} -set {switch.name} {value} -set-at 1 broken 0 -prove-skip {clocks} "
            f"-prove broken[{list(self._claims).index(claim)}] 0"
            for value, claim, clocks in cases
        ]
        answers = self._solve(*problems, first="setattr -unset init").split("Executing SAT pass")
        return ["model found: FAIL" in answer for answer in answers[1:]]

    @cached_property
    def _top(self):
        self._assumed = Signal(name="assumed")
        self._broken = Signal(len(self._claims), name="broken")
        self._covered = Signal(len(self._covers), name="covered")
        self.m.d.comb += [
            self._assumed.eq(Cat(self._assumptions).all()),
            self._broken.eq(Cat(self._claims.values())),
            self._covered.eq(Cat(self._covers.values())),
        ]
        return Fragment.get(self.m, None)

    @cached_property
    def _netlist(self):
        top = self._top
        ports = [self._domain.clk, self.reset, self._assumed, self._broken, self._covered]
        return rtlil.convert(top, name="proof", ports=ports + self._inputs, emit_src=False)

    def _solve(self, *problems, first=""):
        commands = [f"tee -a log sat -set assumed 1 {problem}" for problem in problems]
        return run_yosys("\n".join([PREPARE, first, *commands]), {"proof.il": self._netlist}, "log")

    def _simulate(self, witness):
        simulator = Simulator(self._top)
        rows = set()

        async def watch(ctx):
            async for _, _, *row in ctx.tick().sample(self._assumed, self._broken, self._covered):
                rows.add(tuple(row))

        simulator.add_clock(1e-6)
        simulator.add_process(watch)
        simulator.add_testbench(witness)
        simulator.run()
        assumed, broken, covered = zip(*rows, strict=True)
        assert all(assumed), "the witness breaks an assumption"
        if any(broken):
            raise Refuted(self._claims_in(reduce(or_, broken)))
        return reduce(or_, covered)

    def _claims_in(self, bits):
        return "; ".join(name for index, name in enumerate(self._claims) if bits >> index & 1)
