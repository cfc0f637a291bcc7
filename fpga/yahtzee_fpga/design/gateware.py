"""A game on a display, as one component. Boards, chips and exports all get their game here."""

from amaranth.lib import wiring

from yahtzee_hdl import Handheld, Table

from .displays import DisplayKind, Setting
from .games import TABLE, Game

__all__ = ["make_gateware"]


def make_gateware(game: Game, display: DisplayKind, setting: Setting) -> wiring.Component:
    edition = setting.edition
    coach = edition.new_coach() if edition.coach else False
    if game is TABLE:
        return Table(
            clock_hz=setting.clock_hz,
            rules=edition.rules,
            scorer=edition.part("scorer"),
            dice=edition.part("dice"),
            coach=coach,
            video=display.video() if display.video else None,
        )
    return Handheld(
        clock_hz=setting.clock_hz,
        rules=edition.rules,
        scorer=edition.part("scorer"),
        dice=edition.part("dice"),
        control=edition.part("control"),
        coach=coach,
        encoder=display.encoder(setting) if display.encoder else None,
        display=display.driver(setting),
        self_test=setting.on_board,
        pipelined=display.video is not None,  # a slow iCE40 needs this to reach the pixel clock
    )
