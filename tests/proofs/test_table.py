"""Proofs about `Table`, for any keys, any dice, any advice and any timing.

The ledger and the totals are proven apart; table_contracts.py says how the three fit together.
"""

import re

import pytest
from amaranth import Cat, Fragment, Module, Mux, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import Out

from tests.proofs.faults import inject
from tests.proofs.prover import NotInductive, Proof, Refuted
from tests.proofs.table_contracts import LedgerContract, ScorekeeperContract, paced
from yahtzee_hdl import Category, CoachPort, DiceSource, Table
from yahtzee_hdl.io.keyboard import Key
from yahtzee_hdl.rules import MOST_ROLLS
from yahtzee_hdl.table.game import CLOCKS_PER_STEP, TableGame
from yahtzee_hdl.table.ledger import Entry, Place, Sum
from yahtzee_hdl.table.match import Match
from yahtzee_hdl.table.ports import ROUNDS
from yahtzee_hdl.table.turn import Turn

OWN_CARD = "a card changes only by its player's turn, or for a new round"
FINAL = "an entry is final"
FILLS = "an entry fills an open line"
IN_ORDER = "a player enters only when next in order"
THREE_ROLLS = "a turn has three rolls at most"
SCORERS_OFFER = "an entry has the scorer's points and Yahtzee bonus, for the card in hand"
PACED = "a posting stands for a step"
FIRST_ROUND = "ALL ROUNDS is wiped for a match's first round alone"


class BlackBox(wiring.Component):
    """It has ports and no logic. The proof drives its outputs, so they may do anything."""

    def elaborate(self, platform):
        return Module()

    @classmethod
    def like(cls, part):
        Fragment.get(part, None)  # or Amaranth warns that the part is unused
        return cls(part.signature)


def with_free_outputs(table, **parts):
    """A proof in which the outputs of each black box among `parts` are free inputs."""
    proof = Proof(table)
    proof.free_outputs = {}
    for name, part in parts.items():
        for path, member, port in part.signature.flatten(part) if type(part) is BlackBox else ():
            if member.flow == Out and isinstance(signal := Value.cast(port), Signal):
                free = proof.free(len(signal), "_".join((name, *path)))
                proof.m.d.comb += signal.eq(free)
                proof.free_outputs[free.name] = free
    return proof


def state(rules, coach, *, with_ledger):
    """For the solver, the ledger's contract stands in for its memory. A witness needs all of it."""
    table = Table(rules=rules, dice=BlackBox(DiceSource), coach=coach and BlackBox(CoachPort))
    table.controls = BlackBox.like(table.controls)
    table.painter = BlackBox.like(table.painter)
    table.terminal = BlackBox.like(table.terminal)
    game = table.game
    if with_ledger:
        watched = game.ledger.entries.read_port(domain="comb")
    else:
        game.ledger = BlackBox.like(game.ledger)
    proof = with_free_outputs(
        table,
        controls=table.controls,
        dice=table.dice,
        coach=table.coach,
        painter=table.painter,
        terminal=table.terminal,
        ledger=game.ledger,
    )
    m, past, claim = proof.m, proof.past, proof.claim
    match, keeper, turn, scorer = game.match, game.scorekeeper, game.turn, game.scorer
    player, players, posting = match.cards.player, game.lobby.players, keeper.ledger.posting
    line, seat = posting.place.line, posting.place.seat

    def states_of(part):
        return lambda *states: Cat(map(part.fsm.ongoing, states)).any()

    match_in, turn_in, keeper_in = map(states_of, (match, turn, keeper))

    # One line of one card is watched. The solver picks which, so what holds for it holds for all.
    place, proof.pick = Signal(Place), proof.free(Place, "pick")
    entry, is_category, posted = Signal(Entry), place.line < len(Category), posting.place == place
    ledger = LedgerContract(game.ledger.keeper, entry)
    proof.assume(ledger.answers | ~(game.step & posted))
    with m.If(match.in_lobby):
        m.d.sync += place.eq(proof.pick)
    if with_ledger:
        m.d.comb += [watched.addr.eq(place), entry.eq(watched.data)]
    else:
        with m.If(match.in_lobby):
            m.d.sync += entry.eq(proof.free(Entry, "left_over"))
        with m.Elif(game.step & posting.write & posted):
            m.d.sync += entry.eq(ledger.written)
    unchanged = entry.as_value() == past(entry.as_value())
    playing_on = past(~match.in_lobby & ~keeper_in("WIPING"))

    # Whose turn began last, and whose entry is due, going by nothing but the entries so far.
    holder, due = Signal(2), Signal(2)
    following = Mux(player + 1 == players, 0, player + 1)
    enters = game.step & turn.pen.enter
    with m.If(game.step & turn.start):
        m.d.sync += holder.eq(player)
    with m.If(enters):
        m.d.sync += due.eq(following)

    claim(OWN_CARD, unchanged, when=playing_on & past(place.seat != holder))
    claim(FINAL, unchanged, when=playing_on & past(is_category & entry.filled))
    entering = keeper_in("CARRYING") & posted & is_category
    claim(FILLS, entry.filled & past(~entry.filled), when=past(game.step & entering))
    claim(IN_ORDER, due == player, when=enters)
    rolls = Signal(range(MOST_ROLLS + 2))
    with m.If(game.step):
        m.d.sync += rolls.eq(Mux(turn.start, 0, rolls + turn.roll))
    claim(THREE_ROLLS, rolls <= MOST_ROLLS)

    # What the ledger and the totals rest on.
    claim(PACED, paced(proof, game.ledger.step, game.ledger.keeper.posting), when=game.ledger.step)
    contract = ScorekeeperContract(m, keeper, step=game.step, watched=posted, entry=entry)
    for name, holds, when in contract.terms:
        claim(name, holds, when=when)
    claim(
        SCORERS_OFFER,
        Cat(keeper.offer.points, keeper.offer.bonus, keeper.unfilled, keeper.has_fifty)
        == Cat(scorer.points, scorer.bonus, scorer.unfilled, scorer.has_fifty),
        when=enters,
    )
    rounds, a_round_is_over = game.lobby.rounds, Signal()
    with m.If(game.step & (match.in_lobby | match.in_standings & match.fire)):
        m.d.sync += a_round_is_over.eq(match.in_standings)
    claim(FIRST_ROUND, keeper.cards.first_round != a_round_is_over, when=keeper_in("WIPING"))

    # The claims below make the induction go through.
    begun = match.round + match_in("STARTING_ROUND")
    claim("a match has a number of rounds", (rounds >= 1) & (rounds <= ROUNDS))
    claim(
        "the match counts its rounds",
        (begun >= 1) & (begun <= rounds) & ((begun > 1) == a_round_is_over),
        when=~match.in_lobby,
    )
    claim(
        "a round is played on wiped cards",
        contract.dealt | keeper_in("WIPING") & ~a_round_is_over,
        when=~match_in("LOBBY", "STARTING_ROUND") | a_round_is_over,
    )
    claim("it adds only to fetch or carry", keeper_in("FETCHING", "CARRYING"), when=posting.add)
    claim("the turn counts its rolls", turn.rolls == rolls)
    claim("a roll is left for the marks", rolls < MOST_ROLLS, when=turn_in("MARKING", "THROWING"))
    claim("the dice pass on after one entry", due == Mux(turn_in("CHEERING"), following, player))
    claim("the player is one of the players", player < players)
    claim(
        "a round starts and ends with player 1",
        (player == 0) & keeper_in("READY"),
        when=match_in("LOBBY", "STARTING_ROUND", "STANDINGS"),
    )
    claim("nothing rolls between turns", turn_in("WAITING") == ~match_in("TURN"))
    claim("the turn is its player's", holder == player, when=match_in("TURN"))
    claim("cards are wiped between turns", match_in("PASSING_THE_DICE"), when=keeper_in("WIPING"))
    claim(
        "fetching only reads the player's card",
        match_in("READING_THE_CARD")
        & (seat == player)
        & (line <= Sum.UPPER_TOTAL.value)
        & posting.add
        & ~posting.write,
        when=keeper_in("FETCHING"),
    )
    claim(
        "an entry is carried to its player's sums, before the next turn",
        (seat == holder)
        & posting.write
        & posting.filled
        & (turn_in("CHEERING") | match_in("PASSING_THE_DICE")),
        when=keeper_in("CARRYING"),
    )
    pencilling = keeper_in("READY") & posting.write
    claim(
        "an offer is pencilled on its player's card, while the card opens",
        (seat == holder) & ~posting.filled & turn_in("PENCILLING", "SEEKING_FIRST"),
        when=pencilling,
    )
    claim(
        "the line about to be written on is open",
        ~entry.filled,
        when=entering | pencilling & posted & is_category,
    )
    claim(
        "the cursor is on an open line",
        keeper.unfilled.bit_select(turn.pen.category.as_value(), 1),
        when=turn_in("CHOOSING", "ENTERING"),
    )
    fetched = Mux(keeper_in("FETCHING"), line, len(Category))  # lines, which come in at the top
    in_hand = match_in("READING_THE_CARD", "TURN") & ~turn_in("CHEERING")
    claim(
        "the card in hand is the player's",
        contract.in_hand & (contract.holder == player),
        when=in_hand,
    )
    claim(
        "the card in hand is the ledger's",
        keeper.unfilled.bit_select((len(Category) - fetched + place.line)[:4], 1) != entry.filled,
        when=in_hand & (place.seat == player) & (place.line < fetched),
    )
    return proof


def playing(proof, keys, watch=Category.ACES):
    """The dice are five aces each time."""
    free, queue = proof.free_outputs, proof.design.controls.keys

    async def witness(ctx):
        ctx.set(proof.pick, {"seat": 0, "line": watch.value})
        ctx.set(free["dice_valid"], 1)
        ctx.set(free["dice_face"], 1)
        ctx.set(free["controls_keys_valid"], 1)
        ctx.set(free["controls_scripted"], 1)
        for key in keys:
            ctx.set(free["controls_keys_payload"], key)
            await ctx.tick().until(queue.ready)

    return witness


# Under the handheld's rules the first five alike score at once, and fire ends the cheer.
FIRE, TURN = bytes([Key.ENTER]), b"RRR" + bytes([Key.ENTER])
FOUR_TURNS = FIRE * 2 + b"3" + FIRE * 5 + TURN * 4 + b"."  # the first of three gets a second
TWO_ROUNDS = FIRE * 4 + b"2" + FIRE + TURN * 13 + FIRE + b"."


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "coach"),
    [("classic", False), ("classic", True), ("official", True), ("handheld", True)],
)
def test_an_entry_changes_one_card_and_turns_go_in_order(rules, coach):
    state(rules, coach, with_ledger=False).prove(CLOCKS_PER_STEP + 1)
    proof = state(rules, coach, with_ledger=True)
    proof.reach(witness=playing(proof, FOUR_TURNS))


def write_on_the_first_card(m, game):
    m.d.comb += game.scorekeeper.cards.player.eq(0)


def pencil_over_entries(m, game):
    m.d.comb += game.scorekeeper.offer.open.eq(1)


def leave_the_line_open(m, game):
    m.d.comb += game.ledger.keeper.posting.filled.eq(0)


def skip_a_player(m, match):
    with m.If(match.turn_done & (match.cards.player == 0) & (match.players == 3)):
        m.d.sync += match.cards.player.eq(2)


def lose_count_of_the_rolls(m, turn):
    with m.If(turn.rolls == 2):
        m.d.sync += turn.rolls.eq(1)


def give_a_bonus_with_aces(m, game):
    m.d.comb += game.scorekeeper.offer.bonus.eq(game.turn.pen.category == Category.ACES)


def step_at_every_clock(m, game):
    m.d.comb += game.ledger.step.eq(1)


def start_every_round_afresh(m, match):
    m.d.comb += match.cards.first_round.eq(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("component", "fault", "keys", "watch", "claim"),
    [
        (TableGame, write_on_the_first_card, FOUR_TURNS, Category.TWOS, OWN_CARD),
        (TableGame, pencil_over_entries, FOUR_TURNS, Category.ACES, FINAL),
        (TableGame, leave_the_line_open, FOUR_TURNS, Category.ACES, FILLS),
        (Match, skip_a_player, FOUR_TURNS, Category.ACES, IN_ORDER),
        (Turn, lose_count_of_the_rolls, FOUR_TURNS, Category.ACES, THREE_ROLLS),
        (TableGame, give_a_bonus_with_aces, FOUR_TURNS, Category.ACES, SCORERS_OFFER),
        (TableGame, step_at_every_clock, FIRE * 2, Category.TWOS, PACED),
        (Match, start_every_round_afresh, TWO_ROUNDS, Category.ACES, FIRST_ROUND),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_each_claim_fails_on_a_broken_game(monkeypatch, component, fault, keys, watch, claim):
    inject(monkeypatch, component, fault)
    proof = state("classic", coach=False, with_ledger=True)
    with pytest.raises(Refuted, match=re.escape(claim)):
        proof.reach(witness=playing(proof, keys, watch))


@pytest.mark.slow
def test_a_broken_game_cannot_be_proven(monkeypatch):
    inject(monkeypatch, TableGame, pencil_over_entries)
    with pytest.raises(NotInductive, match="about to be written on"):
        state("classic", coach=False, with_ledger=False).prove(CLOCKS_PER_STEP + 1)
