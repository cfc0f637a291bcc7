"""What to fit to: pairs of cards that a nearly perfect player is torn between.

An error in a card's worth costs nothing until it changes a move. So two players, each with worths
that are a little wrong at random, play the same turn with the same dice (common random
numbers). Where they end on different cards, the coach must get the difference between those right.
"""

import numpy as np

from yahtzee_hdl.coach.worths import FRACTION

from .cards import OUTCOMES, SIDES, Array, Entries, following, in_batches, pack
from .model import KEEP_ROWS, OUTCOME_ROWS, row_of, think
from .turn import KEEPS, ONE_MORE, TurnWorths

GAMES = 5000  # by the usual rules
ODD_CARDS = 1250  # for each turn, drawn evenly from all that can arise: a weak player meets them
#: Other upper targets, and the games that are played with each. At 0 the bonus is earned from the
#: start, which teaches the network what a card is worth without it.
MORE_TARGETS = {0: 60, **dict.fromkeys(range(21, 92, 7), 5)}
REPLAYS = 16  # how often each turn is played
NOISE = 0.8  # the scale of the errors, in points
LARGEST_ERROR = 40

# A player's state in a turn is a row of the gateware's table, or 256 and up for a whole hand.
_ROWS = {**KEEP_ROWS, 5: 256 + np.arange(len(KEEPS[5]))}
_WITH_ONE_MORE = np.tile(np.arange(_ROWS[5][-1] + 1), (len(SIDES), 1))
for _size in range(5):
    _WITH_ONE_MORE[:, _ROWS[_size]] = _ROWS[_size + 1][ONE_MORE[_size]]
_OUTCOME = np.zeros(256, int)
_OUTCOME[OUTCOME_ROWS] = range(len(OUTCOMES))


def play_turn(turn: TurnWorths, luck: Array) -> Array:
    """The outcomes of a turn, where ``luck`` is faces less one: by roll, die, attempt and card."""
    state = np.full(luck.shape[2:], KEEP_ROWS[0][0])
    for rolls, faces in enumerate(luck, 1):
        for face in faces:
            state = _WITH_ONE_MORE[face, state]
        move = np.take_along_axis(turn.hands[rolls], np.maximum(state - 256, 0), 0)
        state = np.where(state < 256, state, row_of(move))
    return np.asarray(_OUTCOME[state])


def dilemmas_on(
    cards: Array, entries: Entries, worth: Array, random: np.random.Generator
) -> tuple[Array, Array]:
    """Two rows of cards, from a turn on each of ``cards``, and a card that each turn led to.
    ``worth`` is the exact one."""

    def attempt(batch: Array, luck: Array) -> Array:
        after = following(batch)
        # Now and then the error is large, so that bad moves and odd cards are met too.
        error = (NOISE * random.standard_t(2, after.shape)).clip(-LARGEST_ERROR, LARGEST_ERROR)
        seen = ((worth[after] + error + LARGEST_ERROR) * (1 << FRACTION)).astype(int)
        return np.take_along_axis(after, play_turn(think(entries, batch, seen), luck), 0)

    pairs, reached = [], []
    for batch in in_batches(cards):
        luck = random.integers(len(SIDES), size=(3, 5, REPLAYS, len(batch)))
        ends = np.stack([attempt(batch, luck), attempt(batch, luck)])
        pairs.append(ends[:, ends[0] != ends[1]])
        reached.append(ends[0, 0])
    return np.concatenate(pairs, axis=1), np.concatenate(reached)


def dilemmas_in_games(
    targets: Array, entries: Entries, worth: Array, random: np.random.Generator
) -> Array:
    """Those of a game for each of ``targets``, up to its last turn, which needs no estimate."""
    pairs, cards = [], pack(0, 0, targets)
    for _ in range(12):
        found, cards = dilemmas_on(cards, entries, worth, random)
        pairs.append(found)
    return np.concatenate(pairs, axis=1)


def find_dilemmas(entries: Entries, worth: Array, random: np.random.Generator) -> Array:
    """All that a fit takes, as two rows of cards."""
    games = MORE_TARGETS | {entries.rules.upper_target: GAMES}
    targets = np.repeat([*games], [*games.values()])
    odd = np.concatenate([random.choice(cards, ODD_CARDS) for cards in entries.rounds[:-2]])
    in_games = dilemmas_in_games(targets, entries, worth, random)
    return np.concatenate([in_games, dilemmas_on(odd, entries, worth, random)[0]], axis=1)
