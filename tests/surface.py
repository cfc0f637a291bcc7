"""What programs can see of this project: names, arguments, members, ports and flags.

`python -m tests.surface` prints it, a fact a line. A release keeps its list in tests/released/.
"""

import contextlib
import dataclasses
import enum
import gc
import inspect
import io
import re
import tempfile
import warnings
from importlib import import_module
from pathlib import Path

from amaranth import Shape
from amaranth.hdl import UnusedElaboratable
from amaranth.lib import data, wiring

from yahtzee_sim.cli import main

PACKAGES = ("yahtzee_hdl", "yahtzee_sim", "yahtzee_sim.cocotb")
BOARD_FILE = {
    "yahtzee_fpga.board": ("Board", "Pin", "header", "connector", "resource"),
    "yahtzee_fpga.programmers": ("Iceprog", "OpenFpgaLoader", "Command"),
    "yahtzee_fpga.clocks": ("Ice40Pll",),
}
#: For the components that cannot be made without arguments.
ARGUMENTS = {"HandheldCore": {"clock_hz": 1024}, "Debouncer": {"shape": 3}}
#: The documented arguments of the components whose other arguments are internal.
DOCUMENTED = {
    "yahtzee_hdl.Handheld": ("clock_hz", "rules", "scorer", "dice", "glass", "control", "coach"),
    "yahtzee_hdl.HandheldCore": ("clock_hz", "rules", "scorer", "control"),
}
#: What `export verilog --part` takes, beside the parts that a user can write.
TOPS = ("handheld", "table", "coach")


def parameters(name, function):
    """Each one's place and default. One that must be given is a fact of its own."""
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if name in DOCUMENTED and each.name not in DOCUMENTED[name]:
            continue
        yield f"{name} takes {each.name}"
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{name} takes {each.name} in place {place}"
        if each.default is each.empty:
            if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
                yield f"{name} needs {each.name}"
        elif isinstance(each.default, str | int | float):
            yield f"{name} has {each.name}={each.default}"


def members(name, signature):
    for path, member in signature.members.flatten():
        if member.is_port:
            yield f"{name}.{'.'.join(path)} is {member.flow.name}({Shape.cast(member.shape).width})"


def facts_of(name, thing):
    yield name
    if isinstance(thing, wiring.Signature):
        yield from members(name, thing)
    elif hasattr(thing, "items"):
        yield from (f"{name}[{key}] is {value}" for key, value in thing.items())
    elif not isinstance(thing, type):
        yield from parameters(name, thing)
    elif issubclass(thing, enum.Enum):
        yield from (f"{name}.{key} is {each.value}" for key, each in thing.__members__.items())
    elif issubclass(thing, data.Struct):
        yield from (f"{name}.{key} is {f.width} at {f.offset}" for key, f in thing.as_shape())
    elif issubclass(thing, wiring.Component):
        if "__init__" in vars(thing):
            yield from parameters(name, thing)
        yield from members(name, thing(**ARGUMENTS.get(thing.__name__, {})).signature)
    elif not issubclass(thing, Exception):
        yield from parameters(name, thing)
        if not dataclasses.is_dataclass(thing):  # a record's methods are the project's own
            for key, method in inspect.getmembers(thing, inspect.isfunction):
                if not key.startswith("_"):
                    yield from parameters(f"{name}.{key}", method)


def printed(command):
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(SystemExit):
        main(command.split())
    return out.getvalue()


def commands(under=""):
    """Each command, as the help lists it. `export` has commands of its own."""
    for word in re.findall(
        r"^    ([a-z]+)\b", printed(f"{under} --help").partition("\noptions:")[0], re.M
    ):
        command = f"{under} {word}".strip()
        yield command
        if command == "export":
            yield from commands(command)


def choices(usage):
    return [word for words in re.findall(r"\{([\w,-]+)\}", usage) for word in words.split(",")]


def ports(verilog, part):
    module = re.search(rf"^module yahtzee_{part}\b.*?^endmodule", verilog, re.M | re.S)[0]
    return re.findall(r"^ *(input|output) +(?:wire +|reg +)?((?:\[.*?\] +)?\w+)", module, re.M)


def surface():
    public = {package: import_module(package).__all__ for package in PACKAGES} | BOARD_FILE
    with warnings.catch_warnings(action="ignore", category=UnusedElaboratable):
        for module, names in public.items():
            for name in names:
                yield from facts_of(f"{module}.{name}", getattr(import_module(module), name))
        gc.collect()  # the components were made only to be looked at

    for command in commands():
        usage = printed(f"{command} --help")
        for word in [*re.findall(r"(?<![\w-])--?[a-z][a-z-]*", usage), *choices(usage)]:
            yield f"yahtzee {command} {word}"

    parts = set(choices(printed("new --help")))
    for part in parts.union(TOPS):
        for flow, port in ports(printed(f"export verilog --part {part}"), part):
            yield f"module yahtzee_{part}: {flow} {port}"
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for part in parts:
            printed(f"new {part} -o {part}.v")
            for flow, port in ports(Path(f"{part}.v").read_text(), part):
                yield f"your own yahtzee_{part}: {flow} {' '.join(port.split())}"


if __name__ == "__main__":
    print(*sorted(set(surface())), sep="\n")
