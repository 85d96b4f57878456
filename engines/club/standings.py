"""Points by place, and the order that they and the tiebreaks give."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from engines.club.tournament import Score, Tournament

WIN = 6
BYE = Score(WIN, share=0.5)
_DIGITS = 9
"""Sums that differ only by the order of their terms must tie."""


class Standing(NamedTuple):
    rank: int
    """Those who are level in everything share one."""
    entrant: int
    points: float
    opponents: float
    """The mean of their points."""
    share: float
    final_place: int | None


def scores(places: Sequence[int | None], game_scores: Sequence[int]) -> tuple[Score, ...]:
    """For one table. Whoever has no place gets nothing, and the others move up. Those who are level share."""
    ladder = [WIN * (len(places) - 1 - step) / (len(places) - 1) for step in range(len(places))]
    placed = sorted(place for place in places if place is not None)
    counted = [0 if place is None else max(0, score) for place, score in zip(places, game_scores, strict=True)]

    def score(place: int, own: int) -> Score:
        points = fmean(points for points, other in zip(ladder, placed, strict=False) if other == place)
        return Score(points, own / sum(counted) if any(counted) else 1 / len(placed))

    return tuple(
        Score(0, 0) if place is None else score(place, own) for place, own in zip(places, counted, strict=True)
    )


def standings(tournament: Tournament, rounds: int | None = None) -> list[Standing]:
    """By every finished game of so many rounds. A final orders its players, and whoever is out comes after the rest."""
    numbers = range(len(tournament.entrants))
    earned, met, final = [list[Score]() for _ in numbers], [list[int]() for _ in numbers], dict[int, int]()
    for played in tournament.rounds[:rounds]:
        if played.bye is not None:
            earned[played.bye].append(BYE)
        for match in played.matches:
            for entrant, score in zip(match.entrants, match.scores, strict=False):
                if played.is_final:
                    final[entrant] = 1 + sum(other.points > score.points for other in match.scores)
                else:
                    earned[entrant].append(score)
                    met[entrant] += (other for other in match.entrants if other != entrant)
    points = [sum(score.points for score in own) for own in earned]
    opponents = [round(fmean(points[other] for other in own), _DIGITS) if own else 0 for own in met]
    shares = [round(sum(score.share for score in own), _DIGITS) for own in earned]
    merits = [
        (not tournament.entrants[n].exit, -final.get(n, len(numbers)), points[n], opponents[n], shares[n])
        for n in numbers
    ]
    ranks = [1 + sum(other > own for other in merits) for own in merits]
    return sorted(Standing(ranks[n], n, points[n], opponents[n], shares[n], final.get(n)) for n in numbers)


def winners(tournament: Tournament) -> list[int]:
    """Nobody, if everybody is out."""
    return [one.entrant for one in standings(tournament) if one.rank == 1 and one.entrant in tournament.still_in]
