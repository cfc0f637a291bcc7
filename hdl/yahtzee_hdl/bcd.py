"""Binary-coded decimal: four bits a digit, the ones lowest."""

from amaranth import Cat, Const, Module, Signal, Value

from .logic import named, plus_one, tabulate

__all__ = ["count_up", "digits", "from_binary", "shift_in"]


def digits(number: Value) -> list[Value]:
    """The digits of ``number``. The top one may be short: 1,575 needs 13 bits."""
    return [number[low : low + 4] for low in range(0, len(number), 4)]


def count_up(m: Module, number: Signal, strobes: dict[int, Value]) -> None:
    """Add 10**place to the register ``number`` on ``strobes[place]``, one place at a time."""
    carry = Const(0)
    for place, digit in enumerate(digits(number)):
        carry = named(m, f"{number.name}_up_{place}", carry | strobes.get(place, 0))
        with m.If(carry):
            m.d.sync += digit.eq(plus_one(digit, 10))
        carry &= digit[0] & digit[-1]  # only 9 has both


def _ready_to_double(digit: Value) -> Value:
    """A digit of 5 or more gains 3, so that a shift carries it into the next."""
    return tabulate(lambda d: (d + 3) % 16 if d >= 5 else d, digit) if len(digit) > 2 else digit


def shift_in(number: Value, bit: Value) -> Value:
    """``2 * number + bit``, in decimal."""
    return Cat(bit, *map(_ready_to_double, digits(number)))


def from_binary(m: Module, value: Value) -> Value:
    """``value`` in decimal, by double dabble: shift each bit in, and double in decimal."""
    result = value[-3:]  # three bits are a digit as they stand
    for index in reversed(range(len(value) - 3)):
        result = named(m, f"dabble_{index}", shift_in(result, value[index]))
    return result
