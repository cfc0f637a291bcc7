import pytest

from tests.hdl.table.seat import FIRE, RIGHT
from tests.needs import needs
from tests.sim.table.play import EXPERT, KEEP_ALL, NOVICE, dice, line, set_up
from yahtzee_sim import SimulatedTable

pytestmark = needs("compiled")


def test_the_rows_are_what_a_terminal_shows(sit):
    table, seat = SimulatedTable(), sit()
    assert table.type("") == seat.rows
    table.load(1, 2, 3, 4, 6)
    seat.load((1, 2, 3, 4, 6))
    for keys in (set_up("Ann", "Bo"), RIGHT + FIRE, "2345r"):
        seat.type(keys)
        assert table.type(keys) == seat.rows


def test_a_name_loses_only_its_accent():
    assert line(SimulatedTable().type(set_up("José")), "ROUND") == ["1/1", "Jose"]


def test_the_seed_picks_the_dice():
    def rolls(seed):
        table = SimulatedTable(seed=seed)
        return [dice(table.type(keys)) for keys in (set_up(""), "r", "r")]

    assert rolls(1) == rolls(1) != rolls(2)


def test_loaded_dice_are_for_one_roll():
    table = SimulatedTable()
    table.load(6, 6, 6, 6, 6)
    table.type(set_up("")[:-1])  # keys that roll nothing do not use them up
    assert dice(table.type(FIRE)) == (6, 6, 6, 6, 6)
    assert dice(table.type("r")) != (6, 6, 6, 6, 6)


def test_a_kept_die_ignores_its_face_and_none_is_rolled():
    table = SimulatedTable()
    table.load(1, 1, 1, 1, 2)
    table.type(set_up(""))
    table.load(5, 5, 5, None, 5)
    first, second, third, fourth, fifth = dice(table.type("1r"))
    assert (first, second, third, fifth) == (1, 5, 5, 5) and 1 <= fourth <= 6


def test_the_computers_play_until_it_is_a_persons_turn():
    table = SimulatedTable()
    table.load(2, 3, 4, 5, 6)
    rows = table.type(set_up(EXPERT, "Ann", NOVICE))
    assert line(rows, "LG STRAIGHT") == ["40", ".", "."]
    rows = table.type(KEEP_ALL + FIRE)
    assert "Ann" in rows[20] and ">ROLL" in rows[23]
    assert [sum(row[x : x + 8].strip() == "." for row in rows) for x in (13, 22, 31)] == [
        11,
        12,
        12,
    ]


def test_a_match_of_computers_returns_its_result():
    rows = SimulatedTable().type(set_up(NOVICE, rounds=2))
    assert line(rows, "ROUND")[0] == "2/2" and line(rows, "THE WINNER IS") == ["NOVICE", "1"]


@pytest.mark.slow
def test_an_automatic_entry_costs_the_next_turn_no_key():
    table = SimulatedTable(rules="handheld")
    table.load(4, 4, 4, 4, 4)
    rows = table.type(set_up(""))
    assert line(rows, "YAHTZEE  ") == ["50"] and rows[23].startswith(" >ROLL")


@pytest.mark.parametrize(
    "options", [{"rules": "poker"}, {"seed": -1}, {"seed": "7"}, {"seed": 1.0}]
)
def test_bad_options(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        SimulatedTable(**options)


@pytest.mark.parametrize(
    "faces", [(), (1, 2, 3, 4), (1,) * 6, (0,) * 5, (7,) * 5, (1.0,) * 5, "12345", [(1,) * 5]]
)
def test_bad_faces(faces):
    with pytest.raises(ValueError, match="five"):
        SimulatedTable().load(*faces)


@pytest.mark.parametrize("keys", [b"\r", None, 1, ["a"]])
def test_bad_keys(keys):
    with pytest.raises(ValueError, match="string"):
        SimulatedTable().type(keys)


def test_an_escape_swallows_no_later_key_and_an_arrow_may_come_in_pieces():
    table = SimulatedTable()
    table.type("\r\r\r")
    for unfinished, letter in zip(["\x1b", "\x1b[", "\x1bO", "\x1b[1;"], "Olga", strict=True):
        table.type(unfinished)
        rows = table.type(letter)
    assert any("Olga____" in row for row in rows)
    table.type("\r\r")
    assert ">KEEP" in [table.type(piece) for piece in "\x1b[C"][-1][-1]
