"""Proofs about the table game, for any keys, any dice, any advice and any timing."""

import re
from itertools import count

import pytest
from amaranth import Cat, Mux, Signal

from tests.needs import slow
from tests.proofs.faults import inject
from tests.proofs.prover import NotInductive, Proof, Refuted
from yahtzee_hdl import Category
from yahtzee_hdl.io.keyboard import Key
from yahtzee_hdl.rules import ROLLS
from yahtzee_hdl.table.game import CLOCKS_PER_STEP, TableGame
from yahtzee_hdl.table.ledger import Place, Sum
from yahtzee_hdl.table.match import Match
from yahtzee_hdl.table.turn import Turn

OWN_CARD = "a card changes only by its player's turn, or for a new round"
FINAL = "an entry is final"
FILLS = "an entry fills an open line"
IN_ORDER = "a player enters only when next in order"
THREE_ROLLS = "a turn has three rolls at most"


def state(rules, coach):
    game = TableGame(rules=rules)
    watched = game.ledger.entries.read_port(domain="comb")
    proof = Proof(game)
    m, past, claim = proof.m, proof.past, proof.claim
    keeper, turn = game.scorekeeper, game.turn
    player, players, posting = game.match.cards.player, game.lobby.players, keeper.ledger.posting
    line, seat = posting.place.line, posting.place.seat

    def states_of(part):
        fsm = proof.find(f"{part}.fsm_state")
        return lambda *states: Cat(
            fsm == next(n for n in count() if fsm.decoder(n) == f"{s}/{n}") for s in states
        ).any()

    match_in, turn_in, keeper_in = map(states_of, ("match", "turn", "scorekeeper"))

    # One line of one card is watched. The solver picks which, so what holds for it holds for all.
    place, proof.pick = Signal(Place), proof.free(Place, "pick")
    with m.If(game.match.in_lobby):
        m.d.sync += place.eq(proof.pick)
    m.d.comb += watched.addr.eq(place)
    entry, is_category = watched.data, place.line < len(Category)
    unchanged = entry.as_value() == past(entry.as_value())
    playing_on = past(~game.match.in_lobby & ~keeper_in("WIPING"))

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
    entering = keeper_in("CARRYING") & (posting.place == place) & is_category
    claim(FILLS, entry.filled & past(~entry.filled), when=past(game.step & entering))
    claim(IN_ORDER, due == player, when=enters)
    rolls = Signal(range(ROLLS + 2))
    with m.If(game.step):
        m.d.sync += rolls.eq(Mux(turn.start, 0, rolls + turn.roll))
    claim(THREE_ROLLS, rolls <= ROLLS)

    # The claims below make the induction go through.
    claim("the turn counts its rolls", turn.rolls == rolls)
    claim("a roll is left for the marks", rolls < ROLLS, when=turn_in("MARKING", "THROWING"))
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
        "only an open line is written on",
        ~entry.filled,
        when=entering | pencilling & (posting.place == place) & is_category,
    )
    claim(
        "the cursor is on an open line",
        keeper.unfilled.bit_select(turn.pen.category.as_value(), 1),
        when=turn_in("CHOOSING", "ENTERING"),
    )
    fetched = Mux(keeper_in("FETCHING"), line, len(Category))  # lines, which come in at the top
    in_hand = match_in("READING_THE_CARD", "TURN") & ~turn_in("CHEERING")
    claim(
        "the card in hand is the ledger's",
        keeper.unfilled.bit_select((len(Category) - fetched + place.line)[:4], 1) != entry.filled,
        when=in_hand & (place.seat == player) & (place.line < fetched),
    )
    return proof


def four_turns(proof, watch=Category.ACES):
    """Three players, of whom the first gets to a second turn. The dice are five aces each time."""
    game = proof.design

    async def witness(ctx):
        ctx.set(proof.pick, {"seat": 0, "line": watch.value})
        ctx.set(game.source.valid, 1)
        ctx.set(game.source.face, 1)
        ctx.set(game.keys.valid, 1)
        # Under the handheld's rules the first five alike score at once, and fire ends the cheer.
        turn = [ord("R")] * 3 + [Key.ENTER]
        for key in [Key.ENTER] * 2 + [Key.UP] * 2 + [Key.ENTER] * 5 + turn * 4 + [Key.UP]:
            ctx.set(game.keys.payload, key)
            await ctx.tick().until(game.keys.ready)

    return witness


@pytest.mark.parametrize(
    ("rules", "coach"), [slow("classic", False), slow("official", True), ("handheld", True)]
)
def test_an_entry_changes_one_card_and_turns_go_in_order(rules, coach):
    proof = state(rules, coach)
    proof.prove(CLOCKS_PER_STEP + 1)
    proof.reach(witness=four_turns(proof))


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


@pytest.mark.parametrize(
    ("component", "fault", "watch", "claim"),
    [
        (TableGame, write_on_the_first_card, Category.TWOS, OWN_CARD),
        (TableGame, pencil_over_entries, Category.ACES, FINAL),
        (TableGame, leave_the_line_open, Category.ACES, FILLS),
        (Match, skip_a_player, Category.ACES, IN_ORDER),
        (Turn, lose_count_of_the_rolls, Category.ACES, THREE_ROLLS),
    ],
)
def test_each_claim_fails_on_a_broken_game(monkeypatch, component, fault, watch, claim):
    inject(monkeypatch, component, fault)
    proof = state("classic", coach=False)
    with pytest.raises(Refuted, match=re.escape(claim)):
        proof.reach(witness=four_turns(proof, watch))


@pytest.mark.slow
def test_a_broken_game_cannot_be_proven(monkeypatch):
    inject(monkeypatch, TableGame, pencil_over_entries)
    with pytest.raises(NotInductive, match="only an open line"):
        state("classic", coach=False).prove(CLOCKS_PER_STEP + 1)
