"""The guide to the game. It describes the page's own rules, with the gateware's figures."""

from yahtzee_hdl import Category, HouseRules, Rules
from yahtzee_hdl.rules import YAHTZEE_BONUS

from ..review.reviewer import COST

__all__ = ["render_guide"]


def render_guide(rules: HouseRules) -> str:
    """The guide, as HTML."""
    categories = {
        "1 to 6": "The sum of the dice with that face.",
        "3 SAME": "Three or more alike: the sum of all dice.",
        "4 SAME": "Four or more alike: the sum of all dice.",
        "FULL HOUSE": f"Three of one face and two of another: {rules.full_house}.",
        "SM": f"A small straight, four in a row (such as 2-3-4-5): {rules.small_straight}.",
        "LG": f"A large straight, five in a row: {rules.large_straight}.",
        "CHANCE": "Any dice: the sum of them all.",
        "YAHTZEE": f"Five alike: {rules.yahtzee}.",
    }
    rolls = f"up to {rules.rolls} rolls" if rules.rolls > 1 else "one roll"
    rows = "\n".join(f"<tr><th>{name}<td>{points}" for name, points in categories.items())
    return f"""\
<p>Get the highest score you can in {len(Category)} turns. Each turn fills one category, and
its name then leaves the display.</p>
<h3>A turn</h3>
<ol>
<li><b>ROLL</b> throws the dice. You have {rolls}.
<li><b>HOLD</b>, under a die, keeps it out of the next roll. Press again to free it.
<li><b>◀</b> or <b>▶</b> starts scoring: the arrow flashes, and further presses move it. ROLL VALUE
shows what the dice are worth there. While you have rolls left, ROLL goes back to the dice, and
another ROLL throws them.
<li><b>SELECT</b> scores at the flashing arrow, for good. Dice that do not fit score 0.
</ol>
<p>Not sure? After a roll, <b>HINT</b> sets the holds or the arrow as an expert would, and leaves
the last press to you.</p>
<h3>Comments and the review</h3>
<p>With <b>Comments</b> on, a line under the display compares each of your moves with the best one.
<b>Review</b>, above the display, sums up the game so far, and at the end tells skill from luck.
{COST}</p>
<h3>Categories and their points</h3>
<table>
{rows}
</table>
<h3>The upper bonus</h3>
<p>SUB-TOTAL adds up the categories 1 to 6. Reach {rules.upper_target} there, and you gain
{rules.upper_bonus} more.</p>
{_five_alike(rules)}"""


def _five_alike(rules: HouseRules) -> str:
    if rules.base == Rules.CLASSIC:
        return """\
<h3>Five alike</h3>
<p>They may go in any open category, and count as a full house too. These rules have no Joker, and
no bonus for a second Yahtzee.</p>"""

    if rules.base == Rules.HANDHELD:
        first = "go there at once, and the turn ends"
        lower = "<li>3 SAME, 4 SAME, FULL HOUSE or CHANCE;<li>SM or LG, as a <b>Joker</b>;"
    else:
        first = "may go in any open category, for its usual points"
        lower = "<li>any category of the lower row, as a <b>Joker</b>;"
    return f"""\
<h3>Five alike, and the Joker</h3>
<p>While YAHTZEE is open, five alike {first}. Once it is filled, the arrow offers them only the
first of these that is open:</p>
<ol><li>the category of their face;{lower}<li>another of 1 to 6, for 0.</ol>
<p>FULL HOUSE, SM and LG then score in full. If YAHTZEE holds {rules.yahtzee}, each such
entry also earns a bonus of {YAHTZEE_BONUS}.</p>"""
