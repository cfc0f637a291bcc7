"""Cards and dice to ask the coach about. A card is a number, as in tools/coach."""

from tools.coach.cards import pack, rounds, unpack
from yahtzee_parts.model.scoring import CATEGORIES, UPPER

ALL_FIVE = 0b11111


def card(*unfilled, has_fifty=0, upper=0):
    filled = sum(1 << n for n, name in enumerate(CATEGORIES) if name not in unfilled)
    return int(pack(filled, has_fifty, 63 - upper))


def unfilled_on(card):
    return [name for n, name in enumerate(CATEGORIES) if not unpack(card)[0] >> n & 1]


EMPTY = card(*CATEGORIES)

#: The start, each possible end, the edge of the upper bonus, and each place for an extra Yahtzee.
EXTREME_CARDS = [
    EMPTY,
    *(card(name, upper=40) for name in CATEGORIES),
    *(card("aces", "chance", upper=upper) for upper in (0, 57, 58, 62, 63)),
    card(*CATEGORIES[:-1], has_fifty=1),
    card(*CATEGORIES[:-1]),
    card(*UPPER, has_fifty=1),
    card(*CATEGORIES[6:-1], has_fifty=1, upper=63),
    card("sixes", "small-straight", "large-straight", has_fifty=1, upper=62),
    card("aces", "twos", "threes", *CATEGORIES[6:], upper=63),
]


def some_card(random):
    """Any round is as likely as any other, and so is any card that can arise in it."""
    return int(random.choice(random.choice(rounds(63)[:-1])))


def some_dice(random):
    """They come from a few faces, so that the rare hands are not."""
    faces = random.sample(range(1, 7), random.choice([1, 2, 3, 6, 6, 6]))
    return tuple(random.choices(faces, k=5))


def packed(dice):
    return sum(face << 3 * n for n, face in enumerate(dice))


def card_inputs(card, target=63):
    """The card's part of the coach's port."""
    filled, has_fifty, need = unpack(card)
    return {"unfilled": ~filled & 0x1FFF, "has_fifty": has_fifty, "upper": target - need}
