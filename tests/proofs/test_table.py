"""Proofs about the game, for any keys, any dice and any timing."""

from itertools import count

import pytest
from amaranth import Cat, Mux, Signal

from tests.proofs.faults import inject
from tests.proofs.prover import NotInductive, Proof, Refuted
from yahtzee_hdl import Category
from yahtzee_hdl.io.keyboard import Key
from yahtzee_hdl.table.game import Game, Phase

DEPTH = 4  # the clocks in a step
OWN_CARD = "player {}'s card changes only in that player's turn"
IN_ORDER = "player {} enters only when next in order"


def state(rules):
    game = Game(rules=rules)
    lines = [[sheet.entries.read_port(domain="comb") for _ in Category] for sheet in game.sheets]
    proof = Proof(game)
    m, past = proof.m, proof.past
    player, players = game.player, game.lobby.players

    def turn_in(*states):
        fsm = proof.find("turn.fsm_state")
        return Cat(
            fsm == next(n for n in count() if fsm.decoder(n) == f"{s}/{n}") for s in states
        ).any()

    def after(seat):
        return Mux(seat + 1 == players, 0, seat + 1)

    # Whose entry is due, going by nothing but the entries so far.
    due = Signal(2)
    for seat, sheet in enumerate(game.sheets):
        with m.If(sheet.enter):
            m.d.sync += due.eq(after(seat))

    for seat, (sheet, ports) in enumerate(zip(game.sheets, lines, strict=True)):
        m.d.comb += [port.addr.eq(line) for line, port in enumerate(ports)]
        entries = [port.data.as_value() for port in ports]
        card = Cat(*entries, sheet.unfilled, sheet.has_fifty, sheet.totals)
        playing_on = past(~sheet.new_round)
        proof.claim(
            OWN_CARD.format(seat + 1),
            card == past(card),
            when=playing_on
            & past((player != seat) & (game.phase == Phase.TURN))
            & (player != seat),
        )
        proof.claim(IN_ORDER.format(seat + 1), due == seat, when=sheet.enter)
        proof.claim(
            f"player {seat + 1}'s entries are final",
            Cat(
                past(is_open) | ~is_open & (entry == past(entry))
                for entry, is_open in zip(entries, sheet.unfilled, strict=True)
            ).all(),
            when=playing_on & past(~sheet.unfilled.all()),
        )
        proof.claim(
            f"player {seat + 1}'s entry fills a line",
            sheet.unfilled != past(sheet.unfilled),
            when=past(sheet.enter),
        )
        # This and the claims below make the induction go through.
        proof.claim(
            f"player {seat + 1}'s totals count only at the end of that player's turn",
            (player == seat) & turn_in("COUNTING", "CHEERING"),
            when=sheet.counting,
        )
        proof.claim(
            f"player {seat + 1}'s cursor is on an open line",
            sheet.unfilled.bit_select(game.turn.category.as_value(), 1),
            when=(player == seat) & turn_in("CHOOSING", "ENTERING"),
        )

    entered = turn_in("COUNTING", "CHEERING") & ~Cat(sheet.enter for sheet in game.sheets).any()
    proof.claim("the dice pass on after one entry", due == Mux(entered, after(player), player))
    proof.claim("the player is one of the players", player < players)
    proof.claim("a round starts with player 1", player == 0, when=game.phase == Phase.LOBBY)
    proof.claim("and ends there", (player == 0) | (game.phase != Phase.STANDINGS))
    proof.claim("nothing rolls between turns", turn_in("WAITING"), when=game.phase != Phase.TURN)
    return proof


def a_turn_each(game):
    async def witness(ctx):
        ctx.set(game.source.valid, 1)
        ctx.set(game.source.face, 1)
        ctx.set(game.keys.valid, 1)
        # Five aces every time, so fire alone plays on; up, twice, makes it three players.
        for key in [Key.ENTER] * 2 + [Key.UP] * 2 + [Key.ENTER] * 45:
            ctx.set(game.keys.payload, key)
            await ctx.tick().until(game.keys.ready)

    return witness


@pytest.mark.parametrize(
    "rules",
    ["classic", *(pytest.param(r, marks=pytest.mark.full) for r in ("official", "handheld"))],
)
def test_an_entry_changes_one_card_and_turns_go_in_order(rules):
    proof = state(rules)
    proof.prove(DEPTH)
    proof.reach(witness=a_turn_each(proof.design))


def enter_for_two(m, game):
    with m.If(game._step & game.turn.enter):
        m.d.sync += game.sheets[2].enter.eq(1)


def skip_a_player(m, game):
    with m.If(game._step & game.turn.done & (game.player == 0) & (game.lobby.players == 3)):
        m.d.sync += game.player.eq(2)


@pytest.mark.parametrize(
    ("fault", "claim"), [(enter_for_two, OWN_CARD.format(3)), (skip_a_player, IN_ORDER.format(3))]
)
def test_the_claims_fail_on_a_broken_game(monkeypatch, full, fault, claim):
    inject(monkeypatch, Game, fault)
    proof = state("classic")
    with pytest.raises(Refuted, match=claim):
        proof.reach(witness=a_turn_each(proof.design))
    if full:
        with pytest.raises(NotInductive):
            proof.prove(DEPTH)
