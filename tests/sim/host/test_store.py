import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock

from yahtzee_sim.host import store as module
from yahtzee_sim.host.store import Store


def counter():
    def parse(document):
        if type(document.get("count")) is not int:
            raise ValueError("it has no count")
        return document["count"]

    store = Store("counter", 2, parse)
    store.path.parent.mkdir(exist_ok=True)
    return store


def count_up(old):
    return {"version": 2, "count": (old or 0) + 1}


def test_writers_take_turns_and_a_reader_sees_only_whole_files(monkeypatch):
    monkeypatch.setattr(module, "LOCK_WAIT_S", 300)

    def work(store):
        for _ in range(25):
            assert store.update(count_up)
            assert store.read()
        assert not store.notices

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, [counter() for _ in range(4)]))
    assert counter().read() == 100


def test_nothing_is_written_unless_the_change_says_so():
    store = counter()
    assert store.read() is None
    assert store.update(lambda old: None)
    assert not store.path.exists()


@pytest.mark.parametrize("meets_it", [Store.read, lambda store: store.update(count_up)])
def test_each_bad_file_is_set_aside_under_its_own_name(meets_it):
    bad = {
        b"": "not JSON",
        b'{"version": 2, "cou': "not JSON",
        b"\xff\x00\x80": "not JSON",
        b"[" * 100_000: "not JSON",
        b"[2]": "no version",
        b'{"version": "2"}': "no version",
        b'{"version": 3, "count": 1}': "later version",
        b'{"version": 2}': "no count",
    }
    store = counter()
    for number, (content, reason) in enumerate(bad.items(), 1):
        store.path.write_bytes(content)
        meets_it(store)
        aside = store.path.with_name(f"counter.set-aside-{number}.json")
        assert aside.read_bytes() == content
        notice = store.notices.popleft()
        assert reason in notice and str(aside) in notice


def test_a_pipe_or_a_huge_file_is_not_read():
    store = counter()
    os.mkfifo(store.path)
    assert store.read() is None
    store.path.write_text(json.dumps(count_up(0)) + " " * module.MAX_BYTES)
    assert store.read() is None
    assert len(store.notices) == 2


def test_a_folder_that_cannot_be_written_costs_one_notice(monkeypatch, tmp_path):
    (tmp_path / "file").touch()  # not even root can write under it
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "file"))
    store = Store("counter", 2, dict)
    assert store.read() is None
    assert not store.update(count_up) and not store.update(count_up)
    (notice,) = store.notices
    assert "cannot be saved" in notice and "Not a directory" in notice


def test_a_lock_that_is_never_let_go_stops_writing_but_not_reading(monkeypatch):
    monkeypatch.setattr(module, "LOCK_WAIT_S", 0)
    store = counter()
    store.update(count_up)
    with FileLock(store.path.with_suffix(".lock")):
        assert not store.update(count_up)
        assert store.read() == 1
    (notice,) = store.notices
    assert f"holds the lock {store.path.with_suffix('.lock')}" in notice


def test_a_lock_that_cannot_be_opened_is_named():
    store = counter()
    (lock := store.path.with_suffix(".lock")).mkdir()  # no mode bit stops root
    assert not store.update(count_up)
    assert list(store.notices) == [f"The game cannot be saved: {lock}: Is a directory"]
