"""``yahtzee web``: write the page, and open it."""

import sys
import tempfile
import webbrowser
from argparse import Namespace
from importlib import import_module
from pathlib import Path

from yahtzee_fpga.plumbing.cache import cache_folder
from yahtzee_fpga.plumbing.errors import UsageError
from yahtzee_fpga.plumbing.files import replacing, write_whole
from yahtzee_hdl import Rules

__all__ = ["main"]


def main(args: Namespace) -> None:
    table = getattr(args, "game", "handheld") == "table"
    rules = Rules(args.rules or (Rules.CLASSIC if table else Rules.HANDHELD))
    render_page = import_module(
        "..table.page" if table else "..handheld.page", __package__
    ).render_page
    if args.output:
        with replacing(args.output) as draft:
            draft.write_bytes(render_page(rules, args.seed).encode())
        return

    # The name stays the same, as some browsers tie a page's storage to its path.
    name = f"{'table-' if table else ''}{rules}{'' if args.seed is None else '-seeded'}.html"
    path = _keep(name, render_page(rules, args.seed)).absolute()
    print(path, flush=True)
    if not webbrowser.open(path.as_uri()):
        print("No browser started: open that file in one.", file=sys.stderr)


def _keep(name: str, page: str) -> Path:
    """Write the page to the cache or, failing that, to a temporary folder."""
    path = cache_folder() / "web" / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, page)
    except (OSError, UsageError):
        path = Path(tempfile.mkdtemp(prefix="yahtzee-"), name)
        write_whole(path, page)
    return path
