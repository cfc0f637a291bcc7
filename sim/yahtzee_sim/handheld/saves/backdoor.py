"""Backdoor access to the game's registers, for saves. It is gateware, so that both engines and the
page share it. It belongs to the harness, and is in no bitstream."""

from amaranth import Cat, Module, Mux, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from yahtzee_hdl import Category, HandheldCore, HouseRules, Rules, bcd
from yahtzee_hdl.handheld.control import STATES
from yahtzee_hdl.handheld.datapath import Pace
from yahtzee_hdl.logic import named
from yahtzee_hdl.rules import DICE, HAND, UPPER, YAHTZEE_BONUS
from yahtzee_parts.edition import Edition

from .format import FIELDS, SAVE_PHASES

__all__ = ["Backdoor"]

SavePorts = wiring.Signature({name: Out(field.width) for name, field in FIELDS.items()})

BETWEEN_TURNS, ROLLING, ROLLED, SCORING, SEEKING_LEFT = range(len(SAVE_PHASES))

# A load puts the FSM one state early, into a state that ends by itself. The game then works out
# whether it is over, where the arrow may stand, and whether the dice are entered automatically.
_ENTRIES = {
    BETWEEN_TURNS: "ENTERED",
    ROLLING: "TUMBLING",
    ROLLED: "TUMBLING",
    SCORING: "SEEK_RIGHT",
    SEEKING_LEFT: "SEEK_LEFT",
}


def _most_in_lower(rules: HouseRules) -> dict[Category, int]:
    return {
        Category.THREE_OF_A_KIND: 6 * DICE,
        Category.FOUR_OF_A_KIND: 6 * DICE,
        Category.FULL_HOUSE: rules.full_house,
        Category.SMALL_STRAIGHT: rules.small_straight,
        Category.LARGE_STRAIGHT: rules.large_straight,
        Category.CHANCE: 6 * DICE,
        Category.YAHTZEE: rules.yahtzee,
    }


class Backdoor(wiring.Component):
    """Reads a save from the game, and works out the registers for a given save.

    It has no clock, and drives nothing in the game. To load a save, a simulator resets the game,
    and then forces each of ``registers`` to its value in ``restored``. A game with a user's control
    can be saved, but not loaded.

    Members
    -------
    saved : Out(SavePorts)
        The game as it is.
    given : In(SavePorts)
        A save to load, with each field in range.
    possible : Out(1)
        Its fields fit together, and the game can go on from there.
    register, restored : Out
        A port for each of ``registers``: its value now, and its value for ``given``.
    """

    def __init__(self, core: HandheldCore, edition: Edition) -> None:
        self._game, self._sleep = core.game, core.timebase.timers["sleep"]
        self._rules, self._our_control = edition.rules, not edition.control
        control, datapath = core.game.control, core.game.datapath
        roller, card = datapath.roller, datapath.card
        registers = {
            "state": Signal(range(len(STATES))),  # replaced once the FSM is elaborated
            "arrow": control.arrow,
            "held": control.held,
            "rolls": control.rolls,
            "bonus": datapath.bonus,
            "dice": roller.dice,
            "tumbling": roller.tumbling,
            "position": roller.position,
            "filled": card.filled,
            "upper": card.upper,
            "bonus_paid": card.bonus_paid,
            "has_fifty": card.has_fifty,
            "total": card.total,
            "best": core.game.best,
            "sleep": self._sleep.count,
        }
        self.registers: dict[str, Signal] = {n: Value.cast(r) for n, r in registers.items()}
        ports = wiring.Signature({name: Out(len(r)) for name, r in self.registers.items()})
        super().__init__(
            {
                "saved": Out(SavePorts),
                "given": In(SavePorts),
                "possible": Out(1),
                "register": Out(ports),
                "restored": Out(ports),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        if self._our_control:
            self.registers["state"] = self._game.control.state
        m.d.comb += [getattr(self.register, name).eq(r) for name, r in self.registers.items()]
        self._save(m)
        self._restore(m)
        self._judge(m)
        return m

    def _save(self, m: Module) -> None:
        game, saved = self._game, self.saved
        control, datapath = game.control, game.datapath
        roller, card = datapath.roller, datapath.card

        with m.If(control.rolls == 0):
            m.d.comb += saved.phase.eq(BETWEEN_TURNS)
        with m.Else():
            m.d.comb += [saved.held.eq(control.held), saved.rolls.eq(control.rolls)]
            with m.If(roller.rolling):
                m.d.comb += saved.phase.eq(ROLLING)
            with m.Elif(self.registers["state"] == STATES.index("SEEK_LEFT")):
                m.d.comb += saved.phase.eq(SEEKING_LEFT)
            with m.Else():
                m.d.comb += saved.phase.eq(Mux(control.scoring, SCORING, ROLLED))

        # A score that is still counting up is saved with its final value, bonus included.
        best = named(m, "best", _from_decimal(game.best))
        due = Mux(card.bonus_due, self._rules.upper_bonus, 0)
        at_rest = (held | ~roller.rolling for held in control.held)
        m.d.comb += [
            saved.dice.eq(Cat(Mux(r, die, 0) for r, die in zip(at_rest, roller.dice, strict=True))),
            saved.open.eq(card.unfilled),
            saved.arrow.eq(control.arrow),
            saved.score.eq(_from_decimal(card.total) + card.owed + due),
            saved.upper.eq(card.upper),
            saved.has_fifty.eq(card.has_fifty),
            saved.bonus.eq(datapath.bonus | (datapath.pace == Pace.ENTERED) & card.bonus_due),
            saved.high_score.eq(Mux(card.full & (saved.score > best), saved.score, best)),
            saved.asleep.eq(self._sleep.expired),
        ]

    def _restore(self, m: Module) -> None:
        given, restored = self.given, self.restored
        with m.Switch(given.phase):
            for phase, state in _ENTRIES.items():
                with m.Case(phase):
                    m.d.comb += restored.state.eq(STATES.index(state))
        with m.If(given.phase == ROLLING):
            m.d.comb += [restored.tumbling.eq(1), restored.position.eq(1)]
        with m.If(given.asleep):  # it falls asleep at the first beat, once the FSM has come to rest
            m.d.comb += restored.sleep.eq(self._sleep.count_after(self._sleep.ticks - 1))
        for name in ("arrow", "held", "rolls", "bonus", "dice", "upper", "has_fifty"):
            m.d.comb += getattr(restored, name).eq(getattr(given, name))
        m.d.comb += [
            restored.filled.eq(~given.open),
            restored.bonus_paid.eq(given.upper >= self._rules.upper_target),
            restored.total.eq(bcd.from_binary(m, given.score)),
            restored.best.eq(bcd.from_binary(m, given.high_score)),
        ]

    def _judge(self, m: Module) -> None:
        given, filled, has_upper_bonus = self.given, self.restored.filled, self.restored.bonus_paid
        shown = named(m, "shown", Cat(die.any() for die in HAND(given.dice)))

        def most(points: dict[Category, int]) -> Value:
            return Value.cast(sum(Mux(filled[c.value], n, 0) for c, n in points.items()))

        least = named(m, "least", given.upper + Mux(has_upper_bonus, self._rules.upper_bonus, 0))
        earns_yahtzee_bonus = given.has_fifty & (self._rules.base != Rules.CLASSIC)
        others = dict.fromkeys(Category, YAHTZEE_BONUS) | {Category.YAHTZEE: 0}
        hundreds = Mux(earns_yahtzee_bonus, most(others), 0)
        card_fits = (
            (given.upper <= most({c: DICE * (c.value + 1) for c in UPPER}))
            & (given.score >= least)
            & (given.score <= least + most(_most_in_lower(self._rules)) + hundreds)
            & (given.high_score <= self._rules.highest_score)
            & (given.rolls <= self._rules.rolls)
            & (filled[Category.YAHTZEE.value] | ~given.has_fifty)
        )

        turn_fits = Signal()
        with m.If(given.phase == BETWEEN_TURNS):
            m.d.comb += turn_fits.eq(
                (given.rolls == 0)
                & (given.held == 0)
                & Mux(filled.any(), shown.all(), shown == 0)
                & (~given.bonus | has_upper_bonus | earns_yahtzee_bonus)
            )
        with m.Elif(given.rolls.any() & given.open.any() & ~given.bonus):
            with m.If(given.phase == ROLLING):
                may_hold = Mux(given.rolls == 1, given.held == 0, ~given.held.all())
                m.d.comb += turn_fits.eq((shown == given.held) & may_hold & ~given.asleep)
            with m.Else():
                m.d.comb += turn_fits.eq(shown.all())

        m.d.comb += self.possible.eq(card_fits & turn_fits)


def _from_decimal(number: Value) -> Value:
    return Value.cast(sum(digit * 10**place for place, digit in enumerate(bcd.digits(number))))
