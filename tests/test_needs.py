"""The choice of tests by their needs, in a scratch project that has the same plugin."""

import subprocess

import pytest

from tests import needs

TESTS = """
import subprocess, pytest

def test_plain(): pass

@pytest.mark.needs("icarus")
def test_light(): pass

@pytest.mark.needs("chromium")
def test_heavy(): pass

@pytest.mark.slow
def test_slow(): pass
"""


@pytest.fixture
def project(pytester, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(needs.ROOT), prepend=":")
    pytester.makeconftest('pytest_plugins = ["tests.needs"]')
    pytester.makepyfile(test_some=TESTS)
    return pytester


@pytest.mark.parametrize(
    ("flags", "chosen"),
    [("--quick", "plain light"), ("", "plain light heavy"), ("--full", "plain light heavy slow")],
)
def test_what_each_run_holds(project, flags, chosen):
    run = project.inline_run("--collect-only", *flags.split())
    items = run.getcall("pytest_collection_finish").session.items
    assert [item.name.removeprefix("test_") for item in items] == chosen.split()


def test_a_tool_that_is_missing_fails_its_test_and_no_other(project, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = project.runpytest_subprocess("--quick")
    result.assert_outcomes(passed=1, errors=1, deselected=2)
    result.stdout.fnmatch_lines(["*on Debian: iverilog*"])


def test_a_program_that_was_not_asked_for_is_refused():
    with pytest.raises(pytest.fail.Exception, match=r'mark it needs\("verilator"'):
        subprocess.run(["verilator", "--version"])


def test_only_what_is_wanted_and_missing_is_installed(monkeypatch):
    commands = []
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command))
    monkeypatch.setattr(needs.shutil, "which", lambda name: name in ("apt-get", "env", "sudo"))
    needs.install([needs.NEEDS["terminal"]])
    assert commands == []
    needs.install([needs.NEEDS["compiled"], needs.NEEDS["icarus"]])
    assert [command[-2:] for command in commands] == [
        ["--install", "compiled"],
        ["--yes", "update"],
        ["--no-install-recommends", "iverilog"],
    ]
