from tests.needs import needs
from tests.sim.handheld.terminal.emulator import playing
from tests.sim.host.test_keystrokes import NO_KEYS

pytestmark = needs("terminal", "compiled")


def test_pastes_chords_and_replies_play_nothing_and_escape_closes_the_help(tmp_path):
    path = tmp_path / "game.txt"
    with playing("--record", path) as terminal:
        terminal.type("".join(NO_KEYS) + "h?")
        terminal.sees("Any key goes back")
        terminal.type("\x1b")
        terminal.until(lambda: "Any key goes back" not in terminal.text)
        terminal.quit()
    presses = [line for line in path.read_text().splitlines() if not line.startswith("wait")]
    assert presses == ["rules handheld", "high-score"]
