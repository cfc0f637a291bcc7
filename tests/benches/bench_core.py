"""The core, with the dice in the bench's hands: all that fair dice would take too long to reach."""

import itertools

from tests.benches.player import scenario, seeds, segments
from yahtzee_parts.model.scoring import CATEGORIES, HANDS, UPPER, ScoreCard, qualifies
from yahtzee_sim.handheld.lcd import picture_of
from yahtzee_sim.handheld.view import prompting

FITTING = {name: [hand for hand in HANDS if qualifies(hand, name)] for name in CATEGORIES[6:]}
FACE_SETS = [faces for n in (2, 3, 4, 5) for faces in itertools.combinations(range(1, 7), n)]
#: Totals that differ from the one before in each bit of each decimal digit.
CARRIES = (
    *(71, 72, 74, 76, 78, 79),
    *(80, 90, 100, 110, 120, 130, 140, 160),
    *(200, 300, 400, 600, 800, 900, 1000, 1200),
)


async def score(player, faces, category):
    """Roll ``faces`` and enter them, unless they enter themselves."""
    await player.roll(list(faces))
    if player.model.rolls:
        await player.enter(category)
        await player.check()


def lucky_hand(rng):
    """Five alike, a hand that fits some category, or a near miss."""
    category = rng.choice([*CATEGORIES[6:], "yahtzee", "yahtzee"])
    faces = list(rng.choice(FITTING[category]))
    if rng.random() < 0.25:
        faces[rng.randrange(5)] = rng.randint(1, 6)
    return faces


@scenario
async def highest_game(player):
    """The automatic Yahtzee, the upper bonus, the Joker, and twelve Yahtzee bonuses."""
    rules, flashed = player.rig.rules, set()
    await score(player, [6] * 5, "yahtzee")
    for face, category in enumerate(UPPER, 1):
        await score(player, [face] * 5, category)
        flashed.update(player.model.view()["flashing"])
    for category in ("three-of-a-kind", "four-of-a-kind", "full-house", "chance"):
        await score(player, [6] * 5, category)
    for category in ("small-straight", "large-straight"):
        await player.roll([2, 3, 4, 5, 6] if rules == "classic" else [6] * 5)
        flashed.update((await player.look())["flashing"])
        await player.enter(category)
    await player.press("high-score")
    await player.check()
    assert player.model.high_score == (375 if rules == "classic" else 1575)
    assert "bonus" in flashed and ("joker" in flashed) == (rules != "classic")

    await player.new_game()  # and a lower game leaves the high score alone
    while not player.model.card.complete:
        await player.roll([1, 2, 2, 3, 5])
        await player.press("select", "select")
    await player.press("high-score")
    await player.check()


@scenario
async def both_bonuses_in_one_entry(player):
    await score(player, [2] * 5, "yahtzee")
    await score(player, [6, 6, 6, 6, 1], "sixes")
    await score(player, [5, 5, 5, 5, 1], "fives")
    before = player.model.card.total
    await score(player, [4] * 5, "fours")
    assert player.model.card.total - before == (55 if player.rig.rules == "classic" else 155)


@scenario
async def the_upper_bonus_needs_63(player):
    for face in (6, 5, 4, 3):
        await score(player, [face] * 3 + [1, 1], UPPER[face - 1])
    await score(player, [2, 2, 2, 2, 1], "twos")
    assert player.model.card.upper_sum == 62
    await player.roll([1, 2, 3, 4, 6])
    await player.press("right")
    while player.model.arrow != "aces":  # an offer of the 63rd point earns nothing yet
        await player.press("left")
    await player.check()
    await player.enter("small-straight")
    await player.check()
    await player.roll([1, 2, 3, 4, 6])
    await player.enter("aces")
    await player.roll([1, 2, 3, 4, 6])  # while both still count
    assert player.model.card.total == 63 + 35 + 30


@scenario
@seeds(6)
async def zeroed_yahtzee(player):
    """Every group of the forced order in turn, down to the zeros, and never a Yahtzee bonus."""
    await score(player, [1, 2, 3, 4, 6], "yahtzee")
    faces = [player.random.randint(1, 6)] * 5
    while not player.model.card.complete:
        await player.random_turn(lambda: faces)
    await player.check()


async def show(player, faces, *, walk):
    """Roll ``faces`` on an empty card, and perhaps ``walk`` the arrow round it."""
    await player.roll(list(faces))
    if walk:
        for _ in CATEGORIES:
            await player.press("right")
            await player.glance()
        await player.press("roll")
    if player.model.rolls == 3:
        await player.reset(0.002)


@scenario
@seeds(28)
async def roll_values(player):
    """Hands that fit or nearly fit, and hands with given faces: 14 seeds cover each set of them."""
    rng = player.random
    for faces in FACE_SETS[player.seed % 14 :: 14]:
        await show(player, rng.sample((faces * 3)[:5], 5), walk=True)
    for _ in range(4):
        if len(set(faces := lucky_hand(rng))) > 1:
            await show(player, faces, walk=True)


@scenario
@seeds(6)
async def four_alike_are_not_five(player):
    """The seed picks their face. The odd die takes every other face, in every position."""
    face = player.seed % 6 + 1
    for odd, position in itertools.product({1, 2, 3, 4, 5, 6} - {face}, range(5)):
        await show(player, [odd if n == position else face for n in range(5)], walk=False)


@scenario
@seeds(11)
async def upper_sums_about_63(player):
    """The seed picks the sum, from 56 to 66."""
    twos, aces = divmod(player.seed % 11, 2)
    counts = {6: 3, 5: 3, 4: 3, 3: 3, 2: min(twos + 1, 4), 1: aces + 2 * max(twos - 3, 0)}
    for face, count in counts.items():
        await score(
            player,
            [face] * count + [face % 6 + 1] * (4 - count) + [(face + 1) % 6 + 1],
            UPPER[face - 1],
        )
    assert player.model.card.upper_sum == 56 + player.seed % 11


@scenario
async def nothing_flashes_while_a_total_counts(player):
    """Frames never agree during a count, so this reads them one by one."""
    await score(player, [2] * 5, "yahtzee")
    for face in (6, 5, 4):  # with the Yahtzee bonus, and then the upper bonus too
        await player.roll([face] * 5)
        await player.enter(UPPER[face - 1])
        entered = player.now()
        await player.check()
        pins = [pins for time, pins in player.lcd.changes if time >= entered]
        frames = [picture_of(tuple(pins[n : n + 8])) for n in range(0, len(pins) - 8, 8)]
        for frame, after in itertools.pairwise(frames):
            assert not (prompting(frame) and (after ^ frames[-1]) & segments("score."))


def game_worth(total, rules, rng):
    """A game's ``(faces, category)`` turns, found by changing one hand at a time."""

    def play(hands):
        card, turns = ScoreCard(rules), []
        for faces in hands:
            allowed = card.allowed(faces)
            fifty = "yahtzee" in allowed and qualifies(faces, "yahtzee")
            turns.append((faces, "yahtzee" if fifty else min(allowed, key=CATEGORIES.index)))
            card.enter(*turns[-1])
        return abs(card.total - total), turns

    hands, miss = [[1, 2, 2, 3, 5]] * 13, total
    for _ in range(200_000):
        tried = list(hands)
        for turn in rng.sample(range(13), rng.choice([1, 2, 3])):
            tried[turn] = lucky_hand(rng)
        off, turns = play(tried)
        if not off:
            return turns
        if off <= miss + 2:
            hands, miss = tried, off
    raise AssertionError(f"found no game worth {total} under {rules} rules")


@scenario
@seeds(len(CARRIES))
async def high_scores(player):
    """A game, one that beats it by a point, and the first again. The seed picks the carry."""
    totals = [total for total in CARRIES if player.rig.rules != "classic" or total <= 140]
    higher = totals[player.seed % len(totals)]
    games = {
        total: game_worth(total, player.rig.rules, player.random) for total in (higher - 1, higher)
    }
    for total in (higher - 1, higher, higher - 1):
        for faces, category in games[total]:
            await player.roll(faces)
            if player.model.rolls:
                await player.enter(category)
        await player.press("high-score")
        await player.check()
        await player.new_game()
    assert player.model.high_score == higher
    await player.reset(0.002)
    await player.press("high-score")
    await player.check()


@scenario
@seeds(13)
async def one_category_left(player):
    """The seed picks which. The game goes on until it is filled, and five alike may go there."""
    last = CATEGORIES[player.seed % len(CATEGORIES)]
    for category in CATEGORIES:
        if category != last:
            await player.roll([3] * 5 if category == "yahtzee" else [1, 2, 2, 3, 5])
            if player.model.rolls:
                await player.enter(category)
    await player.check()
    await score(player, [player.random.randint(1, 6)] * 5, last)
    assert player.model.card.complete


@scenario
@seeds(3)
async def lucky_game(player):
    while not player.model.card.complete:
        await player.random_turn(lambda: lucky_hand(player.random))
    await player.press("high-score")
    await player.check()
