"""Escape codes in a file's name are shown as text, whichever message names the file."""

import webbrowser
from pathlib import Path

import psutil
import pytest

from tests.fpga.support import pretend_tools, script
from tests.needs import needs
from tests.sim.command import call, spawn
from tests.sim.handheld.terminal.emulator import launched, playing
from yahtzee_fpga.boards import BOARDS
from yahtzee_sim.cli import web
from yahtzee_sim.host.store import Store

#: It would set the window's title.
NAME, SHOWN = "a\x1b]0;b\x07", r"a\x1b]0;b\x07"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def is_spelt_out(text):
    return SHOWN in text and "\x1b]0;b" not in text


@pytest.mark.parametrize(
    "line",
    [
        "new scorer -o {}.v",
        "new scorer -o {}.unknown",
        "run {}.txt",
        "run - --rules {}.toml",
        "boards {}.py",
        "export segments -o {}/no/folder",
        "export project arty-a7 -o {}",
        "build icestick -o {}",
        "build all -o {}",
        "flash icestick -o {}",
    ],
)
def test_in_a_commands_words(line, tmp_path, monkeypatch, capsys):
    pretend_tools(tmp_path, monkeypatch, 12)
    monkeypatch.setenv("ICEPROG", str(script(tmp_path / "tool", 'echo "cannot open $1"')))
    if "project" in line:
        monkeypatch.delenv("YOSYS")
    if "all" in line:  # so that a failure names its log
        monkeypatch.setattr("yahtzee_sim.cli.build.BOARDS", {"": BOARDS["icestick"]})
        monkeypatch.setenv("ICEPACK", "false")
    _, out, err = call(capsys, *line.format(NAME).split())
    assert is_spelt_out(out + err)


@pytest.mark.slow
@pytest.mark.parametrize("line", ["boards {}.py", "check scorer {}.py"])
def test_in_pythons_warnings(line):
    Path(f"{NAME}.py").write_text("BOARD = 1 is 2")
    _, _, err = spawn(*line.format(NAME).split())
    assert "SyntaxWarning" in err and is_spelt_out(err)


def test_in_the_notices_about_a_save(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / NAME))
    store = Store("game", 1, dict)
    store.path.parent.mkdir(parents=True)
    store.path.write_text("damaged")
    store.read()
    store.path.mkdir()
    store.update(lambda _: {"version": 1})
    assert [is_spelt_out(notice) for notice in store.notices] == [True, True]


@pytest.mark.slow
@needs("compiled")
def test_in_the_path_of_a_page(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(webbrowser, "open", lambda _: True)
    monkeypatch.setattr(web, "cache_folder", lambda: tmp_path / NAME)
    assert is_spelt_out(call(capsys, "web").out)


@pytest.mark.slow
@needs("terminal", "compiled")
@pytest.mark.parametrize(
    "line", ["--record {}/no/folder", "--rules {}.toml", "--use dice={}.v", "--port {}"]
)
def test_in_what_play_refuses(line):
    with launched(*line.format(NAME).split()) as terminal:
        assert terminal.exit_status() in (1, 2)
    assert is_spelt_out(terminal.raw.decode())


@pytest.mark.slow
@needs("terminal", "compiled")
@pytest.mark.skipif(not psutil.LINUX, reason="it limits a running process")
def test_in_a_recording_whose_disk_fills_during_play():
    with playing("--record", NAME) as terminal:
        size = Path(NAME).stat().st_size
        psutil.Process(terminal.process.pid).rlimit(psutil.RLIMIT_FSIZE, (size, size))
        terminal.type("r")
        terminal.sees("The recording ends here")
        terminal.type("q")
    assert is_spelt_out(terminal.raw.decode())
