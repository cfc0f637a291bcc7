"""``yahtzee web``: write a game's page, and open it."""

import sys
import tempfile
import webbrowser
from argparse import Namespace
from importlib import import_module
from pathlib import Path

from yahtzee_plumbing.cache import cache_folder
from yahtzee_plumbing.errors import UsageError, printable
from yahtzee_plumbing.files import write_whole, writing

from .edition import chosen_edition

__all__ = ["main"]

#: The start of each page's file name. It must not change: some browsers tie saves to the path.
_PREFIXES = {"handheld": "", "table": "table-"}


def main(args: Namespace) -> None:
    edition, prefix = chosen_edition(args), _PREFIXES[args.game]
    rules = edition.rules
    render_page = import_module(f"..{args.game}.page", __package__).render_page
    if args.output:
        with writing(args.output) as file:
            file.write(render_page(edition, args.seed))
        return

    name = (
        f"{prefix}{rules}{'' if args.seed is None else '-seeded'}{'-own' if args.use else ''}.html"
    )
    path = _keep(name, render_page(edition, args.seed)).absolute()
    print(printable(str(path)), flush=True)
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
