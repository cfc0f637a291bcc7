"""``yahtzee_handheld``, at its pins alone."""

import copy
import itertools

from tests.benches.handheld_model import HOLDS
from tests.benches.player import BUTTONS, MOVES, scenario, segments
from tests.benches.voltmeter import assert_all_low
from yahtzee_hdl import LfsrDice
from yahtzee_hdl.lfsr import shift_int
from yahtzee_sim.cocotb import Button
from yahtzee_sim.handheld.device import BITS
from yahtzee_sim.handheld.view import prompting

FRAME = 1 / 64  # a picture's time can be this late


async def roll_to_a_choice(player):
    """Roll, and again if that was a five of a kind, which enters itself."""
    while not player.model.rolls:
        await player.roll()


@scenario
async def one_turn(player):
    await player.check()
    await player.press(*MOVES, "select", "on")
    await player.check()
    await player.roll(meddle=["hold-1", "select", "roll", "left"])
    await roll_to_a_choice(player)
    for names in [HOLDS, ["roll"], HOLDS[1::2], ["left"], ["left"], ["roll"], ["right", "hold-1"]]:
        await player.press(*names)
        await player.check()
    while player.model.rolls in (1, 2):
        await player.roll(meddle=["hold-2", "right"])
    if player.model.rolls:
        await player.press("roll", *HOLDS)
        await player.check()
        await player.enter("chance")
    await player.check()


def thrown(faces, start, step):
    steps = (range(end, end - step, -1) for end in itertools.count(start, step))
    newest = (next((faces[at] for at in each if 0 < faces[at] < 7), 0) for each in steps)
    return list(itertools.islice(filter(None, newest), 5))


@scenario
async def dice_come_from_the_lfsr(player):
    """Each roll is five faces in a row, the newest of each step, from about the tumble's end."""
    start, clock_hz = player.now(), player.rig.clock_hz
    step = 2 * int(clock_hz // 512)
    faces = []  # the LFSR's three newest bits, on each clock
    state = LfsrDice.START
    for _ in range(5):
        await player.pause()
        pressed = player.now() - start
        await player.roll()
        while len(faces) < (pressed + 1.5) * clock_hz:
            faces.append(state % 8)
            for _ in range(3):
                state = shift_int(state, LfsrDice.TAPS)
        hands = (
            thrown(faces, at, step)
            for at in range(int((pressed + 0.4) * clock_hz), int((pressed + 0.8) * clock_hz))
        )
        assert player.model.dice in hands
        tumble = {
            picture & segments("die.") for _, picture in player.pictures(start + pressed + 0.1)
        }
        assert len(tumble) >= 3, "the dice did not tumble"
        if player.model.rolls:
            await player.press(*["select"] * (1 if player.model.scoring else 2))


@scenario
async def glitches(player):
    """No lone pulse under 2 ms acts, nor do two that are a press's gap apart."""
    player.buttons.bounce = 0

    async def pulses():
        for button in [*~Button.HINT] * 4 + [~Button.HINT] * 12:
            await player.buttons.press(button, 0.00199, gap=player.random.uniform(0.03, 0.04))
        await player.check()

    await pulses()
    await roll_to_a_choice(player)
    await pulses()
    await player.press("select")
    await pulses()


@scenario
async def dropouts(player):
    """A held contact that opens for under 2 ms is still the same press."""
    player.buttons.bounce = 0
    for name in ("select", *MOVES):
        await roll_to_a_choice(player)
        player.tell_model(name)
        await player.buttons.hold(BUTTONS[name])
        for _ in range(12):
            await player.wait(player.random.uniform(0.03, 0.04))
            await player.buttons.release(BUTTONS[name])
            await player.wait(0.00199)
            await player.buttons.hold(BUTTONS[name])
            await player.glance()
        await player.buttons.release(BUTTONS[name])
        await player.wait(0.03)
        await player.check()


@scenario
async def bouncing_contacts(player):
    """Each press acts once, the shortest and the long alike, in any phase of the sampling."""
    await roll_to_a_choice(player)
    for _ in range(12):
        await player.pause()
        for name in player.random.sample(MOVES, len(MOVES)):
            await player.press(name, seconds=player.random.choice([0.03, 0.03, 0.035, 0.1]))
            if name in HOLDS or player.random.random() < 0.5:
                await player.press("right", "right")
            await player.glance()
        await player.press("high-score")
        await player.glance()


@scenario
async def presses_together(player):
    """Two act in either order, or one alone. Of a fistful, any may be left out."""
    pairs = list(itertools.combinations(BUTTONS, 2))
    pairs = [pair for pair in pairs if not {"hold-2", "hold-3", "hold-4"} & set(pair)]
    fistfuls = [player.random.sample(list(BUTTONS), count) for count in (3, 3, 4, 4, 5)]
    for names, scoring in itertools.product(pairs + fistfuls, (False, True)):
        if player.model.card.complete:
            await player.new_game()
        if player.model.rolls == 3:
            await player.press("select")
            continue
        await roll_to_a_choice(player)
        if scoring != player.model.scoring:
            await player.press("left" if scoring else "roll")
        player.buttons.bounce = player.random.choice([0, 0, 0.01])
        await player.buttons.press(sum(BUTTONS[name] for name in names))
        shown = await player.look()

        def outcomes(names=names, shown=shown):
            for count in range(1, len(names) + 1):
                for order in itertools.permutations(names, count):
                    model = copy.copy(player.model)
                    model.card = copy.deepcopy(model.card)
                    for name in order:
                        model.press(name, shown["dice"])
                    yield model

        model = next((model for model in outcomes() if model.view() == shown), None)
        assert model, f"{names} led from {player.model.view()} to {shown}"
        player.model = model
        await player.press("on")


@scenario
async def stuck_buttons(player):
    """Each acts once, however long it is held, and the rest play on."""
    for stuck in (*MOVES, "select", "high-score", "on", "roll"):
        await roll_to_a_choice(player)
        if stuck == "roll":
            await player.press("left")
        player.tell_model(stuck)
        await player.buttons.hold(BUTTONS[stuck])
        await player.wait(1.3 if stuck == "on" else 0.3)
        if stuck == "on":
            player.model.new_game()
            await roll_to_a_choice(player)
        for name in ("hold-1", "right", "left", "left", "hold-3", "select", "select"):
            if name != stuck:
                await player.press(name)
                await player.glance() if player.model.rolls else await player.check()
        await player.buttons.release(BUTTONS[stuck])
        await player.wait(0.03)
        await player.check()


@scenario
async def whole_games(player):
    """A game; a game that is abandoned; and a reset, which alone clears the high score."""
    while not player.model.card.complete:
        await player.random_turn()
    await player.check()
    for name in BUTTONS:
        await player.press(name)
        await player.check()
    await player.new_game()
    await player.check()
    await player.random_turn()
    await player.new_game()
    await player.press("high-score")
    await player.check()
    await player.reset(0.002)
    await player.press("high-score")
    await player.check()


@scenario
async def presses_while_busy(player):
    """The shortest press acts while the arrow makes its longest seeks, and while totals count."""
    while not player.model.card.complete:
        await player.roll()  # at once after the last entry
        for _ in range(6 if player.model.rolls and len(player.model.card.unfilled) <= 3 else 0):
            await player.pause()
            await player.press(*player.random.choices(["left", "right"], k=5))
            await player.press(player.random.choice([*MOVES, "high-score"]))
            await player.check()
        if player.model.rolls:
            await player.press("hold-1", "right", "select")
    await player.press("high-score")
    await player.check()


@scenario
async def new_game_from_any_state(player):
    for names in ([], ["hold-2"], ["hold-5", "left", "left"], ["left", "select"], ["high-score"]):
        await roll_to_a_choice(player)
        await player.press(*names)
        await player.new_game()
        await player.check()

    await player.buttons.hold(Button.NEW_GAME)  # it acts in the tumble
    await player.wait(0.85)
    await player.buttons.press(Button.ROLL)
    await player.wait(0.4)
    await player.buttons.release(Button.NEW_GAME)
    await player.check()

    await roll_to_a_choice(player)
    for _ in range(4):  # short presses never do, and do not add up
        await player.pause()
        await player.press("on", "on", seconds=0.999)
    await player.check()


@scenario
async def reset_at_random_moments(player):
    """In a tumble, a seek, a count or a press; for one clock or for many."""
    clock = 1 / player.rig.clock_hz
    for attempt in range(16):
        await roll_to_a_choice(player)
        await player.press(*player.random.choices([*MOVES, "high-score"], k=attempt % 5))
        if attempt % 2:
            await player.press("left", "left", "left")
        last = Button.SELECT if attempt % 2 else player.random.choice([Button.ROLL, *~Button.HINT])
        await player.buttons.hold(last)
        await player.wait(player.random.uniform(0, 0.3) * player.random.random())
        player.buttons.bounce = 0
        await player.buttons.release(last)
        player.buttons.bounce = 0.01
        start = player.now()
        await player.reset(0.2 if attempt % 4 == 0 else 1.001 * clock)
        await player.wait(clock)
        assert_all_low(player.lcd.changes, start + 1.001 * clock)
        await player.check()


@scenario
async def a_reset_forgets_everything(player):
    """Whenever it comes, the same press after it gives the same pins, and so the same dice."""
    player.buttons.bounce, traces = 0, set()
    for _ in range(8):
        await player.pause()
        await player.reset(0.01)
        start = player.now()
        await player.wait(0.3)
        await player.roll()
        pins = [pins for time, pins in player.lcd.changes if time > start + 0.005]
        first = next(n for n, (_, com_oe, _) in enumerate(pins) if com_oe == 1)
        traces.add(tuple(pins[first : first + 450]))
    assert len(traces) == 1


@scenario
async def a_press_just_after_a_reset_is_a_new_one(player):
    """Most buttons do nothing before a roll, but any press ends the high score's display."""
    player.buttons.bounce = 0
    for button in (BUTTONS[name] for name in BUTTONS if name != "high-score"):
        await player.buttons.hold(button | Button.HIGH_SCORE)
        await player.wait(0.05)
        await player.buttons.release(button)
        await player.reset(0.002)
        await player.wait(0.01)  # too short a gap to end a press by itself
        await player.buttons.press(button)
        assert await player.lcd.picture() & BITS["label.score"], f"{button!r} did not act"
        await player.buttons.release(Button.HIGH_SCORE)


async def glitch(player, buttons):
    """Lone pulses, enough of them to meet every phase of the sampling."""
    bounce, player.buttons.bounce = player.buttons.bounce, 0
    for _ in range(16):
        await player.buttons.press(buttons, 0.00199, gap=0.03)
    player.buttons.bounce = bounce


async def fall_asleep(player, pressed):
    """It sleeps 30 to 30.3 s after the last press began, and then every pin is low."""
    await player.wait_until(pressed + 30.5)
    time, _ = player.lcd.changes[-1]
    assert 30 <= time - pressed <= 30.3, f"the pins stopped after {time - pressed:.3f} s"
    assert_all_low(player.lcd.changes, time)
    await player.check()


@scenario
async def durations(player):
    """Each of the manual's times, once. Rolling checks the tumble's."""
    await roll_to_a_choice(player)
    await player.press("on", seconds=0.999)
    await player.glance()
    await player.new_game()
    await player.check()

    pressed = player.now()
    await player.press("high-score", seconds=2.5)
    released = pressed + 2.5
    await fall_asleep(player, pressed)

    pictures = player.pictures(pressed + 0.1)[:-1]
    ended = min(time for time, picture in pictures if picture & BITS["label.score"])
    assert 2 <= ended - released <= 2.3 + FRAME, f"the high score stayed {ended - released:.3f} s"
    lit = [time for time, picture in pictures if time > ended and prompting(picture)]
    dark = [time for time, picture in pictures if time > lit[0] and not prompting(picture)]
    assert len(lit) > 40
    assert all(0.45 <= b - a <= 0.55 for a, b in itertools.pairwise(lit)), "it must flash at 2 Hz"
    assert all(0.2 <= b - a <= 0.3 for a, b in zip(lit, dark, strict=False))


@scenario
async def the_first_flash_is_whole(player):
    """A reset starts the dividers from 0, so the prompt is lit for half a period from then."""
    start = player.now()
    await player.wait(1)
    await player.check()
    first, second, *_ = (time for time, shown in player.pictures(start) if not prompting(shown))
    assert abs(first - start - (second - first) / 2) < FRAME, f"it was lit {first - start:.3f} s"


@scenario
async def high_score_starts_its_time_again(player):
    """However much of the 2 s had gone."""
    for gone in (0.4, 0.7, 1, 1.3, 1.6):
        await player.press("high-score")
        await player.wait(gone)
        await player.press("high-score")
        await player.wait(1.9)
        assert await player.lcd.picture() & BITS["label.high-score"]
        await player.wait(0.4)
        assert await player.lcd.picture() & BITS["label.score"]


@scenario
async def sleep_and_wake(player):
    await roll_to_a_choice(player)
    await player.press("hold-2")
    await player.wait(3)
    pressed = player.now()
    await player.press("on")  # a press that does nothing still counts
    await player.wait(1)
    await glitch(player, ~Button.HINT)  # but a glitch does not
    await fall_asleep(player, pressed)

    asleep = player.now()
    await player.press(*MOVES, "select", "high-score")
    await glitch(player, Button.ROLL | Button.NEW_GAME)
    await player.wait(35)  # long enough for a timer that ran on to wrap
    assert_all_low(player.lcd.changes, asleep)
    await player.press("roll")
    await player.check()

    pressed = player.now()
    player.tell_model("left")
    await player.buttons.hold(Button.LEFT)  # nor does a stuck button keep it awake
    await fall_asleep(player, pressed)
    pressed = player.now()
    await player.press("on")
    await player.check()

    await fall_asleep(player, pressed)
    await player.new_game()
    await player.check()


@scenario
async def sleep_from_power_up(player):
    await fall_asleep(player, player.now())
    await player.reset(0.002)
    start = player.now()
    await player.check()
    await fall_asleep(player, start)
    await player.press("roll")
    await player.check()
