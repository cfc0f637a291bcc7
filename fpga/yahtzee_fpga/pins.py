"""One pin of a board, and three ways to list several."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from amaranth.build import Attrs, DiffPairs, Platform, Subsignal

from .checks import require

__all__ = ["Pin", "connector", "header", "resource", "site_of"]

VOLTS = (1.2, 1.5, 1.8, 2.5, 3.3)
PULLS = ("up", "down", "none")
#: What Lattice and Gowin, Xilinx, and Intel call a pin's standard in a platform.
_STANDARD_KEYS = ("IO_TYPE", "IOSTANDARD", "io_standard")


@dataclass(frozen=True)
class Pin:
    """One pin. The fields after ``label`` describe what the board has on that pin already."""

    site: str  # the FPGA's name for the pin, or a connector's pin, such as "pmod_0:7"
    label: str  # the board's name for it
    active_low: bool = False
    pull: Literal["up", "down", "none"] = "none"
    volts: float = 3.3
    detachable: bool = False  # a button that may be missing: it is ignored until it is released
    standard: str = ""  # an I/O standard, if it is not LVCMOS at `volts`
    slide: bool = False  # a slide switch that is used as a button: each move is a press
    signal: str = field(default="", compare=False)  # its name in a resource, such as "hs"

    def __post_init__(self) -> None:
        site = isinstance(self.site, str) and re.fullmatch(r"\w+(:\S+)?", self.site, re.ASCII)
        require(site, "a Pin's site", 'a name in quotes, such as "37" or "C3"', self.site)
        require(isinstance(self.label, str), "a Pin's label", "text", self.label)
        require(str(self.pull).lower() in PULLS, "pull", '"up", "down" or "none"', self.pull)
        object.__setattr__(self, "pull", str(self.pull).lower())
        require(self.volts in VOLTS, "volts", f"one of {VOLTS}", self.volts)
        for flag in ("active_low", "detachable", "slide"):
            value = getattr(self, flag)
            require(value in (False, True), flag, "True or False", value)
        standard = isinstance(self.standard, str) and re.fullmatch(r"[\w .-]*", self.standard)
        require(standard, "standard", 'a name, such as "SSTL135_I"', self.standard)


def header(name: str, sites: str) -> list[Pin]:
    """A header's usable pins. ``sites`` lists them all from pin 1, with ``-`` for power."""
    require(isinstance(sites, str), "a header's sites", "one text, with spaces between", sites)
    numbered = enumerate(sites.split(), start=1)
    return [Pin(site, f"{name} pin {number}") for number, site in numbered if site != "-"]


def connector(platform: Platform, name: str, number: int | str = 0, label: str = "") -> list[Pin]:
    """The usable pins of one of ``platform``'s connectors, in its order. ``label`` is the board's
    name for the connector."""
    if (name, number) not in platform.connectors:
        known = ", ".join(map(repr, platform.connectors)) or "none"
        raise ValueError(f"the platform has no connector {name, number}; it has {known}")
    label = label or f"{name} {number}"
    pins = platform.connectors[name, number].mapping.items()
    return [Pin(site_of(platform, site), f"{label} pin {pin}") for pin, site in pins]


def resource(platform: Platform, name: str, *parts: str) -> list[Pin]:
    """The pins of every resource that ``platform`` calls ``name``, such as ``"led"``, with their
    polarity, pull and voltage. ``parts`` chooses subsignals. A pair gives P, then N."""
    pins: list[Pin] = []
    for (kind, number), found in platform.resources.items():
        if kind == name:
            named = {getattr(io, "name", None): io for io in found.ios}
            for part in [named[part] for part in parts if part in named] if parts else [found]:
                label = f"{name} {number}" if part is found else f"{name} {number} {part.name}"
                pins += _pins_of(platform, part, label, found.attrs)
    return pins


def site_of(platform: Platform, site: str) -> str:
    """The FPGA's name for ``site``, which may be a connector's pin."""
    sites = {name: inner for each in platform.connectors.values() for name, inner in each}
    while ":" in site:
        if site not in sites:
            raise ValueError(f"{site} is no pin of the platform's connectors")
        site = sites[site]
    return site


def _pins_of(platform: Platform, signal: Subsignal, label: str, outer: Attrs) -> Iterator[Pin]:
    attrs = {**outer, **signal.attrs}
    stated = {key: value(platform) if callable(value) else value for key, value in attrs.items()}
    pull = "up" if stated.get("PULLUP") else stated.get("PULLMODE") or stated.get("PULL_MODE")
    standard = next(filter(None, map(stated.get, _STANDARD_KEYS)), "LVCMOS33")
    cmos = re.fullmatch(r"LVCMOS(\d\d)D?", standard)
    for io in signal.ios:
        if isinstance(io, Subsignal):
            yield from _pins_of(platform, io, f"{label} {io.name}", Attrs(**attrs))
            continue
        sites = [site for pair in io for site in pair] if isinstance(io, DiffPairs) else io
        for site in sites:
            yield Pin(
                site_of(platform, site),
                label,
                active_low=io.invert,
                pull=pull if str(pull).lower() in PULLS else "none",  # type: ignore[arg-type]
                volts=int(cmos[1]) / 10 if cmos else 3.3,
                standard="" if cmos else standard,
                signal=signal.name,
            )
