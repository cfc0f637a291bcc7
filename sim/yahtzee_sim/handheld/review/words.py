"""Choices and reviews in sentences. The page has the same functions, and takes ``PHRASES``."""

from .choices import MISTAKE, Choice, Review

__all__ = ["PHRASES", "comment_on", "describe", "summary"]

PHRASES = {
    "on": "Comments are on: the coach says what a move gave up.",
    "off": "Comments are off.",
    "mistake": "That gave up {points}: {best} was best.",
    "hinted": "That move was the coach's hint.",
    "dear": "{move} gave up {points}; {best} was best.",
    "score": "Score {score}. Points given up: {given_up}, over {choices}.",
    "hints": "Hinted moves: {count}.",
    "begins": "The review begins at turn {turn}.",
    "perfect": "No move gave up more than half a point.",
    "rough": "These figures are rough: the coach knows only the usual scoring for later turns.",
    "empty": "There is no choice to review.",
}


def _points(cost: float, *, rough: bool) -> str:
    """In no more digits than are known."""
    whole = int(cost + 0.5)
    amount = "half a point" if cost < 0.75 else f"{whole} point{'s' * (whole != 1)}"
    return f"roughly {amount}" if rough else amount


def _doing(move: str) -> str:
    """``keep 4 4`` as ``keeping 4 4``."""
    verb, what = move.split(" ", 1)
    if verb == "score":
        return f"scoring {what.replace('-', ' ')}"
    return "rolling all five" if what == "none" else f"keeping {what}"


def comment_on(choice: Choice, *, rough: bool) -> str | None:
    """For the line under the LCD, if there is anything to say."""
    if choice.cost > MISTAKE:
        points = _points(choice.cost, rough=rough)
        return PHRASES["mistake"].format(points=points, best=_doing(choice.best))
    return PHRASES["hinted"] if choice.hinted else None


def describe(choice: Choice) -> str:
    """One of the dearest moves."""
    move, best = _doing(choice.move).capitalize(), _doing(choice.best)
    return PHRASES["dear"].format(move=move, points=_points(choice.cost, rough=False), best=best)


def summary(review: Review) -> list[str]:
    """The sentences before the dearest moves."""
    if not (choices := review.choices):
        return [PHRASES["empty"]]
    hinted = sum(choice.hinted for choice in choices)
    facts = {
        "score": review.score,
        "given_up": int(review.given_up + 0.5),
        "choices": f"{len(choices)} choice{'s' * (len(choices) != 1)}",
        "count": hinted,
        "turn": choices[0].turn,
    }
    said = {
        "score": True,
        "begins": choices[0].turn > 1,
        "hints": hinted,
        "perfect": not review.dearest,
        "rough": review.rough,
    }
    return [PHRASES[name].format(**facts) for name, applies in said.items() if applies]
