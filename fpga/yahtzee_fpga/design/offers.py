"""What a board offers, and why it cannot offer the rest. `boards` and `build` both use this."""

from dataclasses import replace

from yahtzee_hdl.handheld.wordings import DIGITS
from yahtzee_hdl.io.uart import divisor_for
from yahtzee_hdl.io.video import require_pixel_clock
from yahtzee_parts.edition import AnyEdition, Edition
from yahtzee_plumbing.errors import UsageError

from ..board import Board
from ..peripherals import HINT_NET
from ..pins import resource
from .chip import Chip, ChipTarget
from .displays import DISPLAYS, DisplayKind, find_display
from .games import GAMES, HANDHELD, Game
from .target import Target

__all__ = ["candidates", "choose", "refusal", "targets"]


def candidates(board: Board, *, coach: bool = False) -> list[Target]:
    """Each game on each of its displays, whether ``board`` offers it or not."""
    return [
        _target(board, game, display, Edition(coach=coach))
        for game in GAMES.values()
        for display in DISPLAYS.values()
        if game in display.games
    ]


def _target(board: Board, game: Game, display: DisplayKind, edition: Edition) -> Target:
    if isinstance(board, Chip):
        return ChipTarget(board, game, display, replace(edition, on_a_chip=True))
    return Target(board, game, display, edition)


def targets(board: Board, *, coach: bool = False) -> list[Target]:
    """All that ``board`` offers."""
    return [target for target in candidates(board, coach=coach) if not refusal(target)]


def choose(
    board: Board,
    game: str = "handheld",
    display: str = "serial",
    edition: AnyEdition | None = None,
) -> Target:
    """The target with these names. If there is none, the error lists what the board offers."""
    shown = find_display(display, GAMES[game])
    edition = Edition.of(edition, GAMES[game].rules)
    edition.require_room(shown.parts(GAMES[game]), f"the {game} game on {display}")
    target = _target(board, GAMES[game], shown, edition)
    if reason := refusal(target):
        offered = [each for each in targets(board, coach=target.coach) if each.game is target.game]
        others = ", ".join(each.display.name for each in offered)
        raise UsageError(f"{reason}\nchoose from {others}" if others else reason)
    return target


def refusal(target: Target) -> str | None:
    """Why ``target`` cannot be built, if that is known before trying."""
    title = target.board.title
    if isinstance(target, ChipTarget):
        return target.lack and f"the {title} has no {target.lack}"
    if lack := _lack(target):
        return f"the {title} has no {lack}"
    try:
        _check_pins(target)
        _check_controls(target)
        _check_clock(target)
    except ValueError as error:
        return f"the {title} cannot show {target.display.name}: {error}"
    return None


def _lack(target: Target) -> str | None:
    """The room or the pins that ``target`` needs and its board does not have, if any."""
    game, display, full = target.game, target.display, "the handheld alone nearly fills its FPGA"
    small, screen = target.family.is_small(target.platform), display.peripherals[0].field
    if small and game.large:
        return f"room for the {game.name} game: {full}"
    if small and target.coach:
        return f"room for the coach: {full}"
    if not target.has_display_pins:
        return f"pins for {display.name}: a board file names them as {screen}"
    if screen == "digits" and target.digit_count < min(DIGITS):
        return f"room on its digits: the dice need {min(DIGITS)}, and it has {target.digit_count}"
    if small and display.large:
        return f"room for {display.name}: {full}"
    return None


def _check_controls(target: Target) -> None:
    """The game needs its buttons on pins, unless a serial link can press them."""
    wired = {wire.net.name for wire in target.wires}
    hint = [HINT_NET.name] if target.coach and target.game is HANDHELD else []
    missing = [name for name in (*target.game.needs, *hint) if name not in wired]
    if missing and not target.has_serial_link:
        raise ValueError(f"with no serial link, it needs pins for {', '.join(missing)}")


def _check_pins(target: Target) -> None:
    """No pin may have two jobs."""
    platform = target.platform
    own = {"the clock": platform.default_clk, "the reset": platform.default_rst}
    jobs = {pin.site: job for job, name in own.items() for pin in resource(platform, name)}
    for wire in target.wires:
        target.family.attrs(wire.pin)  # raises if the family has no such pull
        if first := jobs.get(wire.pin.site):
            raise ValueError(f"{wire.pin.label} is given to both {first} and {wire.net.name}")
        jobs[wire.pin.site] = wire.net.name


def _check_clock(target: Target) -> None:
    hz = target.clocks["game"]
    if target.display.video:
        require_pixel_clock(hz)
    if target.has_serial_link:
        divisor_for(hz)
