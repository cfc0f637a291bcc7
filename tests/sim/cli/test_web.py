"""``yahtzee web``."""

import json
import re
import tempfile
import webbrowser
from base64 import b64decode
from pathlib import Path

import pytest

from tests.needs import needs
from yahtzee_parts.edition import Edition
from yahtzee_sim.cli import main, web
from yahtzee_sim.dice import lfsr_seed
from yahtzee_sim.handheld.engines.compiled import handheld_build

pytestmark = needs("compiled")


@pytest.fixture(autouse=True)
def opened(monkeypatch, tmp_path):
    """The addresses that a browser was asked for."""
    urls = []
    monkeypatch.setattr(webbrowser, "open", lambda url: urls.append(url) or True)
    monkeypatch.setattr(web, "cache_folder", lambda: tmp_path / "cache")
    return urls


def design_of(path):
    return json.loads(re.search(r'application/json">(.*)</script>', path.read_text("utf-8"))[1])


@pytest.mark.slow
def test_an_output_is_one_small_file_with_the_engines_module(tmp_path, opened):
    path = tmp_path / "page.html"
    assert main(["web", "-o", str(path), "--rules", "classic", "--seed", "0"]) == 0
    assert list(tmp_path.iterdir()) == [path]
    assert path.stat().st_size - len(design_of(path)["review"]["wasm"]) < 200_000
    assert (
        b64decode(design_of(path)["wasm"])
        == handheld_build(Edition.of("classic").with_coach()).wasm
    )
    assert design_of(path)["seed"] == lfsr_seed(0)
    assert opened == []


@pytest.mark.slow
def test_without_one_it_opens_the_page_and_says_where_it_is(tmp_path, opened, capsys):
    assert main(["web"]) == 0
    path = Path(capsys.readouterr().out.strip())
    assert opened == [path.as_uri()]
    assert path == tmp_path / "cache/web/handheld.html"  # a browser may tie the saves to this path
    assert design_of(path)["seed"] is None


def test_the_table_game_has_a_file_and_rules_of_its_own(tmp_path, opened):
    assert main(["web", "table"]) == 0
    path = tmp_path / "cache/web/table-classic.html"
    assert opened == [path.as_uri()] and design_of(path)["save"]["rules"] == "classic"


@pytest.mark.slow
def test_it_does_without_a_cache_and_a_browser(tmp_path, monkeypatch, capsys):
    (tmp_path / "cache").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(webbrowser, "open", lambda url: False)
    assert main(["web"]) == 0
    out, err = capsys.readouterr()
    assert design_of(Path(out.strip()))["wasm"] and "No browser started" in err


def test_an_unwritable_output_is_one_line(tmp_path, capsys):
    assert main(["web", "-o", str(tmp_path / "missing" / "page.html")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "cannot write" in line
