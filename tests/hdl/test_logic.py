import pytest
from amaranth import Module, Signal, signed
from amaranth.lib import data

from tests.hdl.simulation import simulate
from yahtzee_hdl import Category
from yahtzee_hdl.logic import (
    any_of,
    at_least,
    delayed,
    exceeds,
    minus_one,
    named,
    one_of,
    plus_one,
    reaches,
    tabulate,
)


def table(value, argument):
    """`value` for each value of `argument`."""
    results = []

    @simulate(Module())
    async def _(ctx):
        for number in range(1 << len(argument)):
            ctx.set(argument, number)
            results.append(ctx.get(value))

    return results


@pytest.mark.parametrize(
    "function", [lambda n: n * n, lambda n: n > 9, lambda n: 15 - n, lambda n: 0]
)
def test_tabulate(function):
    argument = Signal(4)
    assert table(tabulate(function, argument), argument) == [function(n) for n in range(16)]


def test_plus_one_and_minus_one_wrap_at_the_width_or_the_modulus():
    number = Signal(3)
    assert table(plus_one(number), number) == [1, 2, 3, 4, 5, 6, 7, 0]
    assert table(minus_one(number), number) == [7, 0, 1, 2, 3, 4, 5, 6]
    assert table(plus_one(number, 5), number)[:5] == [1, 2, 3, 4, 0]
    assert table(minus_one(number, 5), number)[:5] == [4, 0, 1, 2, 3]


@pytest.mark.parametrize("limit", [0, 5, 8])
def test_reaches(limit):
    number = Signal(3)
    assert table(reaches(number, limit), number) == [n >= limit for n in range(8)]


def test_any_of():
    argument = Signal(2)
    assert table(any_of(bit for bit in argument), argument) == [0, 1, 1, 1]
    assert table(any_of([]), argument) == [0] * 4


@pytest.mark.parametrize("count", range(7))
def test_at_least(count):
    bits = Signal(5)
    assert table(at_least(count, bits), bits) == [n.bit_count() >= count for n in range(32)]


def test_exceeds():
    pair = Signal(8)
    assert table(exceeds(pair[4:], pair[:4]), pair) == [n // 16 > n % 16 for n in range(256)]


def test_one_of_takes_an_enumeration():
    category = Signal(Category)
    found = table(one_of(category, Category.TWOS, Category.CHANCE), category.as_value())
    assert found == [n in (1, 11) for n in range(16)]


def test_named_keeps_the_shape_and_the_value():
    m, argument = Module(), Signal(3)
    negated = named(m, "negated", -argument)
    assert (negated.name, negated.shape()) == ("negated", signed(4))

    @simulate(m)
    async def _(ctx):
        ctx.set(argument, 5)
        assert ctx.get(negated) == -5


def test_a_value_comes_late_and_keeps_its_shape():
    m, pair = Module(), Signal(data.StructLayout({"a": 4, "b": 4}))
    late = delayed(m, "pair", pair, 3)

    @simulate(m)
    async def bench(ctx):
        seen = []
        for n in range(1, 7):
            ctx.set(pair.b, n)
            seen.append(ctx.get(late.b))
            await ctx.tick()
        assert seen == [0, 0, 0, 1, 2, 3]
