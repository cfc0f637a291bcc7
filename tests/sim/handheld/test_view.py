import pytest

from yahtzee_sim.handheld.device import BITS
from yahtzee_sim.handheld.view import is_ready, prompting, read_view


def test_segments_that_spell_nothing_are_refused():
    picture = BITS["score.0.a"] | BITS["label.score"]
    with pytest.raises(ValueError, match=r"nonsense at score\.0"):
        read_view(picture, picture)


def test_what_goes_dark_is_flashing():
    steady = BITS["name.aces"] | BITS["held.2"]
    view = read_view(steady | BITS["prompt.roll"] | BITS["arrow.aces"], steady)
    assert (view.flashing, view.arrow, view.held) == (("arrow", "roll"), "aces", (2,))
    assert read_view(steady, 0).asleep


def test_the_game_is_ready_while_it_prompts_or_sleeps():
    pictures = [0, BITS["prompt.roll"], BITS["arrow.aces"]]
    assert [*map(is_ready, pictures)] == [True, True, False]
    assert [*map(prompting, pictures)] == [False, True, False]
