import pytest
from amaranth_boards.ecp5_5g_evn import ECP55GEVNPlatform
from amaranth_boards.icebreaker import ICEBreakerPlatform
from amaranth_boards.orangecrab_r0_2 import OrangeCrabR0_2Platform
from amaranth_boards.tang_primer_20k import TangPrimer20kLitePlatform
from amaranth_boards.ulx3s import ULX3S_12F_Platform

from yahtzee_fpga.pins import Pin, connector, header, resource, site_of


def test_a_header_numbers_its_pins_past_the_power_pins():
    assert header("J1", "- 5 - 7") == [Pin("5", "J1 pin 2"), Pin("7", "J1 pin 4")]


def test_a_connector_gives_what_a_header_would():
    by_hand = header("PMOD1A", "4 2 47 45 - - 3 48 46 44 - -")
    assert connector(ICEBreakerPlatform(), "pmod", 0, "PMOD1A") == by_hand


def test_a_connector_on_a_connector_is_followed_to_the_fpga():
    assert all(":" not in pin.site for pin in connector(TangPrimer20kLitePlatform(), "pmod", 1))


def test_a_missing_connector_or_pin_is_named():
    with pytest.raises(ValueError, match=r"no connector \('j', 0\); it has \('pmod', 0\)"):
        connector(ICEBreakerPlatform(), "j")
    assert site_of(ICEBreakerPlatform(), "pmod_1:7") == "42"
    with pytest.raises(ValueError, match="pmod_1:5 is no pin"):
        site_of(ICEBreakerPlatform(), "pmod_1:5")


def test_a_resource_brings_its_polarity_pull_and_voltage():
    assert resource(ULX3S_12F_Platform(), "button")[0] == Pin("R1", "button 0", pull="down")
    assert resource(ECP55GEVNPlatform(), "led")[0] == Pin("A13", "led 0", True, volts=2.5)
    assert resource(OrangeCrabR0_2Platform(), "button")[0].standard == "SSTL135_I"
    assert [pin.site for pin in resource(ICEBreakerPlatform(), "uart", "tx", "rx")] == ["9", "6"]
    assert resource(ICEBreakerPlatform(), "hdmi") == []


def test_a_pull_is_read_in_any_case():
    assert Pin("1", "x", pull="UP").pull == "up"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"site": 37}, 'site takes a name in quotes, such as "37" or "C3", not 37'),
        ({"site": "1 2"}, "site takes"),
        ({"label": None}, "label takes text"),
        ({"pull": "high"}, "pull takes"),
        ({"pull": True}, "pull takes"),
        ({"volts": 5}, "volts takes"),
        ({"volts": "3.3"}, "volts takes"),
        ({"active_low": "no"}, "active_low takes True or False"),
        ({"standard": "A; B"}, "standard takes"),
    ],
)
def test_a_wrong_field_is_named(fields, message):
    with pytest.raises(ValueError, match=message):
        Pin(**{"site": "1", "label": "x"} | fields)
