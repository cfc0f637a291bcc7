"""The guide to the game. Its figures are the gateware's, and it tells of one rule set."""

from yahtzee_hdl import Rules, rules

__all__ = ["render_guide"]


def render_guide(rule_set: Rules) -> str:
    """The guide, as HTML."""
    categories = {
        "1 to 6": "The sum of the dice with that face.",
        "3 SAME": "Three or more alike: the sum of all dice.",
        "4 SAME": "Four or more alike: the sum of all dice.",
        "FULL HOUSE": f"Three of one face and two of another: {rules.FULL_HOUSE_POINTS}.",
        "SM": f"A small straight, four in a row (such as 2-3-4-5): {rules.SMALL_STRAIGHT_POINTS}.",
        "LG": f"A large straight, five in a row: {rules.LARGE_STRAIGHT_POINTS}.",
        "CHANCE": "Any dice: the sum of them all.",
        "YAHTZEE": f"Five alike: {rules.YAHTZEE_POINTS}.",
    }
    rows = "\n".join(f"<tr><th>{name}<td>{points}" for name, points in categories.items())
    return f"""\
<p>Get the highest score you can in {len(rules.Category)} turns. Each turn fills one category, and
its name then leaves the display.</p>
<h3>A turn</h3>
<ol>
<li><b>ROLL</b> throws the dice. You have up to {rules.ROLLS} rolls.
<li><b>HOLD</b>, under a die, keeps it out of the next roll. Press again to free it.
<li><b>◀</b> or <b>▶</b> starts scoring: the arrow flashes, and further presses move it. ROLL VALUE
shows what the dice are worth there. While you have rolls left, ROLL goes back to the dice, and
another ROLL throws them.
<li><b>SELECT</b> scores at the flashing arrow, for good. Dice that do not fit score 0.
</ol>
<p>Not sure? After a roll, <b>HINT</b> sets the holds or the arrow as an expert would, and leaves
the last press to you.</p>
<h3>Categories and their points</h3>
<table>
{rows}
</table>
<h3>The upper bonus</h3>
<p>SUB-TOTAL adds up the categories 1 to 6. Reach {rules.UPPER_TARGET} there, and you gain
{rules.UPPER_BONUS} more.</p>
{_five_alike(rule_set)}"""


def _five_alike(rule_set: Rules) -> str:
    if rule_set == Rules.CLASSIC:
        return """\
<h3>Five alike</h3>
<p>They may go in any open category, and count as a full house too. These rules have no Joker, and
no bonus for a second Yahtzee.</p>"""

    if rule_set == Rules.HANDHELD:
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
<p>FULL HOUSE, SM and LG then score in full. If YAHTZEE holds {rules.YAHTZEE_POINTS}, each such
entry also earns a bonus of {rules.YAHTZEE_BONUS}.</p>"""
