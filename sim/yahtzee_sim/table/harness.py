"""The table game as it is simulated: at a low clock, with loaded dice, a seed and probes."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from yahtzee_hdl import Category, LfsrDice, Rules
from yahtzee_hdl.coach import CoachPort
from yahtzee_hdl.io.characters import CHARACTER, COLUMNS, ROWS, Cell
from yahtzee_hdl.io.keyboard import Key
from yahtzee_hdl.io.uart import MIN_DIVISOR
from yahtzee_hdl.logic import delayed
from yahtzee_hdl.rules import DICE, FACE
from yahtzee_hdl.table.controls import JOYSTICK_KEYS
from yahtzee_hdl.table.ports import NAME_LENGTH, PLAYERS, ROUNDS, Scene, Seat
from yahtzee_hdl.table.top import Table
from yahtzee_parts.edition import AnyEdition, Edition

from ..dice import LoadedDice

__all__ = ["CLOCK_HZ", "DIVISOR", "Position", "RecallingCoach", "TableHarness"]

#: A faster clock makes the page use more CPU. At half of this, high notes are out of tune.
CLOCK_HZ = 65536
DIVISOR = MIN_DIVISOR


class Position(data.Struct):
    """Everything that keys can change between one roll and the next."""

    scene: Scene
    kept: DICE
    cursor: range(len(Category))  # on the dice, or on the card


class CoachAnswer(data.Struct):
    keep: DICE
    category: Category


class RecallingCoach(wiring.Component):
    """A coach that can be told what to say. So a saved match still replays in a later release,
    whose coach may give other advice.

    Attributes
    ----------
    recall : Signal(1)
    recalled : Signal(CoachAnswer)
        If ``recall`` is high at ``start``, this is the answer, and it comes at once.
    """

    def __init__(self, coach: wiring.Component) -> None:
        self.coach, self.recall, self.recalled = coach, Signal(), Signal(CoachAnswer)
        super().__init__(CoachPort)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.coach = coach = self.coach
        wiring.connect(m, wiring.flipped(self), coach)

        recalling, answered, advice = Signal(), Signal(), Signal(CoachAnswer)
        m.d.sync += answered.eq(~self.start)
        with m.If(self.start):
            m.d.sync += [recalling.eq(self.recall), advice.eq(self.recalled)]
        with m.If(recalling):
            m.d.comb += [
                self.done.eq(answered),
                self.keep.eq(advice.keep),
                self.category.eq(advice.category),
            ]
        return m


class UnpluggableTerminal(wiring.Component):
    """The game's ``terminal``. While ``unplugged`` is high, it drops every cell at once."""

    def __init__(self, terminal: wiring.Component) -> None:
        self.terminal, self.unplugged = terminal, Signal()
        super().__init__(terminal.signature)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.terminal = self.terminal
        wiring.connect(m, wiring.flipped(self), self.terminal)
        with m.If(self.unplugged):
            m.d.comb += [self.terminal.cells.valid.eq(0), self.cells.ready.eq(1)]
        return m


class TableHarness(wiring.Component):
    """The table game with its coach, and with its UART as fast as it can be.

    Members
    -------
    rx, joystick, mute, tx, sound
        The pins of the ``Table``.
    faces, seed : In
        As for :class:`LoadedDice` and its LFSR.
    no_terminal : In(1)
        Unplug the terminal, so that the serial line does not slow the painter down. It must not
        change after the reset.
    no_keyboard : In(1)
        The screen names none of a keyboard's keys.
    recall, recalled_keep, recalled_category : In
        As for :class:`RecallingCoach`.
    given_letter, given_at : In
        Unless the letter is 0, it is written into the names. The address is the player's number
        times ``NAME_LENGTH``, plus the letter's place.
    waiting : Out(1)
        Nothing will happen until a person presses a key.
    drawn : Out(1)
        It is ``waiting``, no key is on its way, and the screen and the terminal are up to date.
    quiet : Out(1)
        It is ``drawn``, and the guard is down. So nothing changes as time passes.
    timed, cheering : Out(1)
        The game waits for a timer. If ``cheering``, it is the timer of an automatic entry.
    queued : Out(1)
        A key is in the game's queue.
    painting : Out(1)
        ``cell`` goes to ``row`` and ``column``.
    taken : Out(1)
        A strobe: the game takes a person's ``key``, at ``position``.
    landed : Out(1)
        A strobe: the dice have come to rest, as ``hand``.
    advised : Out(1)
        A strobe: the coach has answered with ``keep`` and ``category``.
    naming, player : Out
        That player's name is being written, or their seat chosen.
    in_match, players, seats, rounds : Out
        The set-up is over, and these are its results.
    letter, letter_player, letter_place : Out
        Each letter of each name in turn.
    """

    rx: In(1, init=1)
    joystick: In(len(JOYSTICK_KEYS))
    mute: In(1)
    tx: Out(1, init=1)
    sound: Out(1)

    faces: In(DICE * FACE)
    seed: In(LfsrDice.WIDTH, init=LfsrDice.START)
    no_terminal: In(1)
    no_keyboard: In(1)
    recall: In(1)
    recalled_keep: In(DICE)
    recalled_category: In(Category)
    given_letter: In(CHARACTER)
    given_at: In(range(PLAYERS * NAME_LENGTH))

    waiting: Out(1)
    drawn: Out(1)
    quiet: Out(1)
    timed: Out(1)
    cheering: Out(1)
    queued: Out(1)

    painting: Out(1)
    cell: Out(Cell)
    row: Out(range(ROWS))
    column: Out(range(COLUMNS))

    taken: Out(1)
    key: Out(CHARACTER)
    position: Out(Position)
    landed: Out(1)
    hand: Out(DICE * FACE)
    advised: Out(1)
    keep: Out(DICE)
    category: Out(Category)

    naming: Out(1)
    player: Out(range(PLAYERS))
    in_match: Out(1)
    players: Out(range(PLAYERS + 1))
    seats: Out(data.ArrayLayout(Seat, PLAYERS))
    rounds: Out(range(ROUNDS + 1))
    letter: Out(CHARACTER)
    letter_player: Out(range(PLAYERS))
    letter_place: Out(range(NAME_LENGTH))

    def __init__(self, edition: AnyEdition = Rules.CLASSIC) -> None:
        edition = Edition.of(edition, Rules.CLASSIC)
        self._dice, self._coach = LoadedDice(edition), RecallingCoach(edition.new_coach())
        self._table = table = Table(
            clock_hz=CLOCK_HZ,
            baud=CLOCK_HZ // DIVISOR,
            rules=edition.rules,
            scorer=edition.part("scorer"),
            dice=self._dice,
            coach=self._coach,
        )
        self._terminal = UnpluggableTerminal(table.terminal)
        table.terminal = self._terminal
        self._letters = table.game.lobby.names.letters.read_port()
        self._given = table.game.lobby.names.letters.write_port()
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.table = table = self._table
        roller = table.game.roller
        m.d.comb += [
            table.rx.eq(self.rx),
            table.joystick.eq(self.joystick),
            table.mute.eq(self.mute),
            self.tx.eq(table.tx),
            self.sound.eq(table.sound),
            self._terminal.unplugged.eq(self.no_terminal),
            table.painter.keyboard.eq(~self.no_keyboard),
            self._dice.faces.eq(self.faces),
            self._dice.position.eq(Mux(roller.tumbling, 0, roller.position)),
            self._dice.lfsr.seed.eq(self.seed),
            self._coach.recall.eq(self.recall),
            self._coach.recalled.keep.eq(self.recalled_keep),
            self._coach.recalled.category.eq(self.recalled_category),
        ]
        self._probe_waits(m)
        self._probe_moves(m)
        self._probe_set_up(m)
        return m

    def _probe_waits(self, m: Module) -> None:
        table = self._table
        game, computer, cells, guard = table.game, table.computer, table.painter.cells, table.guard
        assert computer is not None
        guarding = guard.up & self.waiting
        m.d.comb += [
            self.waiting.eq(game.waiting & ~game.cheering & ~computer.playing),
            self.timed.eq(game.tumbling | game.cheering | computer.pausing | guarding),
            self.cheering.eq(game.cheering),
            self.queued.eq(table.controls.keys.valid),
            self.painting.eq(cells.valid & cells.ready),
            self.cell.eq(cells.payload.cell),
            self.row.eq(cells.payload.row),
            self.column.eq(cells.payload.column),
        ]

        # If the painter reaches its last cell twice and nothing changes, it has drawn a whole pass.
        ends, page = Signal(range(3)), Cat(game.status.scene, self.no_keyboard, guard.too_soon)
        turned = page != delayed(m, "page", page)
        stirring = self.queued | ~self.waiting | turned | ~self.rx | ~self.tx
        last_cell = (self.row == ROWS - 1) & (self.column == COLUMNS - 1)
        with m.If(stirring):
            m.d.sync += ends.eq(0)
        with m.Elif(self.painting & last_cell & ~self.drawn):
            m.d.sync += ends.eq(ends + 1)
        m.d.comb += [self.drawn.eq(ends == 2), self.quiet.eq(self.drawn & ~guard.up & ~turned)]

    def _probe_moves(self, m: Module) -> None:
        game, status, coach = self._table.game, self._table.game.status, self._coach
        was_tumbling, was_done = Signal(), Signal()
        m.d.sync += [was_tumbling.eq(game.tumbling), was_done.eq(coach.done)]
        m.d.comb += [
            self.taken.eq(game.keys.valid & game.keys.ready & self.waiting),
            # In a match, Esc acts like fire or does nothing. So the log records it as fire.
            self.key.eq(Mux(game.keys.payload == Key.ESCAPE, Key.ENTER, game.keys.payload)),
            self.position.scene.eq(status.scene),
            self.position.kept.eq(status.kept),
            self.position.cursor.eq(Mux(status.marking, status.die, status.category)),
            self.landed.eq(was_tumbling & ~game.tumbling),
            self.hand.eq(status.dice),
            self.advised.eq(coach.done & ~was_done),
            self.keep.eq(coach.keep),
            self.category.eq(coach.category),
        ]

    def _probe_set_up(self, m: Module) -> None:
        game, letters = self._table.game, self._letters
        m.d.sync += [
            letters.addr.eq(letters.addr + 1),
            Cat(self.letter_place, self.letter_player).eq(letters.addr),
        ]
        with m.If(letters.addr == PLAYERS * NAME_LENGTH - 1):
            m.d.sync += letters.addr.eq(0)
        m.d.comb += [
            self._given.addr.eq(self.given_at),
            self._given.data.eq(self.given_letter),
            self._given.en.eq(self.given_letter.any()),
            self.naming.eq(game.status.naming),
            self.player.eq(game.status.player),
            self.in_match.eq(~game.match.in_lobby),
            self.players.eq(game.status.players),
            self.seats.eq(game.status.seats),
            self.rounds.eq(game.status.rounds),
            self.letter.eq(letters.data),
        ]
