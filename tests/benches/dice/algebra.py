"""Polynomials over GF(2), each an integer with a bit a coefficient, and an LFSR's own algebra."""

import numpy as np

X = 0b10


def polynomial(taps):
    """The characteristic polynomial of an LFSR. Tap `n` is the bit that entered `n` shifts ago."""
    degree = max(taps)
    return sum(1 << (degree - tap) for tap in taps) | 1 << degree


def multiply(a, b, modulus):
    product = 0
    for bit in f"{b:b}":
        product = min(product << 1, product << 1 ^ modulus)
        product ^= a * int(bit)
    return product


def power(base, exponent, modulus):
    result = 1
    for bit in f"{exponent:b}":
        result = multiply(result, result, modulus)
        if bit == "1":
            result = multiply(result, base, modulus)
    return result


def prime_factors(number):
    factors, divisor = set(), 2
    while divisor * divisor <= number:
        if number % divisor:
            divisor += 1
        else:
            factors.add(divisor)
            number //= divisor
    return factors | {number} - {1}


def is_maximal(taps, stride=1):
    """Whether `stride` shifts at a time visit all states but one: whether x**stride has the order
    2**degree - 1. For a stride of 1, that is to say that the polynomial is primitive."""
    modulus, period = polynomial(taps), 2 ** max(taps) - 1
    step = power(X, stride, modulus)
    return power(step, period, modulus) == 1 and all(
        power(step, period // factor, modulus) != 1 for factor in prime_factors(period)
    )


def independent_draws(taps, stride):
    """How many draws of three bits in a row, `stride` shifts apart, are linearly independent."""
    modulus, basis, draws = polynomial(taps), [], 0
    while True:
        for bit in range(3):
            vector = power(X, draws * stride + bit, modulus)
            for known in basis:
                vector = min(vector, vector ^ known)
            if not vector:
                return draws
            basis.append(vector)
        draws += 1


def all_draws(taps, stride, block=1 << 16):
    """Every draw of three bits, `stride` shifts apart, in blocks and without end.

    Squaring a polynomial over GF(2) only spreads its taps. So draws that are a power of two apart
    follow the LFSR's own recurrence, and so do whole blocks of them.
    """
    assert stride.bit_count() == block.bit_count() == 1
    degree = max(taps)
    bits = [1] * degree
    while len(bits) < degree * stride + 3:
        bits.append(sum(bits[-tap] for tap in taps) % 2)
    draws = np.array(
        [
            bits[at] * 4 + bits[at + 1] * 2 + bits[at + 2]
            for at in range(0, degree * stride, stride)
        ],
        np.uint8,
    )

    def extend(blocks):
        return np.bitwise_xor.reduce([blocks[-tap] for tap in taps])

    while len(draws) < degree * block:
        blocks = np.split(draws, degree)
        for _ in range(degree):
            blocks.append(extend(blocks))
        draws = np.concatenate(blocks)
    blocks = np.split(draws, degree)
    while True:
        yield 7 - blocks[0]  # XNOR feedback runs through the complement of XOR's sequence
        blocks = [*blocks[1:], extend(blocks)]


def exact_hands(taps, stride, block=1 << 16):
    """For each of the 7,776 hands, how many of the LFSR's states throw it."""
    counts = np.zeros(6**5)
    left = 2 ** max(taps) - 1
    blocks = all_draws(taps, stride, block)
    current = next(blocks)
    while left:
        following = next(blocks)
        size = min(left, block)
        draws = np.concatenate([current[:size], current[size:][:256], following[:256]])
        valid = np.flatnonzero(draws - np.uint8(1) < 6)
        faces = draws[valid].astype(np.uint16) - 1
        # A throw that starts on a rejected draw is the same as one that starts on the next.
        starts = np.diff(np.minimum(valid + 1, size), prepend=0)[:-4]
        hands = sum(faces[die : len(starts) + die] * np.uint16(6**die) for die in range(5))
        counts += np.bincount(hands, starts, len(counts))
        left, current = left - size, following
    return counts.astype(np.int64)
