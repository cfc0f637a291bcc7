"""`yahtzee run`: what it prints and writes, and how it ends."""

import json
import signal
from contextlib import contextmanager
from xml.etree import ElementTree

import pytest
from vcd.reader import TokenKind, tokenize

from tests.needs import needs
from tests.sim.command import PATIENCE_S, call, shell, spawn, started

pytestmark = needs("compiled")


def test_readable_output_is_tidy_and_ends_with_the_lcd(capsys, tmp_path):
    (path := tmp_path / "script").write_text("roll 66623\nHold 1,2,3\nscore 6s\nwait 1,5 s")
    _, out, _ = call(capsys, "run", path, "--engine", "compiled")
    lines = out.splitlines()
    tidy = ["roll 6 6 6 2 3", "hold 1 2 3", "score sixes", "wait 1.5s"]
    assert [line[:22].strip() for line in lines[:4]] == tidy
    assert "held 1 2 3" in lines[1]
    assert out.count("●") == 6 + 6 + 6 + 2 + 3


def test_picture_and_waves_are_written_even_when_a_check_fails(capsys, tmp_path):
    svg, vcd = tmp_path / "lcd.svg", tmp_path / "waves.vcd"
    (path := tmp_path / "script").write_text("roll\nexpect rolls 3")
    assert call(capsys, "run", path, "--picture", svg, "--vcd", vcd).status == 1
    assert ElementTree.parse(svg).find(".//*[@data-segment='rolls.1']") is not None
    with vcd.open("rb") as file:
        words = {t.data.value for t in tokenize(file) if t.kind is TokenKind.CHANGE_STRING}
    assert {"TURN_START", "TUMBLING", "ROLLED"} <= {word.partition("/")[0] for word in words}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("s --picture s", "different files"),
        ("s --vcd hard", "different files"),
        ("- --picture s < s", "different files"),
        ("s --picture new --vcd ./new", "different files"),
        ("s --picture p.png", "makes a .svg file, not a .png"),
        ("s --picture loop", "cannot write loop: Too many levels"),
        ("s --vcd /dev/full", "cannot write /dev/full: No space"),
        ("s --vcd ok.vcd --picture /dev/full", "cannot write /dev/full: No space"),
        ("s --picture ok.svg --vcd /dev/full", "cannot write /dev/full: No space"),
        (
            "s --picture p.svg > /dev/full",
            "cannot write standard output or a temporary file: No space",
        ),
        ("- <&-", "standard input is closed"),
        ("- 0> /dev/null", "cannot read the script"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(capsys, monkeypatch, tmp_path, line, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "s").write_text("on")
    (tmp_path / "hard").hardlink_to(tmp_path / "s")
    (tmp_path / "loop").symlink_to("loop")
    if set("<>") & set(line) or "/dev/full" in line:
        status, _, err = shell(f"yahtzee run --engine python {line}", tmp_path)
    else:
        status, _, err = call(capsys, "run", *line.split())
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["hard", "loop", "s"]
    assert (tmp_path / "s").read_text() == "on"


@contextmanager
def piped(*flags, **options):
    with started("run", "-", "--json", *flags, **options) as process:
        print("roll 1 2 3 4 5", file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["dice"] == [1, 2, 3, 4, 5]
        yield process


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_leaves_no_file(tmp_path, name):
    with piped("--vcd", tmp_path / "waves.vcd") as process:
        process.send_signal(signal.Signals[name])
        assert process.wait(PATIENCE_S) == 128 + signal.Signals[name]
        assert process.stderr.read() == ("yahtzee: interrupted\n" if name == "SIGINT" else "")
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_under_nohup_it_goes_on():
    with piped(preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as process:
        process.send_signal(signal.SIGHUP)
        out, _ = process.communicate("hold 2", PATIENCE_S)
        assert (process.returncode, json.loads(out)["held"]) == (0, [2])


def test_a_closed_pipe():
    with piped() as process:
        process.stdout.close()
        print("left", file=process.stdin, flush=True)
        assert process.wait(PATIENCE_S) == 141
        assert process.stderr.read() == "yahtzee: the output pipe was closed\n"


def test_a_pipe_is_answered_up_to_its_bad_line():
    result = spawn("run", "-", "--json", stdin="on\nnonsense\non\n")
    assert (result.status, len(result.views)) == (2, 1)
