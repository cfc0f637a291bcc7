from yahtzee_plumbing.cache import cache_folder


def test_the_cache_can_be_moved(monkeypatch, tmp_path):
    monkeypatch.setenv("YAHTZEE_CACHE", str(tmp_path))
    assert cache_folder() == tmp_path
    monkeypatch.setenv("YAHTZEE_CACHE", "")
    assert "amaranth-yahtzee" in cache_folder().parts
