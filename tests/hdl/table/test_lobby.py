import pytest

from tests.hdl.simulation import simulate
from tests.hdl.table.presses import press
from yahtzee_hdl.table.lobby import Lobby
from yahtzee_hdl.table.ports import Scene, Seat

PERSON, NOVICE, EXPERT = Seat


def test_the_way_through_the_scenes():
    lobby = Lobby()

    @simulate(lobby)
    async def _(ctx):
        for keys, scene in [
            (" ", Scene.OFFER_NO),  # while the names are still being wiped
            ("x⌫", Scene.OFFER_NO),
            ("↓", Scene.OFFER_YES),
            ("⏎←", Scene.OFFER_YES),
            ("⏎→⏎", Scene.HELP_CONTROLS),
            ("←", Scene.HELP_TURN),
            ("⏎⏎⏎", Scene.PLAYERS),
            ("2⏎⏎", Scene.NAMES),
            ("⏎", Scene.ROUNDS),
        ]:
            assert not await press(ctx, lobby, keys)
            assert ctx.get(lobby.scene) == scene
        assert await press(ctx, lobby, "↓⏎")
        assert ctx.get(lobby.scene) == Scene.PLAYERS
        assert (ctx.get(lobby.players), ctx.get(lobby.rounds)) == (2, 9)


@pytest.mark.parametrize(
    ("coach", "keys", "seats"),
    [
        (True, "←⏎←←⏎←←←", [NOVICE, EXPERT, PERSON]),
        (True, "←↑⏎←←x⏎←← ", [PERSON, PERSON, EXPERT]),
        (True, "ab←←⏎ab←←←⏎", [PERSON, NOVICE, PERSON]),
        (True, "←⏎←←⏎←⏎⏎⏎⏎Al⏎", [NOVICE, PERSON, NOVICE]),  # in the next match
        (True, "←←⏎←⇤", [EXPERT, PERSON, PERSON]),
        (False, "←⏎←←⏎", [PERSON] * 3),
    ],
)
def test_left_at_the_start_of_a_name_seats_the_computer(coach, keys, seats):
    lobby = Lobby(coach=coach)

    @simulate(lobby)
    async def _(ctx):
        await press(ctx, lobby, "⏎⏎3⏎" + keys)
        assert list(ctx.get(lobby.seats)) == seats
