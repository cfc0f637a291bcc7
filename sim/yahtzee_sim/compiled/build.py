"""From a design to WebAssembly, through a cache."""

import hashlib
import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Self

from amaranth.back import rtlil
from amaranth.lib import wiring

from yahtzee_plumbing.cache import cache_folder, one_at_a_time
from yahtzee_plumbing.errors import Failure, YahtzeeError, require_extra
from yahtzee_plumbing.files import write_whole
from yahtzee_plumbing.yosys import run_yosys, share_folder, yosys_version

from .model import CxxrtlModel

__all__ = ["Build", "Netlist"]

# Splitting wires by driver removes the false feedback between parts of one wire. Hiding their
# names, or inferring enables, makes the model slower.
YOSYS_SCRIPT = """{read}
hierarchy -top {top}; proc -norom; flatten; opt -purge -nosdff -nodffe; wreduce
splitnets -driver; opt_clean -purge; write_cxxrtl -g0 design.cc"""
# With every cell inlined, the model is twice as fast.
COMPILE = (
    "c++ -target wasm32-wasi -O2 -mllvm -inline-threshold=100000 -fno-slp-vectorize -g0"
    " -mbulk-memory -fno-exceptions -fno-rtti -w -DNDEBUG -DCXXRTL_NDEBUG -c main.cc -o main.o"
)
LINK = "wasm-ld --no-entry --strip-all -z stack-size=1048576 main.o -o main.wasm"


@dataclass(frozen=True)
class Build:
    """A compiled design. runtime.cc describes the module's exports."""

    wasm: bytes
    #: Each port's name and width, in the order of their numbers.
    widths: dict[str, int]
    inputs: list[str]
    #: Whether a cycle takes one evaluation. Feedback between wires makes it take four or more.
    single_pass: bool
    #: Differs whenever the design, the runtime or a tool does.
    key: str

    @cached_property
    def ports(self) -> dict[str, int]:
        """Each port's number."""
        return {name: index for index, name in enumerate(self.widths)}


@dataclass(frozen=True)
class Netlist:
    """What to compile: ``files``, which the Yosys commands ``script`` read. ``extension`` is C++
    that follows runtime.cc."""

    files: dict[str, str]
    script: str
    top: str = "top"
    clock: str = "clk"
    extension: str = ""

    @classmethod
    def of(
        cls, design: wiring.Component, *, extension: str = "", macros: Mapping[str, object] = {}
    ) -> Self:
        """The netlist of an Amaranth component with one clock domain. ``macros`` are defined for
        ``extension``."""
        defines = "".join(f"#define {name} {text}\n" for name, text in macros.items())
        text = rtlil.convert(design, emit_src=False)
        return cls({"design.il": text}, "read_rtlil design.il", extension=defines + extension)

    @cached_property
    def key(self) -> str:
        require_extra("compiled", "ziglang", "wasmtime")
        recipe = [self.files, self.script, self.top, self.clock, self._main(), YOSYS_SCRIPT]
        recipe.append(files(__package__).joinpath("model.py").read_text("utf-8"))
        tools = [yosys_version(), version("ziglang"), COMPILE, LINK]
        return hashlib.sha256(json.dumps([recipe, tools]).encode()).hexdigest()[:32]

    def cached(self) -> Build | None:
        """The build, if the cache has a sound copy: a checksum, a line of JSON, the module."""
        try:
            checksum, _, body = self._entry().read_bytes().partition(b"\n")
        except OSError:
            return None
        if checksum != self._checksum(body):
            return None
        header, _, wasm = body.partition(b"\n")
        return Build(wasm, **json.loads(header), key=self.key)

    def build(self) -> Build:
        """The build, from the cache or made now. Of two processes, one waits for the other's."""
        if build := self.cached():
            return build
        with one_at_a_time(self.key):
            return self.cached() or self._keep(self.compile())

    def _keep(self, build: Build) -> Build:
        header = json.dumps(
            {"widths": build.widths, "inputs": build.inputs, "single_pass": build.single_pass}
        )
        body = header.encode() + b"\n" + build.wasm
        with suppress(OSError, YahtzeeError):  # a cache that cannot be written costs only time
            self._entry().parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._entry(), self._checksum(body) + b"\n" + body)
        return build

    def _entry(self) -> Path:
        return cache_folder() / "compiled" / self.key

    def _checksum(self, body: bytes) -> bytes:
        return hashlib.sha256(self.key.encode() + body).hexdigest().encode()

    def _main(self) -> str:
        sources = (files(__package__).joinpath(name) for name in ("cells.h", "runtime.cc"))
        return "".join(source.read_text("utf-8") for source in sources) + self.extension

    def compile(self) -> Build:
        """The build, made now, whatever the cache holds."""
        _progress("1/2: Yosys")
        script = YOSYS_SCRIPT.format(read=self.script, top=self.top)
        model = CxxrtlModel(run_yosys(script, self.files, "design.cc"), self.top, self.clock)

        _progress("2/2: Zig")
        with tempfile.TemporaryDirectory(prefix="yahtzee-") as scratch:
            Path(scratch, "design.h").write_text(model.design_h(), encoding="utf-8")
            Path(scratch, "eval.h").write_text(model.eval_h(), encoding="utf-8")
            Path(scratch, "main.cc").write_text(self._main(), encoding="utf-8")
            runtime = share_folder() / "include/backends/cxxrtl/runtime"
            _zig(scratch, *COMPILE.split(), f"-I{runtime}")
            _zig(scratch, *LINK.split())
            wasm = Path(scratch, "main.wasm").read_bytes()
        widths = {port.name: port.width for port in model.ports}
        inputs = [port.name for port in model.ports if port.is_input]
        return Build(wasm, widths, inputs, model.single_pass, self.key)


def _progress(stage: str) -> None:
    print(f"Compiling the gateware, {stage}", file=sys.stderr, flush=True)


def _zig(folder: str, *arguments: str) -> None:
    """Zig starts processes of its own, so an interrupted build ends their whole group."""
    folders = dict.fromkeys(["ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR", "TMPDIR"], folder)
    with subprocess.Popen(
        [sys.executable, "-m", "ziglang", *arguments],
        cwd=folder,
        env=os.environ | folders,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",
        process_group=0,
    ) as zig:
        try:
            messages = zig.communicate()[1]
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(zig.pid, signal.SIGKILL)
            raise
    if zig.returncode:
        cause = next((line for line in messages.splitlines() if "error" in line), "no message")
        raise Failure(f"Zig could not compile the design: {cause}")
