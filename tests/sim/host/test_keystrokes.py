import pytest

from yahtzee_sim.host.keystrokes import Keystrokes

KEYS = ["a", "é", "\x1b[A", "\x1bOB", "\x1b[1;5C", "\x1b[[A", "\x1b[<0;3;4M", "\n", "\x03", "\r"]
NO_KEYS = [
    "\x1b[200~Hello,\rthree rolls\x1b[A\x1b]\x1a\x04\r\x1b[201~",
    "\x1br",
    "\x1b\r",
    "\x1b\x7f",
    "\x1bø",
    "\x1b]11;rgb:1111/2222/3333\x07",
    "\x1b]11;rgb:1111/2222/3333\x1b\\",
    "\x1bP>|XTerm(372)\x1b\\",
    "\x1b_Gi=31;OK\x1b\\",
    "\x1b[?62;1;4c",
    "\x1b[0n",
    "\x1b[8;24;80t",
]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [100]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    return now


@pytest.mark.parametrize("other", NO_KEYS)
def test_only_the_keys_come_through_wherever_the_input_is_cut(other):
    text = other.join(KEYS)
    for cut in range(len(text)):
        keystrokes = Keystrokes()
        assert keystrokes.feed(text[:cut]) + keystrokes.feed(text[cut:]) == KEYS


def test_cr_lf_is_one_key():
    assert Keystrokes().feed("\r\n\n") == ["\r\n", "\n"]


@pytest.mark.parametrize("begun", ["\x1b", "\x1b[", "\x1bO", "\x1b[1;", "\x1b]", "\x1bP1"])
def test_a_pause_or_ctrl_c_ends_a_sequence(clock, begun):
    keystrokes = Keystrokes()
    assert keystrokes.feed(f"{begun}\x03{begun}") == ["\x03"]
    clock[0] += 1
    assert keystrokes.feed("Olga") == [*"Olga"]


def test_a_paste_outlasts_pauses_and_lets_ctrl_c_through(clock):
    keystrokes, keys = Keystrokes(), []
    for piece in ("\x1b[200~r", "r\x03\x1b[20", "1~h"):
        keys += keystrokes.feed(piece)
        clock[0] += 60
    assert keys == ["\x03", "h"]
