"""Imports point one way. Every import counts, also inside a function or under TYPE_CHECKING."""

import ast
from collections import defaultdict
from importlib.util import resolve_name

import pytest

from tests.needs import ROOT

#: In the order of the README's map of the source. Each may import only those before it.
PACKAGES = [f"{name}/yahtzee_{name}" for name in ("hdl", "plumbing", "parts", "fpga", "sim")]


def imports(package):
    """Pairs of a file of `package`, and a module that it imports. Each is a tuple of names."""
    for path in sorted(package.rglob("*.py")):
        file = path.relative_to(package.parent).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((file, tuple(each.name.split("."))) for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), ".".join(file[:-1]))
                yield from ((file, (*source.split("."), each.name)) for each in node.names)


def file_of(name, package):
    """The file in which `name` is found: the module itself, or its folder's `__init__`."""
    path = package.parent.joinpath(*name)
    if path.is_dir():
        return (*name, "__init__")
    return name if path.with_suffix(".py").is_file() else file_of(name[:-1], package)


def circles(package):
    """Each group of folders and files that lie side by side, and import each other in a circle.
    A folder imports all that the files below it import."""
    uses = defaultdict(set)
    for file, name in imports(package):
        if name[0] == package.name and (used := file_of(name, package)) != file:
            depth = next(n for n in range(len(file)) if file[n] != used[n]) + 1
            uses["/".join(file[:depth])].add("/".join(used[:depth]))

    def reached(start):
        found = set()
        while new := set().union(*(uses.get(each, ()) for each in found | {start})) - found:
            found |= new
        return found

    groups = {tuple(sorted(b for b in reached(a) if a in reached(b))) for a in uses}
    return sorted(filter(None, groups))


def test_no_package_is_left_out():
    found = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("*/yahtzee_*/")]
    assert sorted(PACKAGES) == sorted(found)


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_imports_none_that_comes_after_it(package):
    later = {(ROOT / each).name for each in PACKAGES[PACKAGES.index(package) + 1 :]}
    assert [(file, name) for file, name in imports(ROOT / package) if name[0] in later] == []


@pytest.mark.parametrize("package", PACKAGES)
def test_no_folders_import_each_other_in_a_circle(package):
    assert circles(ROOT / package) == []


@pytest.mark.parametrize(
    "way_back",
    [
        "import top.a.one",
        "from .a import one",
        "def later():\n    from .a.one import name",
        "if TYPE_CHECKING:\n    from top.a.other import name",
    ],
)
def test_a_circle_is_found_however_it_is_written(way_back, tmp_path):
    files = {"a/one": "from ..b.two import name", "a/other": "", "b/two": "from .. import c"}
    for name, text in files.items():
        (path := tmp_path / f"top/{name}.py").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (tmp_path / "top/c.py").write_text("import os")
    assert circles(tmp_path / "top") == []
    (tmp_path / "top/c.py").write_text(way_back)
    assert circles(tmp_path / "top") == [("top/a", "top/b", "top/c")]
