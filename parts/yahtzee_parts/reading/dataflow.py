"""What each process of a Verilog module reads and writes, bit by bit, in the order that it runs."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pyslang import ast

from .slang import Compiled

__all__ = ["Access", "Process", "processes"]

MOST_ITERATIONS = 4096  # a longer loop is not unrolled to its end: its index counts as unknown
_SIGNALS = (ast.SymbolKind.Net, ast.SymbolKind.Variable)
_SELECTS = (ast.ElementSelectExpression, ast.RangeSelectExpression, ast.MemberAccessExpression)
_NAMES = (ast.NamedValueExpression, ast.HierarchicalValueExpression)
_LISTABLE = (*_NAMES, *_SELECTS, ast.ConcatenationExpression)


class Access(NamedTuple):
    """A write, or a read of bits that the process has not yet written.

    Attributes
    ----------
    signal : str
        Its hierarchical name.
    bits : int
        A mask. If the index is not constant, the mask has every bit that it could select.
    place : str
        The file and the line.
    is_write, is_blocking : bool
        It is a write, and that write uses ``=``.
    in_subroutine : bool
        It is in the body of a function or a task, and not in the process's own text.
    """

    signal: str
    bits: int
    place: str
    is_write: bool = False
    is_blocking: bool = False
    in_subroutine: bool = False

    @property
    def name(self) -> str:
        return self.signal.rpartition(".")[2]

    def overlaps(self, other: "Access") -> bool:
        return self.signal == other.signal and bool(self.bits & other.bits)


class Process:
    """An ``always`` or ``initial`` block, a continuous assignment, or a port's connection.

    Attributes
    ----------
    kind : str
        ``initial``, ``clocked``, ``always_comb``, ``@*``, ``@(list)``, ``endless`` or ``assign``.
    listed : list
        The reads in its sensitivity list.
    accesses : list
        Its other reads and its writes, in the order in which they happen.
    overridden : list
        Pairs of a blocking write and an earlier non-blocking write to the same bits.
    """

    def __init__(self, compiled: Compiled, symbol: Any, body: Any, kind: str = "assign") -> None:
        self.kind, self.place = kind, compiled.place(symbol.location)
        self.accesses: list[Access] = []
        self.listed: list[Access] = []
        self.overridden: list[tuple[Access, Access]] = []
        self._compiled, self._context = compiled, ast.EvalContext(symbol)
        self._context.pushEmptyFrame()
        self._written: dict[str, int] = {}  # the bits written with =, on every path to here
        self._scheduled: list[Access] = []  # non-blocking writes, on any path to here
        self._calls: list[str] = []

        if kind == "@(list)" and isinstance(body, ast.TimedStatement):
            # `@(a | b)` lists neither signal, because a can change while `a | b` does not.
            events = [event.expr for event in getattr(body.timing, "events", [body.timing])]
            self._walk(*(event for event in events if isinstance(event, _LISTABLE)))
            self.listed, self.accesses, body = self.accesses, [], body.stmt
        self._walk(body)

    @property
    def reads(self) -> list[Access]:
        return [access for access in self.accesses if not access.is_write]

    @property
    def writes(self) -> list[Access]:
        return [access for access in self.accesses if access.is_write]

    def drive(self, symbol: Any) -> "Process":
        """Record a write to all of ``symbol`` that has no assignment, as for an input port."""
        self.accesses.append(Access(symbol.hierarchicalPath, -1, self.place, is_write=True))
        return self

    def _walk(self, *nodes: Any) -> None:
        for node in nodes:
            if node is not None:
                node.visit(self._visit)

    def _visit(self, node: Any) -> ast.VisitAction:
        if isinstance(node, ast.AssignmentExpression):
            self._walk(node.right, node.left if node.isCompound else None)
            self._write(node.left, is_blocking=not node.isNonBlocking)
        elif isinstance(node, ast.UnaryExpression) and "crement" in node.op.name:
            self._walk(node.operand)
            self._write(node.operand, is_blocking=True)
        elif isinstance(node, _SELECTS + _NAMES):
            self._read(node)
        elif isinstance(node, ast.ConditionalStatement):
            self._choose(node.conditions[0].expr, node.ifTrue, node.ifFalse)
        elif isinstance(node, ast.ConditionalExpression):
            self._choose(node.conditions[0].expr, node.left, node.right)
        elif isinstance(node, ast.CaseStatement):
            # Assume that the case is complete. If it is not, synthesis reports a latch.
            self._walk(node.expr, *(label for item in node.items for label in item.expressions))
            arms = [*(item.stmt for item in node.items), node.defaultCase]
            self._branch(arm for arm in arms if arm is not None)
        elif isinstance(node, ast.ForLoopStatement):
            self._unroll(node)
        elif isinstance(node, ast.CallExpression):
            self._call(node)
        elif isinstance(node, ast.VariableDeclStatement):
            self._walk(node.symbol.initializer)
        elif not isinstance(node, ast.ImmediateAssertionStatement):
            return ast.VisitAction.Advance
        return ast.VisitAction.Skip

    def _access(self, expression: Any) -> Access | None:
        """The bits that a name and its selects refer to. None unless it is a static signal."""
        inner = expression
        while isinstance(inner, _SELECTS):
            self._walk(*(getattr(inner, part, None) for part in ("selector", "left", "right")))
            inner = inner.value
        if not isinstance(inner, _NAMES):
            self._walk(inner)
            return None
        symbol = inner.symbol
        if symbol.kind not in _SIGNALS:
            return None
        if getattr(symbol, "lifetime", None) == ast.VariableLifetime.Automatic:
            return None
        low, high = ast.ValuePath(expression, self._context).lspBounds
        place = self._compiled.place(expression.sourceRange.start)
        bits = (2 << high) - (1 << low)
        return Access(symbol.hierarchicalPath, bits, place, in_subroutine=bool(self._calls))

    def _read(self, expression: Any) -> None:
        read = self._access(expression)
        if read and (unwritten := read.bits & ~self._written.get(read.signal, 0)):
            self.accesses.append(read._replace(bits=unwritten))

    def _write(self, target: Any, *, is_blocking: bool) -> None:
        if isinstance(target, ast.ConcatenationExpression):
            for operand in target.operands:
                self._write(operand, is_blocking=is_blocking)
        elif write := self._access(target):
            self.accesses.append(write._replace(is_write=True, is_blocking=is_blocking))
            if not is_blocking:
                self._scheduled.append(write)
            else:
                self.overridden += [(write, w) for w in self._scheduled if w.overlaps(write)]
                self._written[write.signal] = self._written.get(write.signal, 0) | write.bits

    def _choose(self, condition: Any, if_true: Any, if_false: Any) -> None:
        self._walk(condition)
        if value := condition.eval(self._context):
            self._walk(if_true if value.isTrue() else if_false)
        else:
            self._branch([if_true, if_false])

    def _branch(self, arms: Iterable[Any]) -> None:
        """Follow each arm. Afterwards a bit counts as written only if every arm has written it."""
        before, ends = self._written, []
        earlier, scheduled = self._scheduled, []
        for arm in arms:
            self._written, self._scheduled = dict(before), list(earlier)
            self._walk(arm)
            ends.append(self._written)
            scheduled += self._scheduled[len(earlier) :]
        self._scheduled = earlier + scheduled
        self._written = ends.pop() if ends else before
        for end in ends:
            self._written = {name: bits & end.get(name, 0) for name, bits in self._written.items()}

    def _unroll(self, loop: ast.ForLoopStatement) -> None:
        """Follow the body once for each value of the index, so that selects have exact bits."""
        context, stop = self._context, loop.stopExpr
        self._walk(*loop.initializers, stop)
        starts = [(variable, variable.initializer) for variable in loop.loopVars]
        starts += [(each.left.getSymbolReference(), each.right) for each in loop.initializers]
        values = [(index, start.eval(context)) for index, start in starts if index and start]
        for index, value in values:
            context.createLocal(index, value)

        is_known = stop is not None and all(value for _, value in values)
        for _ in range(MOST_ITERATIONS):
            if not (is_known := is_known and bool(more := stop.eval(context))) or not more.isTrue():
                break
            self._walk(loop.body)
            is_known = all(step.eval(context) for step in loop.steps)
        for index, _ in values:
            context.deleteLocal(index)
        if not is_known:
            self._walk(loop.body)

    def _call(self, call: Any) -> None:
        """A task such as ``$display`` changes no signal, so what it reads does not count."""
        if call.isSystemCall:
            self._walk(*(() if call.type.isVoid else call.arguments))
            return
        self._walk(*call.arguments)
        if (name := call.subroutine.hierarchicalPath) not in self._calls:
            self._calls.append(name)
            self._walk(call.subroutine.body)
            self._calls.pop()


def processes(compiled: Compiled) -> Iterator[Process]:
    """Every process in the top module and in its submodules."""
    for block in compiled.all(ast.ProceduralBlockSymbol):
        yield Process(compiled, block, block.body, _kind(block))
    for assign in compiled.all(ast.ContinuousAssignSymbol):
        yield Process(compiled, assign, assign.assignment)
    for net in compiled.all(ast.NetSymbol):
        if net.initializer is not None:
            yield Process(compiled, net, net.initializer).drive(net)
    for gate in compiled.all(ast.PrimitiveInstanceSymbol):
        yield from (Process(compiled, gate, each) for each in gate.portConnections)
    for instance in compiled.all(ast.InstanceSymbol):
        for connection in instance.portConnections:
            yield Process(compiled, instance, connection.expression)
        for port in instance.body.portList:
            if isinstance(port, ast.PortSymbol) and port.internalSymbol:
                process, signal = Process(compiled, port, None), port.internalSymbol
                if port.direction == ast.ArgumentDirection.In:
                    process.drive(signal)
                else:
                    process.accesses.append(Access(signal.hierarchicalPath, -1, process.place))
                yield process


def _kind(block: ast.ProceduralBlockSymbol) -> str:
    kinds = ast.ProceduralBlockKind
    if block.procedureKind in (kinds.Initial, kinds.Final):
        return "initial"
    if block.procedureKind in (kinds.AlwaysComb, kinds.AlwaysLatch):
        return "always_comb"
    waits = list[object]()
    block.body.visit(
        lambda node: waits.append(node) if isinstance(node, ast.TimingControl) else None
    )
    if not waits:
        return "endless"
    timing = getattr(block.body, "timing", None)
    if isinstance(timing, ast.ImplicitEventControl):
        return "@*"
    edges = {getattr(event, "edge", None) for event in getattr(timing, "events", [timing])}
    return "@(list)" if edges == {ast.EdgeKind["None_"]} else "clocked"
