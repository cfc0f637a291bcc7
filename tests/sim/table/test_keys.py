import pytest

from yahtzee_sim.table.keys import split_keys, to_ascii


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("José", b"Jose"),
        ("Jose\N{COMBINING ACUTE ACCENT}", b"Jose"),
        ("Åsa Müller", b"Asa Muller"),
        ("\x1b[A\r", b"\x1b[A\r"),
        # None of these may become a key that acts, as a space or a digit would.
        ("\N{ACUTE ACCENT}\N{NO-BREAK SPACE}²骰\ud800", b""),
    ],
)
def test_letters_lose_their_accents(text, sent):
    assert to_ascii(text) == sent


def test_a_sequence_is_one_key():
    keys = [b"a", b"\x1b[A", b"\x1bOB", b"\x1b[1;5C", b"\r\n", b"\n", b"\r", b"\x1b", b"x"]
    assert split_keys(b"".join(keys)) == keys
