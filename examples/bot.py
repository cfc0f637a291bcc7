"""A bot that plays a whole game as a person would, by pressing buttons and reading the LCD.

It collects the commonest face, and then enters the dice wherever the LCD offers most. It knows no
scoring rule. For near-perfect play, pass `coach=True` and call `hint()` after each roll.
The compiled engine comes with the `compiled` extra; without it, pass `engine="python"`.
"""

from collections import Counter

from yahtzee_sim import Button, SimulatedHandheld


def hold_the_commonest(handheld):
    view = handheld.view
    counts = Counter(view.dice)
    face = max(counts, key=lambda face: (counts[face], face))
    wanted = {die for die, shown in enumerate(view.dice, start=1) if shown == face}
    handheld.hold(*wanted.symmetric_difference(view.held))


def enter_the_most(handheld):
    """Send the arrow once round the categories that it may visit."""
    offers = {}
    while (view := handheld.press(Button.RIGHT)).arrow not in offers:
        offers[view.arrow] = view.roll_value
    best = max(offers, key=offers.get)
    print(*view.dice, f"{best:>16} {offers[best]:3}")
    handheld.score(best)


def main():
    handheld = SimulatedHandheld(rules="official", seed=1, engine="compiled")
    while "game-over" not in handheld.view.flashing:
        handheld.roll()
        while "hold" in handheld.view.flashing:
            hold_the_commonest(handheld)
            if "roll" not in handheld.view.flashing:  # all five are held
                break
            handheld.roll()
        enter_the_most(handheld)
    print("score", handheld.view.score)


if __name__ == "__main__":
    main()
