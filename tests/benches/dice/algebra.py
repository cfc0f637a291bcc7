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


def leap(taps, shifts):
    """A function that takes an array of states `shifts` shifts on. The feedback here is XOR, so a
    state is the complement of the gateware's. That is linear, and two tables do it."""
    degree = max(taps)

    def from_images(images):
        low, high = np.zeros((2, 1), np.uint32)
        for image in images[:16]:
            low = np.concatenate([low, low ^ image])
        for image in images[16:]:
            high = np.concatenate([high, high ^ image])
        return lambda states: low.take(states & 0xFFFF) ^ high.take(states >> 16)

    bits = np.uint32(1) << np.arange(degree, dtype=np.uint32)
    once = from_images((bits << 1) % (1 << degree) | np.isin(np.arange(1, degree + 1), taps))
    images = bits
    for bit in f"{shifts:b}":
        images = from_images(images)(images)
        images = once(images) if bit == "1" else images
    return from_images(images)


def steps_faces(taps, clocks, block):
    """For each step of so many `clocks`, the newest valid face, or 0: in blocks, without end."""
    period = 2 ** max(taps) - 1
    back, onward = leap(taps, period - 3), leap(taps, 3 * clocks * block)
    states = np.ones(1, np.uint32)
    while len(states) < block:
        states = np.concatenate([states, leap(taps, 3 * clocks * len(states))(states)])

    face_of = np.array([0, 6, 5, 4, 3, 2, 1, 0], np.uint8)
    # Of a state's four newest draws, the newest that is valid.
    draws = face_of[np.arange(1 << 12)[:, None] >> np.arange(0, 12, 3) & 7]
    newest = draws[np.arange(len(draws)), (draws > 0).argmax(1)]
    while True:
        faces = newest.take(states & 0xFFF)
        missing = np.flatnonzero(faces == 0)
        earlier = states[missing]
        for age in range(1, clocks):
            if not len(missing):
                break
            earlier = back(earlier)
            faces[missing] = found = face_of[earlier & 7] * (age >= 4)
            missing, earlier = missing[found == 0], earlier[found == 0]
        yield faces
        states = onward(states)


def exact_hands(taps, clocks, block=1 << 16):
    """For each of the 7,776 hands, how many of the LFSR's states throw it, with four or more
    `clocks` a step."""
    counts = np.zeros(6**5)
    left = 2 ** max(taps) - 1
    blocks = steps_faces(taps, clocks, block)
    current = next(blocks)
    while left:
        following = next(blocks)
        size = min(left, block)
        draws = np.concatenate([current[:size], current[size:][:256], following[:256]])
        valid = np.flatnonzero(draws)
        faces = draws[valid].astype(np.uint16) - 1
        # A throw that starts in a step with no face is the same as one that starts in the next.
        starts = np.diff(np.minimum(valid + 1, size), prepend=0)[:-4]
        hands = sum(faces[die : len(starts) + die] * np.uint16(6**die) for die in range(5))
        counts += np.bincount(hands, starts, len(counts))
        left, current = left - size, following
    return counts.astype(np.int64)
