"""`./run`, in a scratch checkout. A script stands in for uv, so that nothing is downloaded."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.fpga.support import script

ROOT = Path(__file__).parents[1]

UV = """#!/bin/sh
for last; do :; done
case $1 in
    cache) echo "$HOME/uv" ;;
    venv) mkdir "$last/bin" && ln -s /bin/sh "$last/bin/python" ;;
    pip)
        while [ "$1" != --python ]; do shift; done
        echo "installed $last${UV_NO_CACHE:+ with no cache}"
        printf '#!/bin/sh\\necho "$0" "$@"\\n' >"${2%/*}/yahtzee"
        chmod +x "${2%/*}/yahtzee" ;;
esac
"""


@pytest.fixture
def clone(tmp_path, monkeypatch):
    (clone := tmp_path / "a clone").joinpath("hdl", "yahtzee_hdl").mkdir(parents=True)
    for name in ("run", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, clone)
    (tmp_path / "uv").write_text(UV)
    (tmp_path / "uv").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("UV_NO_CACHE", raising=False)
    return clone


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


def environment(folder, made_in=None):
    """An environment with a package in it. `./run` has always named its checkout in its own."""
    folder.mkdir(parents=True)
    if made_in:
        (folder / ".made-in").write_text(f"{made_in}\n")
    (folder / "package").touch()
    return folder / "package"


@pytest.mark.parametrize(
    ("line", "extra", "called"),
    [
        ("", "", "play"),
        ("--version", "", "--version"),
        ("--new", "", "play --new"),
        ("--coach", "[compiled]", "play --coach"),
        ("play --coach --new", "[compiled]", None),
        ("play --engine=compiled", "[compiled]", None),
        ("play --new table", "[compiled]", None),
        ("run s --coach", "[compiled]", None),
        ("web table", "[compiled]", None),
        ("export verilog --part table --coach", "", None),
        ("boards a.b:C", "[fpga]", None),
        ("flash b --coach -- compiled", "[fpga]", None),
    ],
)
def test_a_command_gets_its_extra_once(clone, line, extra, called):
    first, second = run(clone / "run", *line.split()), run(clone / "run", *line.split())
    assert first.stderr.endswith(f"installed .{extra}\n")
    assert first.stdout == second.stdout == f"{clone}/.venv/bin/yahtzee {called or line}\n"
    assert second.stderr == ""


def test_tests_get_lint_only_when_they_are_all_run_and_extras_come_together(clone):
    (clone / "tools").mkdir()
    script(clone / "tools" / "test", 'echo "testing $*"')
    for line, extras in [
        ("test tests/hdl", "test"),
        ("--install fpga statistics", "fpga,statistics"),
        ("test --full", "test,lint,compiled"),
    ]:
        assert run(clone / "run", *line.split()).stderr.endswith(f"installed .[{extras}]\n")
    again = run(clone / "run", "test")
    assert (again.stdout, again.stderr) == ("testing \n", "")


def test_the_users_own_environment_is_left_alone(clone):
    package = environment(clone / ".venv")
    assert run(clone / "run").stdout == f"{clone}/.tools/venv/bin/yahtzee play\n"
    assert list((clone / ".venv").iterdir()) == [package]


def test_a_link_to_another_checkouts_environment_is_left_alone(clone, tmp_path):
    package = environment(tmp_path / "other" / ".venv", made_in=tmp_path / "other")
    (clone / ".venv").symlink_to(package.parent)
    assert ".tools/venv" in run(clone / "run").stdout
    assert package.exists()


def test_with_both_places_taken_it_says_so(clone):
    packages = [environment(clone / name) for name in (".venv", ".tools/venv")]
    done = run(clone / "run")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert all(package.exists() for package in packages)


def test_its_own_environment_is_kept_until_the_checkout_moves(clone, tmp_path):
    package = environment(clone / ".venv", made_in=clone)
    (clone / ".venv" / "bin").mkdir()
    (clone / ".venv" / "bin" / "python").symlink_to("/bin/sh")
    assert run(clone / "run").stdout == f"{clone}/.venv/bin/yahtzee play\n"
    assert package.exists()
    moved = clone.rename(tmp_path / "moved")
    assert run(moved / "run").stdout == f"{moved}/.venv/bin/yahtzee play\n"
    assert not (moved / ".venv" / "package").exists()


def test_it_follows_links_to_itself_and_refuses_to_be_a_copy(clone, tmp_path):
    package = environment(tmp_path / "project" / ".venv")
    (tmp_path / "first").symlink_to(clone / "run")
    (link := tmp_path / "project" / "yahtzee").symlink_to("../first")
    assert run(link).stdout == f"{clone}/.venv/bin/yahtzee play\n"
    assert "do not copy it" in run(shutil.copy(clone / "run", link.parent)).stderr
    assert package.exists()


def test_it_needs_no_home(clone, monkeypatch):
    monkeypatch.setenv("HOME", str(clone / "run"))
    assert "with no cache" in run(clone / "run").stderr
