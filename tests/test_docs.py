"""The docs' examples run, and their links lead somewhere."""

import re
from dataclasses import fields
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.needs import needs
from tests.sim.command import replay
from yahtzee_fpga.board import Board

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def api_examples():
    for text in blocks("docs/reference/api.md", "python"):
        marks = [pytest.mark.slow, needs("compiled")] if "SimulatedTable" in text else []
        yield pytest.param(text, id=text.partition("\n")[0].split()[-1], marks=marks)


@pytest.mark.parametrize("example", [*api_examples()])
def test_api_example(example):
    assert "assert " in example
    exec(example, {})


@pytest.mark.slow
@needs("compiled")
def test_script_example(capsys, tmp_path):
    (path := tmp_path / "example.txt").write_text(blocks("docs/reference/scripts.md", "text")[0])
    assert replay(capsys, path)[-1]["score"] == 24


@pytest.mark.parametrize("page", ["README.md", "docs/tour.md"])
def test_excerpts_quote_the_source(page):
    def unindented(text):
        return "\n".join(line.strip() for line in text.splitlines())

    source = "".join(unindented(path.read_text()) for path in ROOT.glob("hdl/**/*.py"))
    excerpts = blocks(page, "python")
    assert excerpts and [text for text in excerpts if unindented(text) not in source] == []


@pytest.mark.parametrize("package", ["yahtzee_hdl", "yahtzee_sim", "yahtzee_sim.cocotb"])
def test_every_public_name_is_documented(package):
    documented = re.findall(r"`(\w+)", (ROOT / "docs/reference/api.md").read_text())
    assert set(import_module(package).__all__) - set(documented) == set()


def test_every_field_of_a_board_is_documented():
    text = (ROOT / "docs/reference/hardware.md").read_text()
    table = text.partition("| `Board`'s field |")[2].partition("\n\n")[0]
    assert [field.name for field in fields(Board) if f"`{field.name}`" not in table] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"\]\((docs/[\w/-]+\.md)\)", (ROOT / "README.md").read_text())
    assert {ROOT / page for page in listed} == set(ROOT.glob("docs/**/*.md"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_paths_and_tools_that_a_page_names_exist(page):
    text = page.read_text()
    paths = re.findall(r"[` ]((?:hdl|fpga|sim|tests|tools)/[\w./-]*\w)", text)
    modules = re.findall(r"python -m ((?:tests|tools)\.[\w.]*\w)", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []
    assert [module for module in modules if not find_spec(module)] == []
