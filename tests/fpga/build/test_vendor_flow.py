"""`build` and `flash` with scripts for Vivado and Quartus, which leave reports in those forms."""

import json
import shlex
from pathlib import Path

import pytest

from tests.fpga.flash import transcripts
from tests.fpga.support import hollow, script
from tests.sim.command import call

VIVADO = {
    "yahtzee.bit": "bits",
    "yahtzee_utilization_place.rpt": """
| Slice LUTs*                |  612 |     0 |          0 |     20800 |  2.94 |
| Slice Registers            |  401 |     0 |          0 |     41600 |  0.96 |
| Block RAM Tile    |  2.5 |     0 |          0 |        50 |  5.00 |
""",
    "yahtzee_timing.rpt": """
| Intra Clock Table
Clock       WNS(ns) TNS(ns)  TNS Failing Endpoints  TNS Total Endpoints  WHS(ns)  THS(ns)
clk100_0__io  8.000   0.000                      0                    2    0.264    0.000
  game        SLACK   0.000                      0                  973    0.045    0.000
| Inter Clock Table
""",
}
QUARTUS = {
    "yahtzee.sof": "bits",
    "yahtzee.fit.summary": """
Total logic elements : 1,010 / 49,760 ( 2 % )
    Total combinational functions : 612 / 49,760 ( 1 % )
Total registers : 401
""",
    "yahtzee.fit.rpt": "; M9Ks        ; 3 / 182 ( 2 % )   ;",
    "yahtzee.sta.summary": """
Type  : Slow 1200mV 85C Model Setup 'game'
Slack : SLACK
Type  : Fast 1200mV 0C Model Hold 'game'
Slack : 0.140
""",
    "yahtzee.sta.rpt": """
; 100.0 MHz ; 100.0 MHz       ; game        ;      ;
; 912.4 MHz ; 250.0 MHz       ; clk50_0__io ; limit due to minimum period restriction ;
; 108.2 MHz ; 108.2 MHz       ; game        ;      ;
""",
}
TOOLS = {
    "basys3": (["vivado"], VIVADO),
    "de10-lite": (["quartus_map", "quartus_fit", "quartus_asm", "quartus_sta"], QUARTUS),
}
LOADER = transcripts.Loader(transcripts.OLD)
boards = pytest.mark.parametrize("board", TOOLS)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    hollow(monkeypatch, counter=True)


def install(board, slack="30.000", leave_out=()):
    names, files = TOOLS.get(board, TOOLS["basys3"])
    lines = [
        f"printf %s {shlex.quote(text.replace('SLACK', slack))} > {name}"
        for name, text in files.items()
        if name not in leave_out
    ]
    for name in names:
        script(Path(name), "\n".join(["set -e", "test -s yahtzee.v", *lines]))


@boards
def test_without_the_tools_it_names_export_project(board, capsys):
    for command in ("build", "flash"):
        status, _, err = call(capsys, command, board, "-o", "out")
        assert status == 1 and "yahtzee export project" in err and len(err.splitlines()) == 2
    assert not Path("out").exists()


@boards
def test_it_runs_them_and_reads_their_reports(board, capsys):
    install(board)
    status, _, err = call(capsys, "build", board, "-o", "out")
    assert status == 0 and "No vendor tool has run" in err
    report = json.loads(Path("out/report.json").read_text())
    figures = [report[key] for key in ("luts", "flip_flops", "block_rams", "clock_mhz", "fmax_mhz")]
    assert figures == [612, 401, 3, 25, 100]
    assert report["clocks"]["board"]["fmax_mhz"] == {"basys3": 500, "de10-lite": 250}[board]
    assert Path("out", report["bitstream"]).read_text() == "bits"
    commands = [line for line in Path("out/build.log").read_text().splitlines() if "$ " in line]
    assert [Path(line.split()[1]).name for line in commands] == TOOLS[board][0]


@boards
def test_a_missed_clock_leaves_no_bitstream(board, capsys):
    install(board, slack="-0.089")
    status, _, err = call(capsys, "build", board, "-o", "out")
    assert status == 1 and "the clock game has a slack of -0.089 ns" in err
    assert [path.name for path in Path("out").iterdir()] == ["build.log"]


@pytest.mark.parametrize(
    ("board", "report"),
    [("basys3", "_timing.rpt"), ("de10-lite", ".sta.summary"), ("de10-lite", ".sta.rpt")],
)
def test_timing_that_cannot_be_read_leaves_no_bitstream(board, report, capsys):
    for fault in ({"leave_out": [f"yahtzee{report}"]}, {"slack": "NA"}):
        install(board, **fault)
        status, _, err = call(capsys, "build", board, "-o", "out")
        assert status == 1 and "no timing for the game's clock\nthe log is out/build.log" in err
        assert [path.name for path in Path("out").iterdir()] == ["build.log"]


@boards
def test_an_area_that_cannot_be_read_gives_no_figure(board, capsys):
    install(board, leave_out=["yahtzee_utilization_place.rpt", "yahtzee.fit.summary"])
    assert call(capsys, "build", board, "-o", "out").status == 0
    report = json.loads(Path("out/report.json").read_text())
    assert (report["luts"], report["fmax_mhz"]) == (None, 100)


def flash(capsys, line, said):
    install(line.split()[0])
    for tool in ("openFPGALoader", "quartus_pgm"):
        script(Path(tool), f'echo "$@" > call; printf %s {shlex.quote(said)}')
    return call(capsys, "flash", *line.split())


@pytest.mark.parametrize(
    ("line", "given"),
    [
        ("basys3", "--board basys3 --write-flash /"),
        ("arty-a7-100t -- --freq 1M", "--board arty_a7_100t --write-flash --freq 1M /"),
        ("de10-lite", "yahtzee.pof"),
        ("de10-lite --ram", "yahtzee.sof"),
    ],
)
def test_flash(line, given, capsys):
    said = transcripts.QUARTUS if "de10" in line else LOADER.xilinx_flash()
    status, out, _ = flash(capsys, line, said)
    assert status == 0 and "Wrote" in out
    assert given in Path("call").read_text()


@pytest.mark.parametrize("words", ["Read ID failed", "flash overflow", "wait: Error"])
def test_a_flash_that_fails_with_status_0_is_not_called_written(words, capsys):
    status, out, _ = flash(capsys, "arty-a7", f"{LOADER.xilinx_bridge()}{words}\n")
    assert status == 1 and "Wrote" not in out


def test_a_load_that_the_programmer_does_not_check_is_not_called_written(capsys):
    status, out, _ = flash(capsys, "arty-a7 --ram", LOADER.xilinx_ram())
    assert status == 0 and "not confirmed" in out and "Wrote" not in out
