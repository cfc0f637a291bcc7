import json

import pytest

from tests.sim.command import call, shell


def test_segments_each_have_a_place_of_their_own(capsys):
    places = json.loads(call(capsys, "export", "segments").out)
    assert places["die.1.centre"] == [0, 14]
    assert len({tuple(place) for place in places.values()}) == len(places)
    assert all(com in range(4) and seg in range(32) for com, seg in places.values())


def test_standard_output_by_its_name_is_added_to(tmp_path):
    assert (
        shell("echo first > log; yahtzee export segments -o /dev/stdout >> log", tmp_path)[0] == 0
    )
    assert (tmp_path / "log").read_text().startswith("first\n{\n")


def test_the_flags_reach_the_export(capsys, tmp_path):
    flags = "--display serial --name mine --clock 50e6 --rules classic"
    assert call(capsys, "export", "verilog", *flags.split(), "-o", tmp_path / "v") == (0, "", "")
    text = (tmp_path / "v").read_text()
    for words in ("module mine(", "Display: serial", "Rules:   classic", "Clock:   50000000 Hz"):
        assert words in text


def test_a_clock_too_slow_for_the_coach_is_said_and_exported(capsys):
    status, out, error = call(capsys, "export", "verilog", "--coach")
    assert status == 0
    assert "too slow for a hint in 0.3 s" in error
    assert f"// {error}" in out
    assert "input btn_hint;" in out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--part scorre", "did you mean scorer?"),
        ("--display vgaa", "did you mean vga?"),
        ("--part table --display glass", "glass shows only the handheld game: add --part handheld"),
        ("--part scorer --display serial", "--display is for the handheld and the table"),
        ("--part scorer --coach", "--coach is for the handheld and the table"),
        ("--display serial --clock 32768", "cannot make 115200 baud"),
        ("--part table --clock 2000", "cannot export the table"),
        ("--display vga --clock 12e6", "within 1% of a multiple of 25.175 MHz"),
        ("--display vga --clock 27e6", "make one with your FPGA's PLL"),
        ("--name 2fast", "--name takes"),
        ("--name a;b", "--name takes"),
        ("--part scorer --name module", "a word of Verilog's"),
        ("--part scorer --name dice", "a port's name"),
    ],
)
def test_a_wrong_call_is_explained_and_leaves_the_file_alone(flags, message, capsys, tmp_path):
    (path := tmp_path / "mine.v").write_text("mine")
    status, out, error = call(capsys, "export", "verilog", *flags.split(), "-o", path)
    assert (status, out, path.read_text(), list(tmp_path.iterdir())) == (2, "", "mine", [path])
    assert message in error
    assert len(error.splitlines()) <= 2
