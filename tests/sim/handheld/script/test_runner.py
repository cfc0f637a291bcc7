"""The script language, through `yahtzee run`."""

import json
import signal
import subprocess
import tracemalloc
from pathlib import Path
from xml.etree import ElementTree

import pytest
from vcd.reader import TokenKind, tokenize

from tests.sim.command import YAHTZEE, call, replay, spawn
from yahtzee_sim.handheld.script.parse import parse
from yahtzee_sim.handheld.script.source import MAX_FILE_BYTES

SCRIPTS = sorted((Path(__file__).parents[3] / "scripts").glob("*.txt"))
TURN = "roll 6 6 6 2 3  # três\nhold 1 2 3\n\nscore sixes\nexpect score 18\n"


@pytest.fixture
def script(tmp_path):
    def write(content):
        path = tmp_path / "script.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_script_passes(capsys, path):
    assert replay(capsys, path)


def test_views_are_as_the_interface_has_them(capsys, script):
    views = replay(capsys, script("roll 6 6 6 2 3\nhold 1 2 3\nleft\nleft\nleft\nwait 31s"))
    assert len(views) == 6
    assert views[4] | {"open": len(views[4]["open"])} == {
        "dice": [6, 6, 6, 2, 3],
        "held": [1, 2, 3],
        "rolls": 1,
        "open": 13,
        "arrow": "chance",
        "score": 0,
        "high_score": None,
        "roll_value": 23,
        "sub_total": 0,
        "flashing": ["arrow", "roll", "select"],
        "asleep": False,
    }
    lists = {key: [] for key in ("dice", "held", "open", "flashing")}
    assert views[5] == dict.fromkeys(views[4]) | lists | {"rolls": 0, "asleep": True}


@pytest.mark.parametrize(
    "content",
    [
        TURN.upper(),
        TURN.replace("\n", "\r\n"),
        TURN.replace("\n", "\r"),
        TURN.replace("\n", "\n\t  ").replace("6 6 6", "6,6,\t6"),
        TURN.encode("utf-8-sig"),
        TURN.encode("latin-1"),
        ("\ufeff" + TURN).encode("utf-16-le"),
        ("\ufeff" + TURN).encode("utf-16-be"),
    ],
    ids=range(8),
)
def test_spelling_makes_no_difference(capsys, script, content):
    assert replay(capsys, script(content)) == replay(capsys, script(TURN))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rol", "did you mean roll?"),
        ("score ful-house", "did you mean full-house?"),
        ("score full house", "full-house"),
        ("expect roll_value 3", "did you mean roll-value?"),
        ("roll 1 2 3 4 7", "a face is 1 to 6, not '7'"),
        ("roll 1 2 3", "5 faces or none, but has 3"),
        ("hold", "at least one"),
        ("hold 6", "1 to 5"),
        ("left 2", "takes no value"),
        ("wait 5", "duration"),
        ("wait -1s", "duration"),
        ("wait 3601s", "longest wait"),
        ("expect score", "takes a value"),
        ("expect score ²", "whole number"),
        ("expect dice 1 2", "5 faces"),
        ("expect asleep maybe", "yes, no"),
        ("seed 3", "before the first command"),
        ("\x1b[2J", r"'\x1b[2j'"),
        ("#" * 5000, "longer than 4,096"),
        ("\0\1\2", "binary"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_bad_line_is_refused_before_any_runs(capsys, script, line, cause):
    status, out, err = call(capsys, "run", script(f"roll\n{line}\n"))
    assert (status, out) == (2, "")
    assert err.startswith("yahtzee: line 2: ")
    assert cause in err
    assert err.count("\n") == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"# nothing\n", "empty"),
        (b"\xff\xd8\xff\xe0", "binary"),
        (b"\n" * (MAX_FILE_BYTES + 1), "16 MiB"),
    ],
    ids=["empty", "comment", "jpeg", "huge"],
)
def test_an_unreadable_file(capsys, script, content, cause):
    status, _, err = call(capsys, "run", script(content))
    assert status == 2
    assert cause in err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("roll\nexpect rolls 2", "line 2: expected rolls 2, but the LCD shows 1"),
        ("expect flashing none", "line 1: expected flashing none, but the LCD shows roll"),
        ("roll 1 2 3 4 5\nexpect dice 5 4 3 2 1", "line 2: expected dice 5 4 3 2 1"),
        ("score chance", "line 1: cannot score chance"),
    ],
)
def test_a_failed_check(capsys, script, text, message):
    status, _, err = call(capsys, "run", script(text), "--engine", "compiled")
    assert status == 1
    assert message in err


def test_flags_win_over_the_script(capsys, script):
    path = script("rules official\nseed 7\nroll\nscore chance\nroll 2 2 2 2 2")
    own = replay(capsys, path)
    assert own[-1]["rolls"] == 1
    assert replay(capsys, path, "--rules", "handheld")[-1]["rolls"] == 0
    assert replay(capsys, path, "--seed", "7") == own
    assert replay(capsys, path, "--seed", "0")[0]["dice"] != own[0]["dice"]


def test_faces_are_dropped_when_the_press_does_not_roll(capsys, script):
    text = "roll 1 2 3 4 6\nselect\nroll {}\nroll"
    assert replay(capsys, script(text.format("5 5 5 5 5"))) == replay(
        capsys, script(text.format(""))
    )


def test_readable_output_ends_with_the_lcd(capsys, script):
    _, out, _ = call(capsys, "run", script(TURN), "--engine", "compiled")
    assert "held 1 2 3" in out.splitlines()[1]
    assert out.count("●") == 6 + 6 + 6 + 2 + 3


def test_picture_and_waves_are_written_even_when_a_check_fails(capsys, script, tmp_path):
    svg, vcd = tmp_path / "lcd.svg", tmp_path / "waves.vcd"
    path = script("roll\nexpect rolls 3")
    assert call(capsys, "run", path, "--picture", svg, "--vcd", vcd).status == 1
    assert ElementTree.parse(svg).find(".//*[@data-segment='rolls.1']") is not None
    with vcd.open("rb") as file:
        words = {t.data.value for t in tokenize(file) if t.kind is TokenKind.CHANGE_STRING}
    assert {"TURN_START", "TUMBLING", "ROLLED"} <= {word.partition("/")[0] for word in words}


def test_an_output_may_not_replace_the_script(capsys, script):
    path = script(TURN)
    assert call(capsys, "run", path, "--picture", path).status == 2
    assert path.read_text() == TURN


def piped(*flags):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    process = subprocess.Popen([*YAHTZEE, "run", "-", "--json", *flags], text=True, **pipes)
    print("roll 1 2 3 4 5", file=process.stdin, flush=True)
    assert json.loads(process.stdout.readline())["dice"] == [1, 2, 3, 4, 5]
    return process


def test_ctrl_c_leaves_no_file(tmp_path):
    with piped("--vcd", str(tmp_path / "waves.vcd")) as process:
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
        assert process.stderr.read() == "yahtzee: interrupted\n"
    assert not list(tmp_path.iterdir())


def test_a_closed_pipe():
    with piped() as process:
        process.stdout.close()
        print("left", file=process.stdin, flush=True)
        assert process.wait() == 141
        assert process.stderr.read() == "yahtzee: the output pipe was closed\n"


def test_a_pipe_is_answered_up_to_its_bad_line():
    result = spawn("run", "-", "--json", stdin="on\nnonsense\non\n")
    assert (result.status, len(result.views)) == (2, 1)


def test_parsing_keeps_no_lines():
    tracemalloc.start()
    count = sum(1 for _ in parse((n, f"wait {n}ms") for n in range(20_000)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 20_000
    assert peak < 1_000_000
