"""Finding the part in a user's Python file, and elaborating it."""

import gc
import inspect
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from amaranth.back import rtlil
from amaranth.hdl import CombinationalCycle, UnusedElaboratable
from amaranth.lib import wiring

from yahtzee_hdl import HouseRules
from yahtzee_plumbing.errors import explain

from ..sockets import Socket
from .design import Design, Unfit
from .files import PartFiles

__all__ = ["read_amaranth"]

MODULE = "own_part"


def read_amaranth(socket: Socket, files: PartFiles, rules: HouseRules) -> Design:
    """Run the file, and elaborate its part. Any error in it becomes ``Unfit``, with the line."""
    name, (copy,) = str(files.path.absolute()), files.sources
    with _as_a_module(files.path) as module:
        try:
            exec(compile(files.copies[copy], name, "exec"), vars(module))
            elaborated: str = rtlil.convert(_top(socket, module, rules))
            return Design(elaborated.replace(f'"{name}:', f'"{copy}:'), has_x=False)
        except CombinationalCycle as error:
            cause = _explain_loop(name, str(error))
        except (Exception, SystemExit) as error:
            cause = explain(name, error)
    raise Unfit(cause.replace(name, copy))


@contextmanager
def _as_a_module(path: Path) -> Iterator[ModuleType]:
    """An empty module in which to run the file, which can import the files in its own folder."""
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__, folder = str(path.absolute()), str(path.absolute().parent)
    sys.path.append(folder)
    try:
        with warnings.catch_warnings(action="ignore", category=UnusedElaboratable):
            yield module
            vars(module).clear()
            gc.collect()  # now, or Amaranth would later warn about the unused components
    finally:
        sys.path.remove(folder)
        del sys.modules[MODULE]


def _top(socket: Socket, module: ModuleType, rules: HouseRules) -> wiring.Component:
    """The file's component that has the most of the socket's ports. In a tie, the last wins."""
    defined = [c for c in vars(module).values() if inspect.isclass(c) and c.__module__ == MODULE]
    parts = [p for c in defined if issubclass(c, wiring.Component) and (p := _made(c, rules))]
    if not parts:
        raise LookupError("it defines no wiring.Component that can be made without arguments")

    def right_ports(part: wiring.Component) -> int:
        return sum(name in socket.ports.members for name in part.signature.members)

    return max(reversed(parts), key=right_ports)


def _made(component: type, rules: HouseRules) -> wiring.Component | None:
    """An instance, or None if the class needs an argument other than ``rules``."""
    signature = inspect.signature(component)
    arguments = {"rules": rules} if "rules" in signature.parameters else {}
    try:
        signature.bind(**arguments)
    except TypeError:
        return None
    return component(**arguments)


def _explain_loop(name: str, message: str) -> str:
    """Amaranth lists each step of the loop as ``FILE:LINE: signal NAME bit N``."""
    steps = [line.strip().partition(": ") for line in message.splitlines()]
    lines = [place.rpartition(":")[2] for place, _, _ in steps if place.startswith(name)]
    signals = dict.fromkeys(what.split()[1] for _, _, what in steps if what.startswith("signal "))
    where = f"{name}, line {lines[0]}" if lines else name
    return f"{where}: there is a combinational loop through {', '.join(signals)}"
