import os
import stat
from pathlib import Path

import pytest

from yahtzee_plumbing.errors import UsageError
from yahtzee_plumbing.files import write_whole, writing


def test_a_failure_keeps_the_old_file_and_leaves_no_draft(tmp_path):
    (path := tmp_path / "out").write_text("old")
    with pytest.raises(KeyboardInterrupt), writing(path) as draft:
        draft.write("half")
        raise KeyboardInterrupt
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("out", "old")]


def test_a_link_and_its_targets_mode_survive(tmp_path):
    (target := tmp_path / "target").touch(0o600)
    (link := tmp_path / "link").symlink_to(target)
    write_whole(link, "new")
    assert (link.is_symlink(), target.read_text()) == (True, "new")
    assert target.stat().st_mode & 0o777 == 0o600


def test_an_unwritable_path_is_refused_before_the_work(tmp_path):
    with pytest.raises(UsageError, match="No such file"), writing(tmp_path / "no" / "out"):
        pytest.fail("the work began")


def test_what_the_shell_opened_is_added_to(tmp_path):
    with (path := tmp_path / "log").open("wb", buffering=0) as log:
        log.write(b"before ")
        write_whole(Path(f"/dev/fd/{log.fileno()}"), "ours")
        log.write(b" after")
    assert path.read_text() == "before ours after"


def test_standard_output_is_added_to(capfd):
    os.write(1, b"before ")
    write_whole(Path("/dev/stdout"), "ours")
    assert capfd.readouterr().out == "before ours"


def test_a_named_pipe_stays_one(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        write_whole(path, "ours")
        assert pipe.read() == "ours"
    assert stat.S_ISFIFO(path.stat().st_mode)


def test_only_its_own_failures_are_blamed_on_a_file(tmp_path):
    with pytest.raises(FileNotFoundError), writing(tmp_path / "out"):
        (tmp_path / "missing").read_text()
    with pytest.raises(UsageError, match="/dev/full: No space"), writing(tmp_path / "out"):
        write_whole(Path("/dev/full"), "ours")
