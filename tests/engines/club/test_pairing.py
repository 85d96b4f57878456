from collections import Counter
from random import Random
from statistics import fmean, pvariance

import pytest

from engines.club import pairing
from engines.club.standings import standings, winners
from engines.club.tournament import FEWEST, MOST, SIZES
from tests.engines.club.made_up import played, running

COUNTS = range(FEWEST, MOST + 1)


@pytest.mark.parametrize("size", SIZES)
def test_every_count_of_players_is_seated_and_scored_as_specified(size):
    for players in COUNTS:
        for _before, seated, after in played(running(players, size, rounds=2, seed=players), Random(players)):
            byes, sizes = [seated.bye] * (seated.bye is not None), [len(match.entrants) for match in seated.matches]
            assert sorted([*byes, *(one for match in seated.matches for one in match.entrants)]) == list(range(players))
            assert len(byes) == (size == 2 and players % 2)
            assert set(sizes) <= {size, max(2, size - 1)} or (players, size, sorted(sizes)) == (5, 4, [2, 3])
            assert sizes.count(size - 1) < size, "as many as can be are of the chosen size"
            for match in seated.matches:
                assert sum(score.points for score in match.scores) == 3 * len(match.entrants)
                assert sum(score.share for score in match.scores) == pytest.approx(1)
            assert sum(one.points for one in standings(after)) == len(after.rounds) * (3 * players + 3 * len(byes))
        assert len(after.rounds) == 2


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [4, 5, 7, 16, 33])
def test_tiebreaks_are_the_opponents_mean_points_and_then_the_summed_share(players, size):
    *_, (_before, _last, tournament) = played(running(players, size), Random(players))
    table, matches = standings(tournament), [match for one in tournament.rounds for match in one.matches]
    points = {one.entrant: one.points for one in table}
    for one in table:
        own = [match for match in matches if one.entrant in match.entrants]
        met = [points[other] for match in own for other in match.entrants if other != one.entrant]
        shares = [match.scores[match.entrants.index(one.entrant)].share for match in own]
        assert (one.opponents, one.share) == pytest.approx((fmean(met), sum(shares) + (3 - len(own)) / 2))
    merits = [(one.points, one.opponents, one.share) for one in table]
    assert merits == sorted(merits, reverse=True)
    assert [one.rank for one in table] == [1 + merits.index(merit) for merit in merits]


@pytest.mark.parametrize(("players", "size"), [(6, 2), (7, 2), (15, 3), (16, 4), (24, 4), (61, 4), (128, 4)])
def test_nobody_meets_twice_in_three_rounds_where_there_are_players_enough(players, size):
    for seed in range(3):
        *_, (_before, _last, tournament) = played(running(players, size, seed=seed), Random(seed))
        assert max(pairing.meetings(tournament.rounds).values()) == 1


@pytest.mark.parametrize("size", SIZES)
def test_like_points_sit_together_and_going_first_is_shared_out(size):
    for before, seated, _after in list(rounds := played(running(64, size), Random(1)))[1:]:
        points = {one.entrant: one.points for one in standings(before)}
        within = fmean(pvariance([points[one] for one in match.entrants]) for match in seated.matches)
        assert within < pvariance(points.values()) / 10
        firsts = Counter(match.entrants[0] for one in before.rounds for match in one.matches)
        assert all(firsts[match.entrants[0]] == min(firsts[one] for one in match.entrants) for match in seated.matches)
    assert next(rounds, None) is None


def test_nobody_has_a_second_bye_even_when_all_have_had_one():
    *_, (_before, last, tournament) = played(running(5, 2, rounds=6), Random(1))
    assert sorted(one.bye for one in tournament.rounds[:5]) == list(range(5))
    assert (last.bye, sorted(len(match.entrants) for match in last.matches)) == (None, [2, 3])


@pytest.mark.parametrize("size", SIZES)
def test_whoever_is_out_is_not_seated_again_and_cannot_win(size):
    for seed in range(30):
        for before, seated, after in played(running(9, size, has_final=True, seed=seed), Random(seed), leaving=0.2):
            at_tables = [one for match in seated.matches for one in match.entrants]
            assert set(at_tables) <= set(before.still_in)
            assert seated.is_final or len(at_tables) + (seated.bye is not None) == len(before.still_in)
            assert set(winners(after)) <= set(after.still_in)
            assert bool(winners(after)) == bool(after.still_in)


def test_the_final_seats_the_best_and_orders_them_whatever_their_points():
    *_, (before, final, after) = played(running(12, 4, has_final=True), Random(3))
    [match] = final.matches
    assert set(match.entrants) == {one.entrant for one in standings(before)[:4]}
    earned = dict(zip(match.entrants, (score.points for score in match.scores), strict=True))
    in_order = [earned[one.entrant] for one in standings(after)[:4]]
    assert in_order == sorted(in_order, reverse=True)
    assert standings(after)[4:] == standings(before)[4:]
