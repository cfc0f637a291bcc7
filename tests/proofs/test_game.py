"""What the handheld's game does for every sequence of presses, timeouts, faces and resets.

The timers' expiries, the ticks, the dice source and the coach's advice are all free, so nothing
here depends on the clock or on the coach. test_handheld.py proves the two assumptions of the real
surroundings.
"""

import pytest
from amaranth import Cat, Mux, Signal

from tests.proofs.faults import Fault, unnoticed
from tests.proofs.prover import Proof
from yahtzee_hdl import Card, Category, HouseRules, Roller, Scorer
from yahtzee_hdl.handheld.control import Control, State
from yahtzee_hdl.handheld.game import HandheldGame
from yahtzee_sim.check.scoring import RULE_SETS
from yahtzee_sim.check.specification import Specification, is_face, mask

pytestmark = pytest.mark.slow


class GameProof(Proof):
    """Claims whose names begin with "lemma" are there to make the others inductive."""

    def __init__(self, rules, coach=False):
        game = HandheldGame(HouseRules.of(rules), Scorer(rules=rules), coach=coach)
        super().__init__(game)
        self.rules, self.coach = rules, coach
        self.control, self.roller, self.card = game.control, game.roller, game.card
        self.status = status = game.status

        self.assume(~game.buttons.pressed.as_value().any() | game.ticks.step & game.buttons.ready)
        self.assume(~game.source.valid | is_face(game.source.face))

        # What happens in this clock, and whether the clock before belongs to the same game.
        self.acts = game.ticks.step & ~game.timeouts.expired.sleep & ~game.new_game
        self.rolls = self.acts & self.roller.start
        self.enters = self.acts & self.card.enter
        self.same_game = self.past(~game.new_game)

        self.category = self.card.category.as_value()
        self.seeking = self.within(State.SEEK_LEFT, State.SEEK_RIGHT)
        self.consulting = self.within(State.ASKING, State.THINKING)
        self.at_rest = (
            self.seeking | self.consulting | self.within(State.ROLLED, State.SCORING, State.FIFTY)
        )
        self.entries = self.tally(4, self.enters)
        self.has_fifty = self.tally(1, self.enters & (self.card.points == 50))
        self.spec = Specification(
            self.m,
            rules,
            dice=list(status.dice),
            category=self.category,
            unfilled=status.unfilled,
            has_fifty=self.has_fifty,
        )

        self.states()
        self.three_rolls()
        self.dice()
        self.categories()
        self.arrow()
        self.totals()
        self.ending()
        self.sleep()
        if coach:
            self.hint()

    def within(self, *states):
        return self.control.state.as_value().matches(*states)

    def unchanged(self, value):
        return value == self.past(value)

    def tally(self, width, amount, clear=0):
        """The proof's own sum of `amount` over this game."""
        count = Signal(width, name="tally")
        self.m.d.sync += count.eq(Mux(self.design.new_game | clear, 0, count + amount))
        return count

    def states(self):
        states = set(State) - (set() if self.coach else {State.ASKING, State.THINKING})
        self.claim("the FSM has no illegal state", self.within(*sorted(states, key=str)))
        for state in State:
            if state in states and (state is not State.FIFTY or self.rules == "handheld"):
                self.cover(state.name, self.within(state))
        if self.rules != "handheld":
            self.claim("nothing is entered unasked", ~self.within(State.FIFTY))

    def three_rolls(self):
        used = self.tally(3, self.rolls, clear=self.enters)
        marks = self.status.rolls
        self.claim("never a fourth roll", used < 3, when=self.rolls)
        self.cover(
            "ROLL after the third roll",
            (used == 3) & self.design.buttons.pressed.roll & self.at_rest,
        )
        self.claim("the marks count the rolls", Mux(self.within(State.ENTERED), 0, marks) == used)
        self.claim(
            "a turn begins with no roll and no hold",
            (marks == 0) & (self.status.held == 0),
            when=self.within(State.TURN_START, State.GAME_OVER),
        )
        self.claim("lemma: a turn has had a roll", marks != 0, when=self.at_rest | self.tumbling)
        self.claim("lemma: a roll is left", marks != 3, when=self.within(State.ROLLED))

    @property
    def tumbling(self):
        return self.within(State.TUMBLING)

    def dice(self):
        dice, held, rolling = self.status.dice, self.status.held, self.roller.rolling
        position, shaking = self.roller.source.position, self.roller.tumbling
        drawn = self.same_game & self.past(self.acts & rolling & self.design.source.valid)

        for index, die in enumerate(dice):
            self.claim(
                f"die {index + 1} never changes while held",
                self.unchanged(die),
                when=self.same_game & self.past(held[index]),
            )
            passed = drawn & self.past(held[index] & position[index])
            self.cover(f"a throw passes over die {index + 1}", passed)
            landed = rolling & ~shaking & position[index + 1 :].any()
            self.claim(
                f"die {index + 1} is 1 to 6 once it is rolled",
                is_face(die),
                when=self.at_rest | self.tumbling & ~rolling | held[index] | landed,
            )
        self.claim("no die is ever 7", Cat(die != 7 for die in dice).all())
        self.claim(
            "dice change only in a roll",
            self.unchanged(dice.as_value()),
            when=self.same_game & ~self.past(self.tumbling),
        )
        self.claim(
            "holds do not change in a roll",
            self.unchanged(held),
            when=self.same_game & self.past(self.tumbling),
        )
        self.claim("lemma: only a tumble rolls", self.tumbling, when=rolling)
        self.claim("lemma: a roller at rest", ~shaking & (position == 0), when=~rolling)
        self.claim("lemma: one die at a time", position & (position - 1) == 0)

    def categories(self):
        unfilled, spec = self.status.unfilled, self.spec
        entered = Mux(self.enters, 1 << self.category, 0)
        self.claim("a category is filled once", (unfilled & entered).any(), when=self.enters)
        self.claim(
            "a category is filled only where the rules allow",
            spec.allowed.bit_select(self.category, 1) & self.at_rest,
            when=self.enters,
        )
        self.claim(
            "an entry fills its category, and nothing else does",
            unfilled == self.past(unfilled & ~entered),
            when=self.same_game,
        )
        self.claim("some category is allowed after a roll", spec.allowed.any(), when=self.at_rest)
        self.claim("the card knows of a 50", self.card.has_fifty == self.has_fifty)
        self.claim(
            "lemma: a 50 fills YAHTZEE", unfilled & mask("yahtzee") == 0, when=self.has_fifty
        )
        self.claim(
            "the automatic 50 comes exactly when it is due",
            self.within(State.FIFTY) == spec.automatic,
            when=self.at_rest,
        )

    def arrow(self):
        arrow = self.status.arrow.as_value()
        allowed = self.spec.allowed.bit_select(arrow, 1)
        self.claim("the arrow is at a category", arrow < 13)
        self.claim("the arrow flashes only where allowed", allowed, when=self.status.prompts.arrow)
        self.claim(
            "the arrow rests at an open category",
            self.status.unfilled.bit_select(arrow, 1),
            when=self.consulting
            | self.within(State.TURN_START, State.TUMBLING, State.ROLLED, State.FIFTY),
        )
        # Some category is allowed, so this ends a search within 13 steps.
        leftward = self.within(State.SEEK_LEFT)
        onward = Mux(leftward, Mux(arrow == 0, 12, arrow - 1), Mux(arrow == 12, 0, arrow + 1))
        self.claim(
            "the arrow steps on until it is allowed",
            Mux(
                self.past(allowed),
                self.within(State.SCORING) & self.unchanged(arrow),
                self.unchanged(self.control.state.as_value()) & (arrow == self.past(onward)),
            ),
            when=self.past(self.acts & self.seeking),
        )

    def totals(self):
        card, spec, status = self.card, self.spec, self.status
        self.claim(
            "the roll value is what the rules give",
            status.roll_value == spec.points,
            when=self.within(State.SCORING, State.FIFTY),
        )
        self.claim(
            "an entry is worth what the rules give",
            (card.points == spec.points) & (card.hundred == spec.bonus),
            when=self.enters,
        )
        self.claim("one entry is counted before the next", ~card.counting, when=self.at_rest)
        if self.rules != "classic":
            self.cover("the Yahtzee bonus", self.enters & card.hundred)
            self.cover("a Joker", self.enters & status.prompts.joker)

    def ending(self):
        status, entries = self.status, self.entries
        self.claim("lemma: the entries are the filled categories", entries == sum(~status.unfilled))
        self.claim(
            "the game ends with exactly the 13th entry",
            status.prompts.game_over == (entries == 13),
            when=~self.within(State.ENTERED),
        )
        self.claim(
            "the 13th entry ends the game at the next step",
            status.prompts.game_over,
            when=self.past(self.acts & (entries == 13)),
        )

        best, before = status.high_score, self.past(status.high_score)
        self.claim("the high score falls only by reset", best >= before)
        self.claim(
            "only a finished game raises the high score",
            self.past(entries == 13) & (best == self.past(status.score)),
            when=best != before,
        )
        self.claim(
            "a new game loses no high score",
            ~self.past(self.card.counting) & (best >= self.past(status.score)),
            when=self.past(self.design.new_game & (entries == 13)),
        )

    def sleep(self):
        game, status = self.design, self.status
        state = Cat(*map(self.registers, ["control", "roller", "card"]), status.high_score)
        self.claim(
            "sleep changes no game state",
            self.unchanged(state),
            when=self.past(game.timeouts.expired.sleep),
        )
        self.cover(
            "ROLL in a sleeping turn",
            game.timeouts.expired.sleep & game.buttons.pressed.roll & self.at_rest,
        )
        self.claim(
            "only ON and ROLL wake it",
            game.timeouts.restart.sleep
            == (game.buttons.pressed.roll | game.buttons.pressed.new_game),
            when=game.timeouts.expired.sleep,
        )
        shown = Cat(status[name] for name, _ in status.shape().as_shape() if name != "asleep")
        self.claim(
            "the status changes only on a step",
            self.unchanged(shown),
            when=self.past(~game.ticks.step),
        )

    def hint(self):
        coach, status, past = self.design.coach, self.status, self.past
        question = Cat(coach.unfilled, coach.upper, coach.has_fifty, coach.dice, coach.rolls)
        game = Cat(status.unfilled, self.card.upper, self.has_fifty, status.dice, status.rolls)
        self.claim("the coach is asked about this game", question == game, when=self.consulting)
        self.claim("start lasts a clock", ~coach.start, when=past(coach.start))
        self.claim(
            "the question stands until it is answered",
            self.within(State.THINKING) & self.unchanged(question),
            when=past(coach.start | self.within(State.THINKING) & ~coach.done),
        )
        self.claim(
            "a hint neither rolls nor enters", ~self.rolls & ~self.enters, when=self.consulting
        )

        answered = self.acts & self.within(State.THINKING) & coach.done
        reroll = (status.rolls < 3) & (coach.keep != 0b11111)
        category = coach.category.as_value()
        self.claim(
            "advice to roll sets the holds",
            self.within(State.ROLLED) & (status.held == past(coach.keep)),
            when=past(answered & reroll),
        )
        self.claim(
            "advice to enter moves the arrow",
            self.seeking
            & (status.arrow.as_value() == past(category))
            & self.unchanged(status.held),
            when=past(answered & ~reroll & (category < 13)),
        )
        self.cover("advice that is no category", answered & ~reroll & (category >= 13))

    async def witness(self, ctx):
        """A whole game of sixes that reaches every cover."""
        game = self.design

        async def press(**buttons):
            ctx.set(game.buttons.pressed, buttons)
            await ctx.tick()
            ctx.set(game.buttons.pressed, {})
            for _ in range(200):
                if not ctx.get(self.status.busy):
                    break
                await ctx.tick()

        await ctx.tick()
        for port, value in [
            (game.ticks.step, 1),
            (game.timeouts.expired.tumble, 1),
            (game.source.valid, 1),
        ]:
            ctx.set(game.source.face, 1)
            ctx.set(port, value)

        await press(roll=1)  # under the handheld's rules, this is the automatic 50
        if self.rules != "handheld":
            for button in ("left", "left", "select"):
                await press(**{button: 1})
        await press(roll=1)
        if self.coach:
            ctx.set(game.coach.done, 1)
            for keep, category in [(0b11111, 15), (0b11111, 0), (0, 0)]:
                ctx.set(game.coach.keep, keep)
                ctx.set(game.coach.category.as_value(), category)
                await press(hint=1)
        ctx.set(game.timeouts.expired.sleep, 1)
        await press(roll=1)
        ctx.set(game.timeouts.expired.sleep, 0)
        for buttons in [{"hold": 0b00011}, {"roll": 1}, {"hold": 0b11111}, {"roll": 1}]:
            await press(**buttons)
        for button in ("roll", "left", "select", *("roll", "select", "select") * 11):
            await press(**{button: 1})
        ctx.set(game.buttons.down.new_game, 1)
        ctx.set(game.timeouts.expired.new_game, 1)
        await ctx.tick().repeat(2)


@pytest.mark.parametrize("coach", [False, True])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_game(rules, coach):
    proof = GameProof(rules, coach)
    proof.prove(depth=1)
    proof.reach(witness=proof.witness)


def fourth_roll(m, control):
    with m.If(control.prompts.enter_score & control.pressed.roll):
        m.d.comb += control.roll.eq(1)


def held_die_rolls(m, roller):
    with m.If(roller.source.valid & roller.source.position[4] & (roller.held == 0b10101)):
        m.d.sync += roller.dice[4].eq(roller.source.face)


def invalid_face_taken(m, roller):
    with m.If(roller.source.position[0] & ~roller.held[0]):
        m.d.sync += roller.dice[0].eq(roller.source.face)


def open_passes_for_allowed(m, game):
    m.d.comb += game.control.allowed.eq(game.scorer.open)


def chance_stays_open(m, card):
    m.d.comb += card.unfilled[Category.CHANCE.value].eq(1)


def ends_without_aces(m, card):
    m.d.comb += card.full.eq(card.unfilled[1:] == 0)


def high_score_hidden(m, game):
    with m.If(game.status.score == 0x100):
        m.d.comb += game.status.high_score.eq(0)


def new_game_while_asleep(m, game):
    with m.If(game.ticks.step & game.timeouts.expired.sleep & game.buttons.pressed.new_game):
        m.d.comb += game.new_game.eq(1)


def advice_taken_on_trust(m, control):
    with m.If((control.state == State.THINKING) & control.answered & control.best_keep.all()):
        m.d.sync += control.state.eq(State.SCORING)


def new_game_while_thinking(m, game):
    with m.If(game.ticks.step & game.timeouts.expired.new_game):
        m.d.comb += game.new_game.eq(1)


FAULTS = [
    Fault(Control, fourth_roll, "never a fourth roll"),
    Fault(Roller, held_die_rolls, "die 5 never changes while held"),
    Fault(Roller, invalid_face_taken, "no die is ever 7"),
    Fault(HandheldGame, open_passes_for_allowed, "the arrow flashes only where allowed"),
    Fault(Card, chance_stays_open, "an entry fills its category, and nothing else does"),
    Fault(Card, ends_without_aces, "the game ends with exactly the 13th entry"),
    Fault(HandheldGame, high_score_hidden, "the high score falls only by reset"),
    Fault(HandheldGame, new_game_while_asleep, "sleep changes no game state"),
    Fault(Control, advice_taken_on_trust, "the arrow flashes only where allowed"),
    Fault(HandheldGame, new_game_while_thinking, "the question stands until it is answered"),
]


def test_each_fault_breaks_its_claim(monkeypatch):
    assert unnoticed(monkeypatch, lambda: GameProof("handheld", coach=True), FAULTS) == []
