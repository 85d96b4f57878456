"""Seating a round: people with like points together, away from earlier opponents, and taking turns to go first."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise, permutations
from random import Random

from engines.club.standings import standings
from engines.club.tournament import Match, Round, Tournament

_MOST_SWAPS = 300
"""Where repeats cannot be avoided, the best seating that so many have found is taken."""
_RESTING = 4
"""A swap is not taken back within so many."""


def table_sizes(players: int, size: int) -> list[int]:
    """As few tables as will do, and as even as can be. The larger ones come first."""
    tables = -(-players // size)
    return [players // tables + (number < players % tables) for number in range(tables)]


def next_round(tournament: Tournament) -> Round | None:
    """None when it is over. The same tournament always gets the same seating."""
    chosen, played = tournament.format, len(tournament.rounds)
    ranked = [one for one in standings(tournament) if one.entrant in tournament.still_in]
    if len(ranked) < 2 or played >= chosen.rounds + chosen.has_final:
        return None
    order, random = [one.entrant for one in ranked], Random(tournament.id + played)
    if played == chosen.rounds:
        return Round((_in_turn_order(tournament, order[: chosen.size], random),), is_final=True)
    if not played:
        random.shuffle(order)
    bye, sizes = None, table_sizes(len(order), chosen.size)
    if sizes[-1] == 1:
        had_one = {earlier.bye for earlier in tournament.rounds}
        if (bye := next((entrant for entrant in reversed(order) if entrant not in had_one), None)) is None:
            sizes[-2:] = [3]
        else:
            order.remove(bye)
            sizes.pop()
    tables = [order[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
    seating = _Seating(tables, {one.entrant: one.points for one in ranked}, meetings(tournament.rounds))
    return Round(tuple(_in_turn_order(tournament, table, random) for table in seating.best(random)), bye)


def meetings(rounds: Sequence[Round]) -> Counter[tuple[int, int]]:
    """How often each two entrants have shared a table, either way round."""
    return Counter(pair for played in rounds for match in played.matches for pair in permutations(match.entrants, 2))


def _in_turn_order(tournament: Tournament, table: Sequence[int], random: Random) -> Match:
    """First whoever has gone first least often, and the others by how late they have sat."""
    earlier = [match.entrants for played in tournament.rounds for match in played.matches]

    def lateness(entrant: int) -> float:
        return sum(seats.index(entrant) / (len(seats) - 1) - 0.5 for seats in earlier if entrant in seats)

    order = sorted(random.sample(table, len(table)), key=lateness, reverse=True)
    first = min(order, key=lambda entrant: sum(seats[0] == entrant for seats in earlier))
    return Match((first, *(entrant for entrant in order if entrant != first)))


class _Seating:
    """It is improved by swaps. Any repeat counts for more than any difference in points."""

    def __init__(self, tables: list[list[int]], points: dict[int, float], met: Counter[tuple[int, int]]) -> None:
        self._points = points
        self._met = {one: {other: met[one, other] for other in points} for one in points}
        self._seat(tables)

    def best(self, random: Random) -> list[list[int]]:
        best, fewest, lately = [list(table) for table in self._tables], self._repeats(), list[set[int]]()
        repeats = fewest
        for _ in range(_MOST_SWAPS):
            if not (clashing := [one for one, table in self._table_of.items() if self._meets(one, table)]):
                break
            one = random.choice(clashing)
            others = [other for other in self._table_of if self._are_apart(one, other) and {one, other} not in lately]
            if not others:
                break
            other = min(others, key=lambda other: (*self._cost(one, other), random.random()))
            repeats += self._cost(one, other)[0]
            self._swap(one, other)
            lately = [*lately, {one, other}][-min(_RESTING, len(self._tables) - 1) :]
            if repeats < fewest:
                best, fewest = [list(table) for table in self._tables], repeats
        self._seat(best)
        self._bring_like_points_together()
        return sorted(self._tables, key=self._mean, reverse=True)

    def _bring_like_points_together(self) -> None:
        has_improved = True
        while has_improved:
            has_improved = False
            for one, other in combinations(self._table_of, 2):
                is_worth_trying = self._points[one] != self._points[other] and self._are_apart(one, other)
                if is_worth_trying and self._spread(one, other) < 0 and self._cost(one, other)[0] <= 0:
                    self._swap(one, other)
                    has_improved = True

    def _seat(self, tables: list[list[int]]) -> None:
        self._tables = tables
        self._table_of = {entrant: table for table in tables for entrant in table}

    def _are_apart(self, one: int, other: int) -> bool:
        return self._table_of[one] is not self._table_of[other]

    def _swap(self, one: int, other: int) -> None:
        here, there = self._table_of[one], self._table_of[other]
        here[here.index(one)], there[there.index(other)] = other, one
        self._table_of[one], self._table_of[other] = there, here

    def _meets(self, one: int, table: list[int]) -> int:
        return sum(map(self._met[one].__getitem__, table))

    def _repeats(self) -> int:
        return sum(self._meets(one, table) for one, table in self._table_of.items()) // 2

    def _mean(self, table: list[int]) -> float:
        return sum(map(self._points.__getitem__, table)) / len(table)

    def _cost(self, one: int, other: int) -> tuple[int, float]:
        """What swapping them adds to the repeats, and to the spread."""
        here, there = self._table_of[one], self._table_of[other]
        after = self._meets(one, there) + self._meets(other, here) - 2 * self._met[one][other]
        return after - self._meets(one, here) - self._meets(other, there), self._spread(one, other)

    def _spread(self, one: int, other: int) -> float:
        """What swapping them adds to the squares of everybody's distance from their table's mean."""
        here, there, gain = self._table_of[one], self._table_of[other], self._points[other] - self._points[one]
        return round(2 * gain * (self._mean(there) - self._mean(here)) - gain**2 * (1 / len(here) + 1 / len(there)), 9)
