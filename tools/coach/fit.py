"""Fitting the network and its corrections to the dilemmas, by least squares.

A network with too many terms is fitted by Levenberg-Marquardt, and the terms that it misses least
are dropped, a few at a time, until the rest fit the ROM. The corrections are linear, so they are
solved for at every step. Last, they are rounded, and the network makes up for that.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from yahtzee_hdl import HouseRules
from yahtzee_hdl.coach.weights import (
    INPUTS,
    LEVELS,
    MOST_TERMS,
    NEED_BITS,
    WEIGHT,
    WEIGHT_FRACTION,
    Unit,
    Weights,
)

from .cards import Array, bonus_at_stake, has_bonus, pack
from .model import correction_index, inputs

POINTS_UNITS, BONUS_UNITS = 9, 9
UNITS = POINTS_UNITS + BONUS_UNITS
SIGNS = np.resize(np.array([1, -1], np.float32), UNITS)
DECAY = 1e-6  # the price of a weight, squared
SPARE_TERMS = 3  # for the lifting unit, the end of the last, and biases that take two terms

HEADROOM = 40  # points; the estimate of a hopeless bonus may be below 0

CORRECTIONS = 64 * 32
CORRECTION_DECAY = 1e-5
LEVEL_POINTS = np.array(LEVELS) / (1 << WEIGHT_FRACTION)

#: The fit sees each bit as -1/2 or 1/2, which suits it better, but for the need's highest,
#: which is seldom 1. The last input, 1, gives the bias.
ONE, NEED = INPUTS.index("one"), INPUTS.index("need-1")
CENTRE = np.array([0.5] * (ONE - 1) + [0, 0], np.float32)


class Trial(NamedTuple):
    weights: Array  # by input and unit
    corrections: Array
    slopes: Array  # by card and unit: the sign, where the unit counts
    delta: Array  # by card: half the gradient of the error
    error: float  # the mean square, over the dilemmas
    cost: float  # with the decay


class Fit:
    """The state of a fit. ``used`` marks the weights that are terms."""

    def __init__(self, pairs: Array, worth: Array, weights: Array) -> None:
        cards, ends = np.unique(pairs, return_inverse=True)
        self.inputs = inputs(cards) - CENTRE
        self.target = worth[cards] - np.float32(HouseRules().upper_bonus) * has_bonus(cards)

        # The bonus's units and the corrections count only while the bonus is at stake.
        at_stake = bonus_at_stake(cards)[:, None]
        self.signs = SIGNS * (at_stake | (np.arange(UNITS) < POINTS_UNITS))
        self.corrected = _one_hot(correction_index(cards), CORRECTIONS).multiply(at_stake).tocsr()

        # For misses m by card, m @ laplacian @ m is the mean square of the pairs' differences.
        first, second = (_one_hot(end, len(cards)) for end in ends.reshape(pairs.shape))
        difference = first - second
        self.laplacian = (difference.T @ difference).tocsr() * np.float32(1 / pairs.shape[1])
        self.coupling = (self.corrected.T @ self.laplacian).tocsr()
        self.gram = self.coupling @ self.corrected + CORRECTION_DECAY * np.eye(CORRECTIONS)
        self.inverse = np.linalg.inv(self.gram).astype(np.float32)

        self.rounded: Array | None = None  # the corrections, once they are
        self.used = np.ones(weights.shape, bool)
        self.used[NEED:ONE, :POINTS_UNITS] = False
        self.damping = 0.1
        self.now = self.trial(weights)

    def trial(self, weights: Array) -> Trial:
        weights = (weights * self.used).astype(np.float32)
        sums = self.inputs @ weights
        slopes = (sums > 0) * self.signs
        miss = np.einsum("cu,cu->c", sums, slopes) - self.target
        corrections = self.rounded
        if corrections is None:
            corrections = -(self.inverse @ (self.coupling @ miss))
        miss += self.corrected @ corrections
        delta = self.laplacian @ miss
        error = float(miss.astype(float) @ delta)
        decay = DECAY * (weights**2).sum() + CORRECTION_DECAY * (corrections**2).sum()
        return Trial(weights, corrections, slopes, delta, error, error + float(decay))

    def curvature(self) -> Array:
        """The Gauss-Newton matrix of the weights in use."""
        rows, units = np.nonzero(self.used)
        jacobian = self.inputs.take(rows, 1)
        jacobian *= self.now.slopes.take(units, 1)
        product = self.laplacian @ jacobian
        matrix = jacobian.T @ product
        if self.rounded is None:
            shared = self.corrected.T @ product
            matrix -= shared.T @ self.inverse @ shared
        return np.asarray(matrix + DECAY * np.eye(len(rows)))

    def descend(self, times: int) -> None:
        """The curvature is what takes time, so each one serves for several steps."""
        for _ in range(times):
            curvature = self.curvature()
            for _ in range(6):
                weights = self.now.weights.copy()
                gradient = self.inputs.T @ (self.now.slopes * self.now.delta[:, None])
                gradient += DECAY * weights
                damped = curvature + self.damping * np.eye(len(curvature))
                weights[self.used] -= np.linalg.solve(damped, gradient[self.used])
                trial = self.trial(weights)
                if trial.cost < self.now.cost:
                    self.now, self.damping = trial, max(self.damping / 2, 1e-6)
                else:
                    self.damping *= 3

    def prune(self, terms: int) -> None:
        """The curvature holds only for small steps, so try several dampings, and take the best."""
        curvature = self.curvature()
        identity = np.eye(len(curvature))
        tried = (self._pruned(terms, curvature + each * identity) for each in (1e-5, 1e-4, 1e-3))
        weights = min(tried, key=lambda weights: self.trial(weights).cost)
        self.used = weights != 0
        self.now = self.trial(weights)

    def _pruned(self, terms: int, curvature: Array) -> Array:
        """Optimal Brain Surgeon: drop, one by one, the weights that others can make up for."""
        inverse = np.linalg.inv(curvature)
        rows, _ = np.nonzero(self.used)
        values, kept = self.now.weights[self.used].astype(float), np.ones(len(rows), bool)
        while kept.sum() > terms:
            candidates = np.flatnonzero(kept & (rows != ONE))
            drop = candidates[np.argmin(values[candidates] ** 2 / inverse.diagonal()[candidates])]
            share = inverse[drop] / inverse[drop, drop]
            values -= values[drop] * share
            inverse -= np.outer(inverse[drop], share)
            kept[drop] = False
        weights = self.now.weights.copy()
        weights[self.used] = values * kept
        return weights

    def round_corrections(self) -> None:
        """Each in turn takes the level that suits the others best."""
        corrections = self.now.corrections.copy()
        delta = self.corrected.T @ self.now.delta + CORRECTION_DECAY * corrections
        for _ in range(4):
            for n in np.argsort(-self.gram.diagonal(), kind="stable"):
                ideal = corrections[n] - delta[n] / self.gram[n, n]
                best = LEVEL_POINTS[abs(LEVEL_POINTS - ideal).argmin()]
                delta += self.gram[n] * (best - corrections[n])
                corrections[n] = best
        self.rounded = corrections
        self.now = self.trial(self.now.weights)

    def result(self) -> Weights:
        """In the gateware's form. One more unit, a bias alone, keeps every worth above 0."""
        scaled = self.now.weights * (1 << WEIGHT_FRACTION)
        weights = np.round(scaled)
        weights[ONE] = np.round(scaled[ONE] - CENTRE @ weights)
        columns = zip(SIGNS, weights.T, strict=True)
        units = [_unit(int(sign), sign * column) for sign, column in columns]
        cards = pack(*np.divmod(np.arange(1 << 14), 2), 0)
        points = np.maximum(inputs(cards) @ weights, 0)[:, :POINTS_UNITS] @ SIGNS[:POINTS_UNITS]
        lift = (HEADROOM << WEIGHT_FRACTION) - points.min()
        lifting = _unit(1 if lift > 0 else -1, np.array([0] * ONE + [lift]))
        corrections = np.searchsorted(LEVEL_POINTS, self.now.corrections).tolist()
        return Weights([*units[:POINTS_UNITS], lifting], units[POINTS_UNITS:], corrections)


def _unit(sign: int, column: Array) -> Unit:
    weights = dict(zip(INPUTS, column.astype(int).tolist(), strict=True))
    most = (1 << WEIGHT.width - 1) - 1
    bias = min(max(weights["one"], -most), most)
    weights["one"] -= bias
    return Unit(int(sign), bias, {name: weight for name, weight in weights.items() if weight})


def _one_hot(index: Array, width: int) -> sparse.csr_array:
    ones = np.ones(len(index), np.float32)
    return sparse.csr_array((ones, (np.arange(len(index)), index)), shape=(len(index), width))


def _first_guess(random: np.random.Generator) -> Array:
    """At random, but each unit starts out seeing the need only as its distance from par."""
    weights = random.normal(0, 0.7, (len(INPUTS), UNITS))
    slope = random.normal(0, 0.1, UNITS) * (np.arange(UNITS) >= POINTS_UNITS)
    weights[:6] += np.outer(3 * np.arange(1, 7), slope)
    weights[NEED:ONE] = -np.outer(1 << np.arange(NEED_BITS), slope)
    return weights


def fit(pairs: Array, worth: Array, random: np.random.Generator) -> Weights:
    """``pairs`` is two rows of cards, and ``worth`` is by card."""
    state = Fit(pairs, worth, _first_guess(random))
    state.descend(10)
    for terms in np.linspace(state.used.sum(), MOST_TERMS - SPARE_TERMS, 8).round()[1:]:
        state.prune(terms)
        state.descend(3)
        print(f"{state.used.sum()} terms: mean square error {state.now.error:.3f}")
    for _ in range(4):
        state.round_corrections()
        state.descend(1)
    print(f"rounded: mean square error {state.now.error:.3f}")
    return state.result()
