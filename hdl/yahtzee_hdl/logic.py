"""Small helpers: gates in place of carry chains, and names for values."""

from collections.abc import Callable, Iterable
from typing import Any

from amaranth import Cat, Const, Module, Mux, Signal, Value
from amaranth.hdl import ValueLike

__all__ = [
    "any_of",
    "at_least",
    "delayed",
    "exceeds",
    "lowest_bit",
    "minus_one",
    "named",
    "one_of",
    "plus_one",
    "reaches",
    "tabulate",
]


def tabulate(function: Callable[[int], int], argument: ValueLike) -> Value:
    """``function(argument)`` as a truth table, worked out while the design is built.

    Arithmetic on a few bits is smaller this way: ``+`` and ``<`` become carry chains, which
    synthesis does not merge with the logic around them.
    """
    argument = Value.cast(argument)
    results = [int(function(n)) for n in range(1 << len(argument))]
    columns = (
        Const(sum((result >> bit & 1) << n for n, result in enumerate(results)), len(results))
        for bit in range(max(results).bit_length())
    )
    return Cat(column.bit_select(argument, 1) for column in columns)


def plus_one(value: ValueLike, modulo: int = 0) -> Value:
    """``value + 1`` without a carry chain. It wraps at ``modulo``, or else at its own width."""
    last = (modulo or 1 << len(Value.cast(value))) - 1
    return tabulate(lambda n: n + 1 if n < last else 0, value)


def minus_one(value: ValueLike, modulo: int = 0) -> Value:
    """``value - 1``, in the same way."""
    last = (modulo or 1 << len(Value.cast(value))) - 1
    return tabulate(lambda n: min(n, last) - 1 if n else last, value)


def reaches(value: ValueLike, limit: int) -> Value:
    """``value >= limit`` without a carry chain."""
    return tabulate(lambda n: n >= limit, value)


def any_of(conditions: Iterable[ValueLike]) -> Value:
    """High when any of ``conditions`` is."""
    return Cat(conditions).any()


def lowest_bit(bits: Value) -> Value:
    """``bits``, with only the lowest of its ones."""
    return Cat(bit & ~bits[:place].any() for place, bit in enumerate(bits))


def at_least(count: int, bits: Value) -> Value:
    """High when ``count`` or more of ``bits`` are. Adding up the first three first takes fewer
    LUTs than one wide table."""
    first = tabulate(int.bit_count, bits[:3])
    return tabulate(lambda n: n % 4 + (n >> 2).bit_count() >= count, Cat(first, bits[3:]))


def exceeds(left: Value, right: Value) -> Value:
    """``left > right``: the highest bit that differs decides. As gates it is smaller than a carry
    chain, which would need an inverter a bit."""
    result = Const(0)
    for ours, theirs in zip(left, right, strict=True):
        result = Mux(ours ^ theirs, ours, result)
    return result


def one_of(value: ValueLike, *choices: ValueLike) -> Value:
    """High when ``value``, which may be an enumeration, equals one of ``choices``."""
    return Value.cast(value).matches(*choices)


def named(m: Module, name: str, value: ValueLike) -> Signal:
    """``value`` as a signal: it shows in waveforms, and is computed once however often used."""
    signal = Signal(Value.cast(value).shape(), name=name)
    m.d.comb += signal.eq(value)
    return signal


def delayed(m: Module, name: str, value: Any, clocks: int = 1) -> Any:
    """``value`` as it was ``clocks`` clocks ago, in the same shape."""
    for clock in range(clocks):
        register = Signal(value.shape(), name=f"{name}_{clock + 1}")
        m.d.sync += register.eq(value)
        value = register
    return value
