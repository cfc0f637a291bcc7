import hashlib
import json
import re
from base64 import b64encode
from importlib import import_module
from types import SimpleNamespace

import pytest

from yahtzee_sim.web import bundle

BUILD = SimpleNamespace(wasm=b"\0asm", ports={"clk": 0, "seed": 1})
GAME = {
    "page.html": "<main>$greeting</main>",
    "game.css": "main { color: teal; }",
    "main.js": 'import { a } from "./a.js";\nimport { notify } from "../web/dom.js";\nmain();\n',
    "a.js": 'import {\n  notify,\n} from "../web/dom.js";\nexport const a = 1;\n',
    "unused.js": "unused();\n",
}


@pytest.fixture
def page(monkeypatch):
    module = import_module("yahtzee_sim.web.bundle")
    read = module._read
    monkeypatch.setattr(module, "_read", lambda path: GAME.get(path[5:]) or read(path))
    design = {"name": "</script>"}
    return bundle(
        "game", BUILD, title="T", styles=["game.css"], design=design, fields={"greeting": "Hi"}
    )


def script_of(page, kind):
    return re.search(f'type="{kind}">(.*?)</script>', page, re.DOTALL)[1]


def test_each_module_that_is_used_comes_once_and_after_its_imports(page):
    script = script_of(page, "module")
    assert re.findall("^// (.*js)$", script, re.M) == ["web/dom.js", "game/a.js", "game/main.js"]
    assert not re.search("^(import|export)", script, re.M)


def test_the_policy_allows_that_script_alone(page):
    digest = b64encode(hashlib.sha256(script_of(page, "module").encode()).digest()).decode()
    assert "default-src 'none';" in page and f"script-src 'sha256-{digest}' 'wasm" in page


def test_the_parts_and_the_design_arrive_whole(page):
    assert "<main>Hi</main>" in page and GAME["game.css"] in page
    design = json.loads(script_of(page, "application/json"))
    assert design == {"name": "</script>", "ports": {"clk": 0, "seed": 1}, "wasm": "AGFzbQ=="}
