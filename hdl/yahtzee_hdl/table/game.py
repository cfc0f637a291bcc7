"""The table game, without timers or a screen. It takes keys, and gives the status to show."""

from amaranth import EnableInserter, Module, Mux, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.data import View
from amaranth.lib.wiring import In, Out

from ..dice import DiceSource, FaceHolder, Roller
from ..io.keyboard import Key, KeyStream, printable
from ..logic import at_least, delayed, tabulate
from ..rules import HouseRules
from ..scorer import is_automatic
from ..timing import Divider
from .ledger import Ledger, LedgerPort
from .lobby import Lobby
from .match import Match
from .names import NamePort
from .ports import LastEntry, Press, Scene, Seat, TableStatus
from .scorekeeper import Leaders, Offer, Scorekeeper
from .tunes import Tune
from .turn import Turn

__all__ = ["CLOCKS_PER_STEP", "TableGame"]

#: The FSMs move once a step. That gives the scorer and the ledger time to follow them.
CLOCKS_PER_STEP = 4


class TableGame(wiring.Component):
    """The lobby, the match and its turns, with one roller, one scorer and one ledger.

    Parameters
    ----------
    rules : HouseRules
    scorer : component with the members of ``ScorerPorts``
    coach : component with the members of ``CoachPort``, optional
        Adds hints, and the computer's seats. The computer's presses come through ``keys``.

    Members
    -------
    keys : In(KeyStream)
        A key that is waiting ends a tumble early.
    waiting : Out(1)
        The game can take a key.
    new_screen : Out(1)
        The screen has just changed, and with it the meaning of fire.
    source : In(DiceSource)
    shake : In(1)
        Paces the tumble.
    tumbling, cheering : Out(1)
    tumbled, cheered : In(1)
        The timers are outside. Each runs while its output here is high, and raises its input here
        when it expires.
    status : Out(TableStatus)
    names : Out(NamePort)
    scores : Out(LedgerPort)
    tune : Out(Tune)
    play : Out(1)
        A strobe for ``tune``.

    Attributes
    ----------
    lobby, match, turn, scorer, scorekeeper, ledger, step
        For probes and proofs.
    """

    keys: In(KeyStream)
    waiting: Out(1)
    new_screen: Out(1)
    source: In(DiceSource)
    shake: In(1)
    tumbling: Out(1)
    cheering: Out(1)
    tumbled: In(1)
    cheered: In(1)
    status: Out(TableStatus)
    names: Out(NamePort)
    scores: Out(LedgerPort)
    tune: Out(Tune, init=Tune.TITLE)
    play: Out(1, init=1)

    def __init__(
        self, rules: HouseRules, scorer: wiring.Component, *, coach: wiring.Component | None = None
    ) -> None:
        self.rules, self.coach = rules, coach
        self.lobby = Lobby(coach=coach is not None)
        self.match = Match()
        self.turn = Turn(rolls_a_turn=rules.rolls, coach=coach is not None)
        self.roller = Roller()
        self.scorer = scorer
        self.scorekeeper = Scorekeeper(rules)
        self.ledger = Ledger()
        self.step = Signal()
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()

        m.submodules.steps = steps = Divider(CLOCKS_PER_STEP)
        m.d.sync += self.step.eq(steps.strobe)
        m.submodules.lobby = self.lobby
        m.submodules.scorer = self.scorer
        m.submodules.ledger = self.ledger
        stepped = EnableInserter(self.step)
        m.submodules.match = stepped(self.match)
        m.submodules.turn = stepped(self.turn)
        m.submodules.roller = stepped(self.roller)
        m.submodules.scorekeeper = stepped(self.scorekeeper)

        press = self._take_keys(m, steps.strobe)
        self._take_turns(m, press)
        self._roll(m)
        self._score(m)
        if self.coach is not None:
            self._ask(m, self.coach)
        self._show(m)
        self._sound(m, press)
        return m

    def _take_keys(self, m: Module, before_step: Value) -> View:
        key, press, offered = self.keys.payload, Signal(Press), Signal()
        m.d.comb += [
            self.waiting.eq(
                self.match.in_lobby & self.lobby.ready | self.turn.ready | self.match.in_standings
            ),
            self.keys.ready.eq(offered & self.waiting),
        ]

        goes_on = (key == Key.TAB) & self.lobby.naming | (key == Key.ESCAPE) & self.turn.reading
        m.d.sync += [press.eq(0), press.character.eq(key), offered.eq(0)]
        with m.If(self.keys.valid & before_step):
            m.d.sync += [
                offered.eq(1),
                press.up.eq(key == Key.UP),
                press.down.eq(key == Key.DOWN),
                press.left.eq(key == Key.LEFT),
                press.right.eq(key == Key.RIGHT),
                press.fire.eq(key.matches(Key.ENTER, ord(" ")) | goes_on),
                press.erase.eq(key == Key.ERASE),
                press.back.eq(key == Key.BACK),
                press.text.eq(tabulate(printable, key)),
            ]
        return press

    def _take_turns(self, m: Module, press: View) -> None:
        lobby, match, turn = self.lobby, self.match, self.turn
        m.d.comb += [
            lobby.press.eq(Mux(match.in_lobby, press, 0)),
            lobby.press.character.eq(press.character),
            match.players.eq(lobby.players),
            match.rounds.eq(lobby.rounds),
            match.start.eq(lobby.done),
            match.fire.eq(press.fire),
            match.turn_done.eq(turn.done),
            turn.start.eq(match.start_turn),
            turn.press.eq(press),
            turn.cheered.eq(self.cheered),
            self.cheering.eq(turn.cheering),
            self.new_screen.eq(turn.new_screen | lobby.new_screen),
        ]

    def _roll(self, m: Module) -> None:
        roller, turn = self.roller, self.turn
        m.submodules.holder = holder = FaceHolder()
        wiring.connect(m, wiring.flipped(self.source), holder.source)
        wiring.connect(m, holder.newest, roller.source)
        m.d.comb += holder.step.eq(self.step)
        m.d.sync += roller.shake.eq(self.shake | roller.shake & ~self.step)  # held for a step
        m.d.sync += roller.land.eq(self.tumbled | self.keys.valid)
        m.d.comb += [
            roller.held.eq(turn.kept),
            roller.start.eq(turn.roll),
            turn.rolling.eq(roller.rolling),
            self.tumbling.eq(roller.rolling),
        ]

    def _score(self, m: Module) -> None:
        scorer, keeper, ledger = self.scorer, self.scorekeeper, self.ledger
        m.submodules.leaders = leaders = Leaders()
        wiring.connect(m, self.match.cards, keeper.cards)
        wiring.connect(m, self.turn.pen, keeper.pen)
        wiring.connect(m, keeper.ledger, ledger.keeper)
        wiring.connect(m, ledger.screen, wiring.flipped(self.scores))
        m.d.comb += [
            scorer.dice.eq(self.roller.dice),
            scorer.category.eq(self.turn.pen.category),
            scorer.unfilled.eq(keeper.unfilled),
            scorer.has_fifty.eq(keeper.has_fifty),
            ledger.step.eq(self.step),
            leaders.step.eq(self.step),
            leaders.posting.eq(ledger.keeper.posting),
            leaders.total.eq(ledger.keeper.total),
            self.status.leaders.eq(leaders.leaders),
        ]

        offer = Offer.create()
        wiring.connect(m, offer, self.turn.offer, keeper.offer)
        m.d.sync += [  # a register, as the scorer is the longest path
            offer.points.eq(scorer.points),
            offer.allowed.eq(scorer.allowed),
            offer.open.eq(keeper.unfilled.bit_select(self.turn.pen.category.as_value(), 1)),
            offer.bonus.eq(scorer.bonus),
            offer.automatic.eq(is_automatic(self.rules, self.roller.dice, keeper.unfilled)),
        ]

    def _ask(self, m: Module, coach: wiring.Component) -> None:
        keeper, advice = self.scorekeeper, self.turn.advice
        m.submodules.coach = coach
        m.d.sync += [
            coach.start.eq(self.step & advice.start),
            coach.novice.eq(self.lobby.seats[self.match.cards.player] == Seat.NOVICE),
        ]
        m.d.comb += [
            coach.unfilled.eq(keeper.unfilled),
            coach.upper.eq(keeper.upper),
            coach.has_fifty.eq(keeper.has_fifty),
            coach.dice.eq(self.roller.dice),
            coach.rolls.eq(self.turn.rolls),
            advice.done.eq(coach.done),
            advice.keep.eq(coach.keep),
            advice.category.eq(coach.category),
        ]

    def _show(self, m: Module) -> None:
        status, lobby, match, turn = self.status, self.lobby, self.match, self.turn
        wiring.connect(m, lobby.name_port, wiring.flipped(self.names))

        scene = Signal(Scene)
        computer_plays = lobby.seats[match.cards.player] != Seat.PERSON
        with m.If(match.in_lobby):
            m.d.sync += scene.eq(lobby.shown)
        with m.Elif(match.in_standings & match.last_round):
            m.d.sync += scene.eq(Mux(at_least(2, status.leaders), Scene.TIE, Scene.WIN))
        with m.Elif(match.in_standings):
            m.d.sync += scene.eq(Scene.STANDINGS)
        with m.Elif(turn.cheering):
            m.d.sync += scene.eq(Scene.CHEERING)
        with m.Elif(computer_plays):
            m.d.sync += scene.eq(Scene.COMPUTER)
        with m.Elif(turn.reading):
            m.d.sync += scene.eq(Scene.RULES_SCORING.value | turn.page)
        with m.Elif(turn.advised):
            m.d.sync += scene.eq(Scene.ADVISED)
        with m.Elif(turn.marking):
            m.d.sync += scene.eq(Mux(turn.die == 0, Scene.MARKING_FIRST, Scene.MARKING))
        with m.Elif(turn.choosing & turn.barred):
            m.d.sync += scene.eq(Scene.BARRED)
        with m.Elif(turn.choosing):
            last_roll = turn.rolls == turn.rolls_a_turn
            m.d.sync += scene.eq(Mux(last_roll, Scene.CHOOSING_LAST, Scene.CHOOSING))
        with m.Else():
            m.d.sync += scene.eq(Scene.ROLLING)

        last = Signal(LastEntry)
        with m.If(match.cards.wipe):
            m.d.sync += last.made.eq(0)
        with m.Elif(turn.pen.enter & computer_plays):
            m.d.sync += [
                last.made.eq(1),
                last.player.eq(match.cards.player),
                last.category.eq(turn.pen.category),
            ]

        m.d.comb += [
            status.scene.eq(scene),
            status.players.eq(lobby.players),
            status.seats.eq(lobby.seats),
            status.player.eq(Mux(match.in_lobby, lobby.player, match.cards.player)),
            status.naming.eq(lobby.naming),
            status.name_cursor.eq(lobby.name_cursor),
            status.rounds.eq(lobby.rounds),
            status.round.eq(match.round),
            status.in_turn.eq(match.in_turn),
            status.rolls.eq(turn.rolls),
            status.dice.eq(self.roller.dice),
            status.kept.eq(turn.kept),
            status.marking.eq(turn.marking),
            status.die.eq(turn.die),
            status.choosing.eq(turn.choosing),
            status.category.eq(turn.pen.category),
            status.advised.eq(turn.advised),
            status.last_entry.eq(last),
        ]

    def _sound(self, m: Module, press: View) -> None:
        turn, in_standings = self.turn, self.match.in_standings
        was_in_standings = delayed(m, "in_standings", in_standings)
        moved = press.up | press.down | press.left | press.right | press.fire

        m.d.sync += self.play.eq(1)
        with m.If(in_standings & ~was_in_standings):
            m.d.sync += self.tune.eq(Tune.FANFARE)
        with m.Elif(self.step & turn.pen.enter):
            scored = Mux(turn.offer.points.any(), Tune.SCORE, Tune.ZERO)
            m.d.sync += self.tune.eq(Mux(turn.offer.automatic, Tune.FANFARE, scored))
        with m.Elif(self.keys.ready & moved):
            m.d.sync += self.tune.eq(Tune.CURSOR)
        with m.Elif(self.tumbling & self.shake):
            m.d.sync += self.tune.eq(Tune.DICE)
        with m.Else():
            m.d.sync += self.play.eq(0)
