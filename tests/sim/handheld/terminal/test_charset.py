"""Terminals that do not speak UTF-8."""

from tests.needs import needs
from tests.sim.command import spawn
from tests.sim.handheld.terminal.emulator import playing

pytestmark = needs("terminal", "compiled")


def test_it_draws_in_ascii_and_ignores_other_bytes():
    with playing("--rules", "official", PYTHONIOENCODING="ascii") as terminal:
        terminal.type(b"\xe9r\xff\xe9")
        terminal.sees("press < or > once")
        terminal.type(b"12345")
        terminal.sees("All the dice are held")
        assert terminal.text.count("?") == terminal.text.count("? help")
        terminal.quit()
    assert terminal.raw.isascii()


def test_a_script_draws_in_ascii(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    out = spawn("run", "-", stdin="roll 6 6 6 2 3").out
    assert "?" not in out
    assert "| O     O |" in out
