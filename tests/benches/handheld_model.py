"""The reference model of the handheld as the benches use it: with HINT, and views as JSON."""

from yahtzee_parts.model.handheld import BUTTONS, HOLDS, HandheldModel, View

__all__ = ["BLANK", "BUTTONS", "HOLDS", "Handheld"]


def as_json(view):
    return {
        key: list(value) if type(value) is tuple else value for key, value in vars(view).items()
    }


BLANK = as_json(View())


class Handheld(HandheldModel):
    def new_game(self):
        super().new_game()
        self.advised = False

    def press(self, button, faces=None, advice=None):
        """For "hint", `advice` is the dice to keep, as bits, and a category."""
        if not self.asleep:
            self.advised = button == "hint" and self.rolls > 0
            if self.advised:
                self._follow(*advice)
            super().press("on" if button == "hint" else button, faces)
        elif button != "hint":
            super().press(button)

    def view(self):
        return as_json(super().view())

    def _follow(self, keep, category):
        self.scoring = keep == 0b11111
        if self.scoring:
            self.arrow = category
        else:
            self.held = frozenset(die + 1 for die in range(5) if keep >> die & 1)

    def _flashing(self):
        if self.advised:
            return {"arrow", "select"} if self.scoring else {"roll"}
        return super()._flashing()
