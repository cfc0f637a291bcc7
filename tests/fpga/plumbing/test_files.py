import pytest

from yahtzee_fpga.plumbing.errors import UsageError
from yahtzee_fpga.plumbing.files import replacing, write_whole


def test_a_failure_keeps_the_old_file_and_leaves_no_draft(tmp_path):
    (path := tmp_path / "out").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("out", "old")]


def test_a_link_and_its_targets_mode_survive(tmp_path):
    (target := tmp_path / "target").touch(0o600)
    (link := tmp_path / "link").symlink_to(target)
    write_whole(link, "new")
    assert (link.is_symlink(), target.read_text()) == (True, "new")
    assert target.stat().st_mode & 0o777 == 0o600


def test_an_unwritable_path_is_refused_before_the_work(tmp_path):
    with pytest.raises(UsageError, match="No such file"), replacing(tmp_path / "no" / "out"):
        pytest.fail("the work began")
