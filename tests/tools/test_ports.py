"""The tour's diagrams of ports are those of today's gateware."""

from pathlib import Path
from xml.etree import ElementTree

from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from tools import ports

IMAGES = Path(__file__).parents[2] / "docs/images"


def test_the_tour_has_each_part_s_picture_and_no_other():
    committed = {path.name: path.read_text() for path in IMAGES.glob("tour-ports-*.svg")}
    assert committed == ports.port_pictures(), "python -m tools.ports docs/images"
    tour = (IMAGES.parent / "tour.md").read_text("utf-8")
    assert [name for name in committed if f"(images/{name})" not in tour] == []


def test_inputs_are_on_the_left_and_outputs_on_the_right_in_their_order():
    members = {"terms": In(data.ArrayLayout(4, 2)), "total": Out(range(31)), "carry_in": In(1)}

    def labels(*, clocked):
        svg = ElementTree.XML(ports.symbol("Adder", wiring.Signature(members), clocked=clocked))
        texts = svg.findall(".//{*}text")
        texts.sort(key=lambda text: (float(text.get("x")), float(text.get("y"))))
        return ["".join(text.itertext()) for text in texts]

    assert labels(clocked=False) == ["terms[7:0]", "carry_in", "Adder", "total[4:0]"]
    assert labels(clocked=True) == ["terms[7:0]", "carry_in", "rst", "Adder", "total[4:0]"]
