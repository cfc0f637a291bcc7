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
from yahtzee_hdl.dice import FaceHolder
from yahtzee_hdl.handheld.control import STATES, Control
from yahtzee_hdl.handheld.datapath import Datapath, Pace
from yahtzee_hdl.handheld.game import HandheldGame
from yahtzee_hdl.handheld.hint import Hint
from yahtzee_parts.check.specification import Specification, is_face, mask
from yahtzee_parts.model.scoring import RULE_SETS

pytestmark = pytest.mark.slow


class GameProof(Proof):
    """Claims whose names begin with "lemma" are there to make the others inductive."""

    def __init__(self, rules, coach=False):
        game = HandheldGame(HouseRules.of(rules), Scorer(rules=rules), Control(), coach=coach)
        super().__init__(game)
        self.rules, self.coach = rules, coach
        self.control, self.pace = game.control, game.datapath.pace
        self.roller, self.card = game.datapath.roller, game.datapath.card
        self.status = status = game.status

        self.assume(~game.buttons.pressed.as_value().any() | game.ticks.step & game.buttons.ready)
        self.assume(~game.source.valid | is_face(game.source.face))

        # What happens in this clock, and whether the clock before belongs to the same game.
        self.acts = game.ticks.step & ~game.timeouts.expired.sleep & ~game.new_game
        self.rolls = self.acts & self.roller.start
        self.enters = self.acts & self.card.enter
        self.same_game = self.past(~game.new_game)

        self.category = self.card.category.as_value()
        self.seeking = self.within("SEEK_LEFT", "SEEK_RIGHT")
        self.landed = self.tumbling & ~self.roller.rolling
        self.at_rest = self.seeking | self.landed | self.within("ROLLED", "SCORING")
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
        return self.control.state.matches(*map(STATES.index, states))

    def unchanged(self, value):
        return value == self.past(value)

    def tally(self, width, amount, clear=0):
        """The proof's own sum of `amount` over this game."""
        count = Signal(width, name="tally")
        self.m.d.sync += count.eq(Mux(self.design.new_game | clear, 0, count + amount))
        return count

    def states(self):
        for state in STATES:  # they take all eight codes, so none is illegal
            self.cover(state, self.within(state))
        stalled, entered = self.pace == Pace.STALLED, self.pace == Pace.ENTERED
        self.claim(
            "lemma: only the automatic 50 stalls", ~stalled | self.landed & self.control.enter
        )
        self.claim(
            "the control gets a press only when it is ready",
            self.control.ready & ~self.control.busy,
            when=self.control.press_select,
        )
        self.claim("lemma: the step after an entry", self.within("ENTERED"), when=entered)
        if self.rules != "handheld":
            self.claim("nothing is entered unasked", self.control.press_select, when=self.enters)

    def three_rolls(self):
        used = self.tally(3, self.rolls, clear=self.enters)
        marks = self.status.rolls
        self.claim("never a fourth roll", used < 3, when=self.rolls)
        self.cover(
            "ROLL after the third roll",
            (used == 3) & self.design.buttons.pressed.roll & self.at_rest,
        )
        self.claim("the marks count the rolls", marks == used)
        self.claim(
            "a turn begins with no roll and no hold",
            (marks == 0) & (self.status.held == 0),
            when=self.within("TURN_START", "ENTERED", "GAME_OVER"),
        )
        self.claim("lemma: a turn has had a roll", marks != 0, when=self.at_rest | self.tumbling)
        self.claim("lemma: a roll is left", marks != 3, when=self.within("ROLLED"))

    @property
    def tumbling(self):
        return self.within("TUMBLING")

    def dice(self):
        dice, held, rolling = self.status.dice, self.status.held, self.roller.rolling
        position, shaking = self.roller.position, self.roller.tumbling
        drawn = self.same_game & self.past(self.acts & rolling & self.roller.source.valid)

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
                when=self.at_rest | held[index] | landed,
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
            when=self.same_game & self.past(rolling),
        )
        self.claim("lemma: only a tumble rolls", self.tumbling, when=rolling)
        self.claim("lemma: the holder has a face, or none", self.find("holder.held") != 7)
        self.claim("lemma: the last throw waits", ~self.card.counting, when=rolling & ~shaking)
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
            (self.landed & self.control.enter) == spec.automatic,
            when=self.at_rest,
        )
        self.claim("lemma: it is due only after a roll", self.tumbling | ~self.find("automatic"))

    def arrow(self):
        arrow = self.status.arrow.as_value()
        allowed = self.spec.allowed.bit_select(arrow, 1)
        self.claim("the arrow is at a category", arrow < 13)
        self.claim(
            "the arrow flashes only where allowed",
            allowed,
            when=self.within("SCORING") | self.status.prompts.arrow & ~self.status.busy,
        )
        self.claim(
            "the arrow rests at an open category",
            self.status.unfilled.bit_select(arrow, 1),
            when=self.within("TURN_START", "TUMBLING", "ROLLED"),
        )
        # Some category is allowed, so this ends a search within 13 steps.
        leftward = self.within("SEEK_LEFT")
        onward = Mux(leftward, Mux(arrow == 0, 12, arrow - 1), Mux(arrow == 12, 0, arrow + 1))
        self.claim(
            "the arrow steps on until it is allowed",
            Mux(
                self.past(allowed),
                self.within("SCORING") & self.unchanged(arrow),
                self.unchanged(self.control.state) & (arrow == self.past(onward)),
            ),
            when=self.past(self.acts & self.seeking),
        )

    def totals(self):
        card, spec, status = self.card, self.spec, self.status
        self.claim(
            "the roll value is what the rules give",
            status.roll_value == spec.points,
            when=self.within("SCORING") | (self.pace == Pace.STALLED),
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
            (status.prompts.game_over == (entries == 13))
            & (self.within("ENTERED") | (self.within("GAME_OVER") == (entries == 13))),
        )
        self.claim(
            "the 13th entry ends the game as soon as the card has it",
            self.within("GAME_OVER"),
            when=self.past(self.acts & (entries == 13) & ~self.control.busy),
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
        coach, hint, status, past = self.design.coach, self.design.hint, self.status, self.past
        thinking, pressing = hint.consulting & hint.thinking, hint.consulting & ~hint.thinking
        question = Cat(coach.unfilled, coach.upper, coach.has_fifty, coach.dice, coach.rolls)
        game = Cat(status.unfilled, self.card.upper, self.has_fifty, status.dice, status.rolls)
        self.claim("the coach is asked about this game", question == game, when=hint.thinking)
        self.claim("start lasts a clock", ~coach.start, when=past(coach.start))
        self.claim(
            "the question stands until it is answered",
            thinking & self.unchanged(question),
            when=past(coach.start | thinking & ~coach.done),
        )
        self.claim(
            "a hint neither rolls nor enters", ~self.rolls & ~self.enters, when=hint.consulting
        )
        self.claim("lemma: a hint never selects", ~self.control.press_select, when=hint.consulting)
        self.claim("lemma: a hint is in a turn", self.at_rest & ~self.landed, when=hint.consulting)

        patient = self.same_game & past(pressing & ~self.find("hint.presses").all())
        followed, reroll = patient & ~hint.consulting, (status.rolls < 3) & (coach.keep != 0b11111)
        self.claim(
            "advice to roll sets the holds",
            self.within("ROLLED") & (status.held == past(coach.keep)),
            when=followed & past(reroll),
        )
        self.claim(
            "advice to enter moves the arrow",
            self.within("SCORING") & (status.arrow.as_value() == past(coach.category.as_value())),
            when=followed & past(~reroll),
        )
        self.cover("advice that it gives up on", past(pressing) & ~patient & ~hint.consulting)

    async def witness(self, ctx):
        """A whole game of sixes that reaches every cover."""
        game = self.design

        async def press(**buttons):
            ctx.set(game.buttons.pressed, buttons)
            await ctx.tick()
            ctx.set(game.buttons.pressed, {})
            for _ in range(400):
                if ctx.get(game.buttons.ready & ~self.status.busy):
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
        await ctx.tick()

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
        for buttons in [
            {"hold": 1},
            {"hold": 2},
            {"roll": 1},
            *({"hold": 1 << n} for n in range(5)),
            {"roll": 1},
        ]:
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
    with m.If(control.scoring & (control.rolls == 3) & control.press_roll):
        m.d.comb += control.roll.eq(1)


def held_die_rolls(m, roller):
    with m.If(roller.source.valid & roller.position[4] & (roller.held == 0b10101)):
        m.d.sync += roller.dice[4].eq(roller.source.face)


def invalid_face_taken(m, holder):
    m.d.comb += holder.newest.face.eq(holder.source.face)


def open_passes_for_allowed(m, datapath):
    m.d.comb += datapath.control.allowed.eq(datapath.control.is_open)


def entered_without_a_stall(m, datapath):
    m.d.comb += datapath.card.enter.eq(datapath.control.enter)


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


def hint_makes_the_last_press(m, hint):
    with m.If(hint.consulting & hint.game.ready & hint.game.status.scoring):
        m.d.comb += hint.game.pressed.select.eq(1)


def new_game_while_thinking(m, game):
    with m.If(game.ticks.step & game.timeouts.expired.new_game):
        m.d.comb += game.new_game.eq(1)


FAULTS = [
    Fault(Control, fourth_roll, "never a fourth roll"),
    Fault(Roller, held_die_rolls, "die 5 never changes while held"),
    Fault(FaceHolder, invalid_face_taken, "no die is ever 7"),
    Fault(Datapath, open_passes_for_allowed, "the arrow flashes only where allowed"),
    Fault(Datapath, entered_without_a_stall, "an entry is worth what the rules give"),
    Fault(Card, chance_stays_open, "an entry fills its category, and nothing else does"),
    Fault(Card, ends_without_aces, "the game ends with exactly the 13th entry"),
    Fault(HandheldGame, high_score_hidden, "the high score falls only by reset"),
    Fault(HandheldGame, new_game_while_asleep, "sleep changes no game state"),
    Fault(Hint, hint_makes_the_last_press, "a hint neither rolls nor enters"),
    Fault(HandheldGame, new_game_while_thinking, "the question stands until it is answered"),
]


def test_each_fault_breaks_its_claim(monkeypatch):
    assert unnoticed(monkeypatch, lambda: GameProof("handheld", coach=True), FAULTS) == []
