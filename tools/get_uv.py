"""Put uv into a private folder, as FOLDER/bin/uv, for ./run. It needs only the standard library."""

import io
import os
import platform
import re
import subprocess
import sys
import tempfile
import venv
import zipfile
from hashlib import sha256
from html import unescape
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

VERSION = "0.13.15"


def with_pip() -> bytes | None:
    """Through pip, which knows the user's mirror. Returns None if there is no pip to be had."""
    with tempfile.TemporaryDirectory() as scratch:
        python = sys.executable
        if subprocess.run([python, "-m", "pip", "--version"], capture_output=True).returncode:
            try:
                venv.create(scratch, with_pip=True)
            except (subprocess.CalledProcessError, SystemExit):
                return None
            python = f"{scratch}/bin/python"
        install = ["install", "-qq", "--target", f"{scratch}/uv", f"uv=={VERSION}"]
        if subprocess.run([python, "-m", "pip", *install]).returncode:
            sys.exit("run: pip could not install uv; install uv yourself, and try again")
        return Path(scratch, "uv", "bin", "uv").read_bytes()


def from_index() -> bytes:
    """Straight from the user's index, for a Python without pip or ensurepip, such as Debian's."""
    if not os.environ.get("PIP_INDEX_URL"):
        sys.exit("run: this Python has no pip; install uv or python3-venv, or set PIP_INDEX_URL")
    index = os.environ["PIP_INDEX_URL"].rstrip("/") + "/uv/"
    system = "macosx" if sys.platform == "darwin" else "manylinux"
    wheel = rf"uv-{re.escape(VERSION)}-[^\"/]*{system}[^\"/]*{platform.machine()}[^\"/]*\.whl"
    with urlopen(index, timeout=60) as page:
        link = re.search(rf'href="([^"]*{wheel})#sha256=(\w+)', page.read().decode())
    if not link:
        raise OSError("the index has no build for this machine")
    with urlopen(urljoin(index, unescape(link[1])), timeout=60) as download:
        content = download.read()
    if sha256(content).hexdigest() != link[2]:
        raise OSError("the download is damaged")
    return zipfile.ZipFile(io.BytesIO(content)).read(f"uv-{VERSION}.data/scripts/uv")


def place(program: bytes, folder: Path) -> None:
    """Whatever else the folder holds stays."""
    draft = folder / "bin" / "uv.part"
    draft.parent.mkdir(parents=True, exist_ok=True)
    draft.write_bytes(program)
    draft.chmod(0o755)
    draft.replace(draft.with_suffix(""))


if __name__ == "__main__":
    try:
        place(with_pip() or from_index(), Path(sys.argv[1]))
    except OSError as error:
        sys.exit(f"run: cannot get uv ({error}); install uv yourself, and try again")
