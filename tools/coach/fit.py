"""Fitting the network and its corrections to the dilemmas, by least squares.

A network with too many terms is fitted by Levenberg-Marquardt, and the terms that it misses least
are dropped, a few at a time, until the rest fit the ROM. The corrections are linear, so they are
solved for at every step. Last, they are rounded, and the network makes up for that.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import sparse

from yahtzee_hdl.coach.weights import CORRECTION, INPUTS, MOST_TERMS, WEIGHT_FRACTION, Unit, Weights

from .cards import Array, rounds
from .model import correction_index, inputs

UNITS = 18
CORRECTIONS = 64 * 32
DECAY = 1e-6  # the price of a weight, squared
CORRECTION_DECAY = 1e-5
LIMIT = 1 << CORRECTION.width - 1  # a correction is fitted as -LIMIT to LIMIT - 1
SIGNS = np.resize(np.float32([1, -1]), UNITS)


class Trial(NamedTuple):
    weights: Array  # by input and unit
    corrections: Array
    active: Array  # by card and unit
    pull: Array  # by card: half the gradient of the error
    error: float  # the mean square, over the dilemmas
    cost: float  # with the decay


class Fit:
    """The state of a fit. ``used`` marks the weights that are terms."""

    def __init__(self, pairs: Array, worth: Array, weights: Array) -> None:
        cards, ends = np.unique(pairs, return_inverse=True)
        first, second = (_one_hot(end, len(cards)) for end in ends.reshape(pairs.shape))
        # For errors e by card, e @ laplacian @ e is the mean square of the pairs' differences.
        self.laplacian = (
            (first - second).T @ (first - second) / np.float32(pairs.shape[1])
        ).tocsr()
        self.inputs = np.column_stack([inputs(cards), np.ones(len(cards), np.float32)])
        self.target = worth[cards]
        self.index = correction_index(cards)
        self.by_correction = (_one_hot(self.index, CORRECTIONS).T @ self.laplacian).tocsr()
        self.stiffness = (self.by_correction @ _one_hot(self.index, CORRECTIONS)).toarray()
        self.inverse = np.linalg.inv(self.stiffness + CORRECTION_DECAY * np.eye(CORRECTIONS))
        self.fixed: Array | None = None  # the corrections, once they are rounded
        self.used = np.ones(weights.shape, bool)
        self.damping = 0.1
        self.now = self.trial(weights)

    def trial(self, weights: Array) -> Trial:
        weights = (weights * self.used).astype(np.float32)
        sums = self.inputs @ weights
        miss = np.maximum(sums, 0) @ SIGNS - self.target
        free = self.fixed is None
        corrections = -self.inverse @ (self.by_correction @ miss) if free else self.fixed
        miss += corrections[self.index]
        pull = self.laplacian @ miss
        error = float(miss.astype(float) @ pull)
        decay = DECAY * (weights**2).sum() + CORRECTION_DECAY * (corrections**2).sum()
        return Trial(weights, corrections, sums > 0, pull, error, error + decay)

    def curvature(self) -> Array:
        """The Gauss-Newton matrix of the weights in use."""
        rows, units = np.nonzero(self.used)
        jacobian = self.inputs.take(rows, 1) * (self.now.active * SIGNS).take(units, 1)
        matrix = (jacobian.T @ (self.laplacian @ jacobian)).astype(float)
        if self.fixed is None:
            shared = self.by_correction @ jacobian
            matrix -= shared.T @ self.inverse @ shared
        return np.asarray(matrix + DECAY * np.eye(len(rows)))

    def descend(self, times: int) -> None:
        """The curvature is what takes time, so each one serves for several steps."""
        for _ in range(times):
            curvature = self.curvature()
            for _ in range(6):
                now = self.now
                slope = (
                    self.inputs.T @ (now.active * SIGNS * now.pull[:, None]) + DECAY * now.weights
                )
                damped = curvature + self.damping * np.eye(len(curvature))
                weights = now.weights.copy()
                weights[self.used] -= np.linalg.solve(damped, slope[self.used])
                trial = self.trial(weights)
                self.now = min(now, trial, key=lambda t: t.cost)
                self.damping = max(self.damping * (0.5 if self.now is trial else 3), 1e-6)

    def prune(self, terms: int) -> None:
        """Optimal Brain Surgeon: drop, one by one, the weights that others can make up for."""
        inverse = np.linalg.inv(self.curvature() + 1e-5 * np.eye(self.used.sum()))
        rows, _ = np.nonzero(self.used)
        values, kept = self.now.weights[self.used].astype(float), np.ones(len(rows), bool)
        while kept.sum() > terms:
            candidates = np.flatnonzero(kept & (rows < len(INPUTS)))
            drop = candidates[np.argmin(values[candidates] ** 2 / inverse.diagonal()[candidates])]
            share = inverse[drop] / inverse[drop, drop]
            values -= values[drop] * share
            inverse -= np.outer(inverse[drop], share)
            kept[drop] = False
        weights = self.now.weights.copy()
        weights[self.used] = values
        self.used[self.used.copy()] = kept
        self.now = self.trial(weights)

    def round_corrections(self) -> None:
        """Each in turn takes the whole number that suits the others best."""
        corrections = self.now.corrections.copy()
        pull = np.bincount(self.index, self.now.pull, CORRECTIONS) + CORRECTION_DECAY * corrections
        stiffness = self.stiffness + CORRECTION_DECAY * np.eye(CORRECTIONS)
        for _ in range(4):
            for n in np.argsort(-stiffness.diagonal(), kind="stable"):
                best = np.clip(round(corrections[n] - pull[n] / stiffness[n, n]), -LIMIT, LIMIT - 1)
                pull += stiffness[n] * (best - corrections[n])
                corrections[n] = best
        self.fixed = corrections
        self.now = self.trial(self.now.weights)

    def result(self) -> Weights:
        """In the gateware's form. One more unit, a bias alone, lifts every worth above 0."""
        rounded = np.round(self.now.weights * (1 << WEIGHT_FRACTION))
        weights, biases = rounded[:-1], rounded[-1]
        lowest = min((np.maximum(inputs(c) @ weights + biases, 0) @ SIGNS).min() for c in rounds())
        units = [
            Unit(
                int(sign),
                int(sign * bias),
                {i: int(sign * w) for i, w in zip(INPUTS, column, strict=True) if w},
            )
            for sign, bias, column in zip(SIGNS, biases, weights.T, strict=True)
        ]
        units.append(Unit(1 if lowest < 0 else -1, -int(lowest), {}))
        return Weights(units, (self.now.corrections + LIMIT).astype(int).tolist())


def _one_hot(index: Array, width: int) -> sparse.csr_array:
    ones = np.ones(len(index), np.float32)
    return sparse.csr_array((ones, (np.arange(len(index)), index)), shape=(len(index), width))


def _first_guess(random: np.random.Generator) -> Array:
    """At random, but each unit starts out seeing the upper sum only as its distance from par."""
    weights = random.normal(0, 0.7, (len(INPUTS) + 1, UNITS))
    slope = random.normal(0, 0.1, UNITS)
    weights[:6] += np.outer(3 * np.arange(1, 7), slope)
    first_bit = INPUTS.index("upper-1")
    weights[first_bit : first_bit + 6] = np.outer(1 << np.arange(6), slope)
    weights[-1] -= weights[:-1].sum(0) / 2  # about half the inputs are 1
    return weights


def fit(
    pairs: Array, worth: Array, random: np.random.Generator, report: Callable[[str], None]
) -> Weights:
    state = Fit(pairs, worth, _first_guess(random))
    state.descend(12)
    # The ROM also holds the lifting unit, and a term that ends the last.
    for terms in np.linspace(state.used.sum(), MOST_TERMS - 2, 5).round()[1:]:
        report(f"{state.used.sum()} terms: mean square error {state.now.error:.3f}")
        state.prune(terms)
        state.descend(3)
    report(f"{state.used.sum()} terms: mean square error {state.now.error:.3f}")
    for _ in range(4):
        state.round_corrections()
        state.descend(1)
    report(f"rounded: mean square error {state.now.error:.3f}")
    return state.result()
