"""Reading the C++ that CXXRTL writes, to give runtime.cc the macros that it describes."""

import re
from typing import NamedTuple

__all__ = ["CxxrtlModel"]


class ModelPort(NamedTuple):
    name: str
    is_input: bool
    width: int
    member: str  # its name in C++
    buffered: bool  # a ``wire``, as a register is; else a plain ``value``


class CxxrtlModel:
    """``text`` is what ``write_cxxrtl`` made of the module ``top``."""

    def __init__(self, text: str, top: str, clock: str) -> None:
        self._text, self._top, self._clock = text, _mangle(top), _mangle(clock)
        found = re.findall(r"/\*(input|output|inout)\*/ (\w+)<(\d+)> (p_\w+);", text)
        #: In the order of their numbers.
        self.ports = sorted(
            ModelPort(_unmangle(member), flow != "output", int(width), member, kind == "wire")
            for flow, kind, width, member in found
        )
        #: Whether one evaluation settles a cycle.
        self.single_pass = "converged = true;" in text and "negedge_" not in text
        self._assignments = re.findall(r"^\t(\w+)\S* = (.*);$", text, re.MULTILINE)
        self._locals = [port for port in self.ports if not (port.is_input or port.buffered)]

        for port in self.ports:
            if port.width > 32:
                raise ValueError(f"port {port.name} has {port.width} bits, and 32 is the most")
        if clock not in (port.name for port in self.ports):
            raise ValueError(f"the design has no clock named {clock}")

    def design_h(self) -> str:
        listed = {port: f"X({index}, {port.member})" for index, port in enumerate(self.ports)}
        macros = {
            "TOP": self._top,
            "CLOCK": self._clock,
            "CLOCK_BEFORE": f"prev_{self._clock}",
            "ONE_PASS": int(self.single_pass),
            "INPUTS(X)": " ".join(call for port, call in listed.items() if port.is_input),
            "PORTS(X)": " ".join(listed.values()),
            "LOCAL_OUTPUTS": " ".join(f"value<{p.width}> {p.member};" for p in self._locals),
            **{f"FAN_IN_OF_{p.member}(X)": self._fan_in(p.member) for p in self._locals},
            **{f"REGISTER_OF_{port}": wire for port, wire in self._registers().items()},
        }
        return self._text + "".join(f"#define {name} {text}\n" for name, text in macros.items())

    def eval_h(self) -> str:
        body = self._text.partition("::eval(performer *performer) {")[2]
        body = body.partition("return converged;")[0]
        outputs = "|".join(port.member for port in self._locals)
        return re.sub(rf"^\t({outputs}) = .*;$", r"\g<0> AFTER(\1)", body, flags=re.MULTILINE)

    def _fan_in(self, output: str) -> str:
        """``X(name)`` for each register that ``output`` depends on within a cycle. CXXRTL assigns
        each wire before it reads it, so one pass from the end finds them all."""
        needed, registers = {output}, set()
        for wire, value in reversed(self._assignments):
            if wire in needed:
                needed.update(re.findall(r"\w+", value))
                registers.update(re.findall(r"(\w+)\.curr", value))
        return " ".join(f"X({name})" for name in sorted(registers))

    def _registers(self) -> dict[str, str]:
        """The register behind each output that is one. Where several show the same register, Yosys
        names it after one of them, and the others are copies."""
        own = {p.member: p.member for p in self.ports if p.buffered and not p.is_input}
        return own | dict(re.findall(r"^\t(p_\w+) = (p_\w+)\.curr;$", self._text, re.MULTILINE))


def _mangle(name: str) -> str:
    """CXXRTL's name for a port or a module."""
    return "p_" + re.sub(r"[\W_]", lambda c: "__" if c[0] == "_" else f"_{ord(c[0]):x}_", name)


def _unmangle(member: str) -> str:
    return re.sub(r"__|_(\w\w)_", lambda c: chr(int(c[1], 16)) if c[1] else "_", member[2:])
