import pytest

from yahtzee_sim.table.keys import to_ascii


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("José", b"Jose"),
        ("Jose\N{COMBINING ACUTE ACCENT}", b"Jose"),
        ("Åsa Müller", b"Asa Muller"),
        ("Søren Łukasz Weiß", b"Soren Lukasz Weiss"),
        ("\x1b[A\r", b"\x1b[A\r"),
        # None of these may become a key that acts, as a space or a digit would.
        ("\N{ACUTE ACCENT}\N{NO-BREAK SPACE}²骰\ud800", b""),
    ],
)
def test_letters_lose_their_accents(text, sent):
    assert to_ascii(text) == sent
