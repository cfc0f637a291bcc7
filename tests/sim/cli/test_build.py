import pytest

from tests.fpga.support import BOARD_FILES, DOCS, TARGETS
from tests.needs import needs
from tests.sim.command import call, spawn
from yahtzee_fpga.build.report import Report
from yahtzee_plumbing.errors import Failure
from yahtzee_sim.cli import build


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tangnano9k", "did you mean tang-nano-9k?"),
        ("icebreaker --display SSD1360", "did you mean ssd1306?"),
        ("icebreaker --display glass", "choose from serial, ssd1306, sh1106, vga"),
        ("icebreaker --display hdmi", "has no pins for hdmi"),
        ("icebreaker --game table --display sh1106", "add --game handheld"),
        ("icestick --game table", "the iCEstick has no room for the table game"),
        ("icestick --coach", "no room for the coach: the handheld alone nearly fills its FPGA"),
        ("all --display vga", "leave out --game and --display"),
        ("missing.py", "cannot read missing.py"),
        ("amaranth_boards.icesugar:Sugar", "cannot load the platform"),
        ("amaranth_boards.tinyfpga_bx:TinyFPGABXPlatform", "a board file names them as uart"),
    ],
)
def test_a_wrong_call_is_explained_and_writes_nothing(line, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    status, _, error = call(capsys, "build", *line.split())
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert message in error
    assert len(error.splitlines()) <= 2


def test_a_board_without_a_uart_is_refused_in_a_line_and_the_folder_is_untouched(tmp_path):
    mine = [tmp_path / "report.json", tmp_path / "yahtzee.fs"]
    for file in mine:
        file.write_text("mine")
    status, out, error = spawn("build", BOARD_FILES / "no_uart.py", "-o", tmp_path)
    assert (status, out, len(error.splitlines())) == (2, "", 1)
    assert {file: file.read_text() for file in tmp_path.iterdir()} == dict.fromkeys(mine, "mine")


@needs("nextpnr")
def test_an_output_that_is_a_file_is_left_alone(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    status, _, error = call(capsys, "build", "icestick", "-o", tmp_path / "file")
    assert (status, (tmp_path / "file").read_text()) == (2, "mine")
    assert "cannot write to" in error


@pytest.fixture
def pretend(monkeypatch):
    """Gets each target that is built, by its folder. The iCEBreaker's table game fails."""
    asked = {}

    def pretend(target, folder):
        asked[folder] = target
        if target.name == "icebreaker-table-vga":
            raise Failure("too slow")
        names = {"board": target.board.name, "game": target.game.name}
        fields = dict.fromkeys(Report.__annotations__, 1) | names
        return Report(**fields | {"display": target.display.name})

    monkeypatch.setattr(build, "build", pretend)
    monkeypatch.setenv("PATH", "")  # so that no vendor's tools are found
    return asked


def test_build_all_goes_on_past_a_failure(pretend, tmp_path, capsys):
    status, out, error = call(capsys, "build", "all", "-o", tmp_path)
    assert (status, len(pretend), len(out.splitlines())) == (1, len(TARGETS), 2 + len(TARGETS) - 1)
    assert out.splitlines()[0] in (DOCS / "reference/hardware.md").read_text()
    assert error.splitlines() == [
        "icebreaker-table-vga: too slow",
        *(
            f"{board}: left out, as vivado is not on PATH"
            for board in ("basys3", "nexys-a7", "arty-a7", "arty-a7-100t")
        ),
        "de10-lite: left out, as quartus_map is not on PATH",
        "yahtzee: these did not build: icebreaker-table-vga",
    ]


def test_build_all_with_the_coach_takes_the_boards_that_have_room(pretend, capsys):
    assert call(capsys, "build", "all", "--coach", "--rules", "official").status == 0
    assert {(each.edition.coach, str(each.edition.rules)) for each in pretend.values()} == {
        (True, "official")
    }
    assert len(pretend) == sum(each.board.name != "icestick" for each in TARGETS)
