import pytest

from engines.club.standings import scores


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2, 3, 4], [6, 4, 2, 0]),
        ([3, 1, 2], [0, 6, 3]),
        ([2, 1], [0, 6]),
        ([1, 1, 3, 4], [5, 5, 2, 0]),
        ([1, 2, 2, 2], [6, 2, 2, 2]),
        ([1, 1], [3, 3]),
        ([None, 2, 3, 4], [0, 6, 4, 2]),
        ([None, None], [0, 0]),
    ],
)
def test_points_go_by_place_and_ties_share(places, points):
    assert [score.points for score in scores(places, [1] * len(places))] == points


@pytest.mark.parametrize(
    ("game_scores", "shares"), [([30, 10, 60], [0.75, 0.25, 0]), ([5, -5, 9], [1, 0, 0]), ([0, 0, 9], [0.5, 0.5, 0])]
)
def test_a_share_leaves_out_debts_and_whoever_has_gone(game_scores, shares):
    assert [score.share for score in scores([1, 2, None], game_scores)] == shares
