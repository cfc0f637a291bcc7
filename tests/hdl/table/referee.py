"""Plays a match through a `Seat`, and checks every cell against the reference model."""

from typing import NamedTuple

from tests.hdl.table.seat import COLUMNS, DOWN, FIRE, HURRY, LEFT, RIGHT, UP
from yahtzee_parts.model import scoring

LOWER = {
    "three-of-a-kind": "3 OF A KIND",
    "four-of-a-kind": "4 OF A KIND",
    "full-house": "FULL HOUSE",
    "small-straight": "SM STRAIGHT",
    "large-straight": "LG STRAIGHT",
    "yahtzee": "YAHTZEE",
    "chance": "CHANCE",
}
ORDER = (*scoring.UPPER, *LOWER)
KEEP_ALL = (True,) * 5


class Turn(NamedTuple):
    """The dice after each roll, the marks after each but a third, and the line to fill."""

    rolls: list
    keeps: list
    category: str


def stand(dice, category):
    """A turn of one roll."""
    return Turn([tuple(dice)], [KEEP_ALL], category)


def random_round(rules, rng):
    """13 turns, with five alike far more often than fair dice give."""
    card, turns = scoring.ScoreCard(rules), []
    while not card.complete:
        rolls, keeps, kept, dice = [], [], (False,) * 5, (0,) * 5
        while kept != KEEP_ALL:
            fresh = [rng.randint(1, 6)] * 5 if rng.random() < 0.3 else rng.choices(range(1, 7), k=5)
            dice = tuple(old if k else new for old, new, k in zip(dice, fresh, kept, strict=True))
            rolls.append(dice)
            if len(rolls) == 3 or scoring.is_automatic(rules, dice, card.unfilled):
                break
            kept = KEEP_ALL if rng.random() < 0.6 else tuple(rng.random() < 0.5 for _ in dice)
            keeps.append(kept)
        turns.append(Turn(rolls, keeps, rng.choice(sorted(card.allowed(dice)))))
        card.enter(dice, turns[-1].category)
    return turns


def column(card, dice=None, cursor=None):
    """One player's cells by label. With `dice`, that player is choosing."""

    def cell(category):
        if category in card.entries:
            return str(card.entries[category])
        offered = dice and category in card.allowed(dice)
        text = f"{card.points(dice, category)}?" if offered else "."
        return f">{text}" if category == cursor else text

    lower = sum(card.entries.get(category, 0) for category in LOWER) + card.yahtzee_bonus
    return {
        **{category.upper(): cell(category) for category in scoring.UPPER},
        "UPPER TOTAL": str(card.upper_sum),
        "BONUS": str(card.upper_bonus),
        **{label: cell(category) for category, label in LOWER.items()},
        **({} if card.rules == "classic" else {"YAHTZEE 100S": str(card.yahtzee_bonus)}),
        "LOWER TOTAL": str(lower),
        "GRAND TOTAL": str(card.total),
    }


class Referee:
    """`rounds[r][p]` is the 13 turns of player `p` in round `r`.

    The screen is checked before and after every turn, and unless `brisk` at each step within.
    """

    def __init__(self, seat, rules, names, rounds, brisk=False):
        self.seat, self.rules, self.rounds, self.brisk = seat, rules, rounds, brisk
        self.typed = names
        self.names = [name[:8].strip() or f"PLAYER {n}" for n, name in enumerate(names, 1)]
        self.totals = [0] * len(names)

    def play(self):
        """From the first question of the set-up to the result. Returns the totals."""
        players = range(len(self.names))
        names = "".join(name + FIRE for name in self.typed)
        self.pending = f"{len(self.names)}{FIRE}{names}{len(self.rounds)}{FIRE}"
        for round_, plans in enumerate(self.rounds, 1):
            self.round = round_
            self.cards = [scoring.ScoreCard(self.rules) for _ in players]
            for number in range(13):
                for player in players:
                    self.player = player
                    self.turn(plans[player][number])
            self.seat.type(self.pending)
            self.check_standings()
            self.pending = FIRE
        return self.totals

    def turn(self, turn):
        """`pending` holds the keys that lead to the next roll, so that it can be loaded first."""
        seat, card = self.seat, self.cards[self.player]
        kept = (False,) * 5
        for rolls, dice in enumerate(turn.rolls, 1):
            # A kept die is loaded with another face, which it must not take.
            seat.load(face % 6 + 1 if k else face for face, k in zip(dice, kept, strict=True))
            if scoring.is_automatic(self.rules, dice, card.unfilled):
                seat.type(self.pending + HURRY, until="YAHTZEE! 50")
                seat.wait(30_000)
                card.enter(dice, "yahtzee")
                self.check_turn(dice, rolls)
                self.pending = FIRE
                return
            seat.type(self.pending + HURRY)
            self.pending = ""
            if rolls < 3:
                self.check_turn(dice, rolls)
                marks = ["KEEP" if k else "ROLL" for k in kept]
                assert seat.marks == [">" + marks[0], *marks[1:]]
                kept = turn.keeps[rolls - 1]
                self.pending = "".join((RIGHT if k else LEFT) + FIRE for k in kept)

        lines = [category for category in ORDER if category in card.unfilled]
        first = next(category for category in lines if category in card.allowed(dice))
        steps = (lines.index(turn.category) - lines.index(first)) % len(lines)
        moves = DOWN * steps if 2 * steps < len(lines) else UP * (len(lines) - steps)
        if self.brisk:
            self.pending += moves + FIRE
        else:
            for keys, cursor in [(self.pending, first), (moves, turn.category)]:
                seat.type(keys)
                self.check_turn(dice, rolls, cursor)
            self.pending = FIRE
        card.enter(dice, turn.category)

    def padded(self, cells):
        return [*cells, "", ""][:3]

    def check_card(self, dice=None, cursor=None):
        seat = self.seat
        assert seat.text(0, 0, 13) == f" ROUND {self.round}/{len(self.rounds)}   "
        assert seat.columns(0) == self.padded(self.names)
        columns = [
            column(card, dice, cursor) if cursor and player == self.player else column(card)
            for player, card in enumerate(self.cards)
        ]
        assert seat.card == [(key, self.padded(c[key] for c in columns)) for key in columns[0]]

    def check_turn(self, dice, rolls, cursor=None):
        seat = self.seat
        self.check_card(dice, cursor)
        assert seat.dice == dice
        assert seat.text(20, 31).strip() == self.names[self.player]
        assert seat.text(21, 31).strip() == f"ROLL {rolls}/3"
        assert [seat.lit(0, x) for x in COLUMNS] == [p == self.player for p in range(3)]

    def check_standings(self):
        seat = self.seat
        self.check_card()
        self.totals = [t + card.total for t, card in zip(self.totals, self.cards, strict=True)]
        assert seat.text(21).startswith(" ALL ROUNDS")
        assert seat.columns(21) == self.padded(map(str, self.totals))

        leads = [total == max(self.totals) for total in self.totals]
        if self.round < len(self.rounds):
            headline, verdict = f"END OF ROUND {self.round}", ""
        elif sum(leads) > 1:
            headline, verdict = "THE MATCH IS A TIE", "TIE"
        else:
            headline, verdict = f"THE WINNER IS {self.names[leads.index(True)]}", "WINNER"
        assert seat.text(19).strip() == headline
        assert seat.columns(22) == self.padded(verdict if lead else "" for lead in leads)
