"""Faults of Verilog that a netlist cannot show: a signal with two drivers, and code on which
simulation and synthesis disagree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from pyslang import ast

from yahtzee_hdl.rules import FACE

from .dataflow import Access, Process
from .design import Unfit
from .slang import Compiled

__all__ = ["mismatches", "narrow_sums", "one_sided", "require_one_driver"]


def require_one_driver(processes: Sequence[Process]) -> None:
    """Raises ``Unfit`` if two processes drive the same bit. They may share a variable, such as a
    loop index, if each one writes it before reading it."""
    read = {access.signal for process in processes for access in process.reads}
    drivers: dict[str, dict[Process, Access]] = defaultdict(dict)
    for process in processes:
        for write in process.writes:
            if write.signal in read and process.kind != "initial":
                first = drivers[write.signal].get(process, write)
                drivers[write.signal][process] = first._replace(bits=first.bits | write.bits)
    for writes in drivers.values():
        for one, other in combinations(sorted(writes.values(), key=_in_order), 2):
            if one.overlaps(other):
                cause = f"{one.name} has two drivers: here, and at {other.place}. Keep only one"
                raise Unfit(cause, one.place)


def _in_order(access: Access) -> tuple[str, int]:
    file, _, line = access.place.partition(":")
    return file, int(line or 0)


def mismatches(processes: Sequence[Process]) -> Iterator[str]:
    """A message for each place where simulation and synthesis would differ."""
    driven = {w.signal for each in processes if each.kind != "initial" for w in each.writes}
    for process in processes:
        for blocking, earlier in process.overridden:
            yield (
                f"{blocking.place}: {blocking.name} gets = after <= (at {earlier.place}). A"
                " simulator keeps the value of <=, and synthesis that of =. Use only one kind"
            )
        if process.kind == "endless":
            yield (
                f"{process.place}: this always waits for nothing, so it hangs a simulator, though"
                " synthesis builds it. Write always @*"
            )
        elif process.kind not in ("initial", "clocked"):
            yield from _stale_reads(process)
            yield from _missed_changes(process, driven)


def _stale_reads(process: Process) -> Iterator[str]:
    """Variables that the process reads before it writes them.

    A non-blocking write counts only in ``always_comb``. An ``always @`` block runs again after such
    a write, and then reads the new value.
    """
    to_come: dict[str, list[Access]] = defaultdict(list)
    for each in process.writes:
        if process.kind == "always_comb" and not each.is_blocking:
            to_come[each.signal].append(each)
    stale = {}
    for access in reversed(process.accesses):
        if not access.is_write:
            if write := next(filter(access.overlaps, reversed(to_come[access.signal])), None):
                stale[access.signal] = access, write
        elif access.is_blocking and (process.kind != "assign" or access.in_subroutine):
            to_come[access.signal].append(access)
    for read, write in stale.values():
        yield (
            f"{read.place}: {read.name} is read before it is written, at {write.place}."
            " A simulator takes its old value, and synthesis its new one. Write it first, with ="
        )


def _missed_changes(process: Process, driven: set[str]) -> Iterator[str]:
    """Signals that the process reads, but whose changes do not make a simulator run it again."""
    own = {write.signal for write in process.writes if write.is_blocking}
    reads = [read for read in process.reads if read.signal in driven - own]
    in_text = [read for read in process.reads if not read.in_subroutine]
    if process.kind == "always_comb":
        return
    if process.kind == "@*" and process.writes and not process.reads:
        yield (
            f"{process.place}: this always @* reads no signal, so a simulator never runs it, though"
            " synthesis builds it. Use assign"
        )
    watched: dict[str, int] = defaultdict(int)
    for read in process.listed if process.kind == "@(list)" else in_text:
        watched[read.signal] |= read.bits if process.kind == "@(list)" else -1
    if not (missed := dict.fromkeys(r.name for r in reads if r.bits & ~watched[r.signal])):
        return
    names = ", ".join(missed)
    if process.kind == "@(list)":
        yield (
            f"{process.place}: the sensitivity list lacks {names}. A simulator keeps the old result"
            " when only that changes, and synthesis does not. Write always @*"
        )
    else:
        yield (
            f"{process.place}: a function or task that is called here reads {names}, which is not"
            " an argument. A simulator misses its changes, and synthesis does not. Pass it in"
        )


def one_sided(simulated: Sequence[Process], built: Sequence[Process]) -> Iterator[str]:
    """Assignments that only a simulator sees, or only synthesis, to a signal that is read."""
    matter = {read.signal for process in built for read in process.reads}
    in_simulator, in_synthesis = (
        {(write.place, write.signal): write for each in view for write in each.writes}
        for view in (simulated, built)
    )
    for (place, signal), write in (in_simulator | in_synthesis).items():
        if signal in matter and (place, signal) not in in_simulator.keys() & in_synthesis.keys():
            sees = "a simulator" if (place, signal) in in_simulator else "synthesis"
            yield (
                f"{place}: only {sees} sees this assignment to {write.name}, because of"
                " translate_off or `ifdef SYNTHESIS. Let both read the same code"
            )


def narrow_sums(compiled: Compiled) -> Iterator[str]:
    """Sums that can overflow their target. slang does not warn of these, because no operand is
    wider than the target. An operand of three bits is assumed to be a die, so at most 6."""
    targets = [(each.left, each.right) for each in compiled.all(ast.AssignmentExpression)]
    targets += [(net, net.initializer) for net in compiled.all(ast.NetSymbol)]
    for target, value in targets:
        widths, bits = _terms(value), target.type.bitWidth
        most = sum(6 if width == FACE else (1 << width) - 1 for width in widths)
        if len(widths) > 2 and max(widths) <= bits < most.bit_length():
            place = compiled.place(value.sourceRange.start)
            yield f"{place}: this sum can reach {most}, and is cut to {bits} bits"


def _terms(expression: Any) -> list[int]:
    """The width of each term of a sum."""
    if isinstance(expression, ast.ConversionExpression):
        return _terms(expression.operand)
    if isinstance(expression, ast.BinaryExpression) and expression.op == ast.BinaryOperator.Add:
        return _terms(expression.left) + _terms(expression.right)
    return [] if expression is None else [expression.type.bitWidth]
