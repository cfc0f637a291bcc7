import re
from pathlib import Path

TOOLS = Path(__file__).parents[2] / "tools"


def test_no_tool_imports_the_tests():
    sources = {path: path.read_text("utf-8") for path in TOOLS.glob("**/*.py")}
    imports = re.compile(r"^\s*(from|import) tests\b", re.MULTILINE)
    assert sources and [path for path, text in sources.items() if imports.search(text)] == []
