"""Tournaments whose results are made up, with no tables."""

from engines.club import entries, pairing, standings
from engines.club.tournament import Entrant, Format, Tournament
from engines.structs import replace


def running(players, size, rounds=3, has_final=False, seed=1):
    entrants = tuple(Entrant(100 + n, f"Player {n}", f"player{n}", 1000 + n) for n in range(players))
    chosen = Format("Cup", "machikoro", {}, None, size, rounds, has_final)
    return Tournament(
        id=seed, guild_id=1, channel_id=2, format=chosen, language="en", opened_at=0, stage="running", entrants=entrants
    )


def played(tournament, random, leaving=0.0):
    """Each round as it was seated, with the tournament before it and after it. Ties are common."""
    while coming := pairing.next_round(before := tournament):
        matches = []
        for match in coming.matches:
            scores = [random.randrange(6) for _ in match.entrants]
            places = [None if random.random() < leaving else 1 + sum(s > own for s in scores) for own in scores]
            for entrant in (entrant for entrant, place in zip(match.entrants, places, strict=True) if place is None):
                tournament = entries.with_exit(tournament, entrant, "away")
            matches.append(replace(match, scores=standings.scores(places, scores)))
        tournament = replace(tournament, rounds=(*tournament.rounds, replace(coming, matches=tuple(matches))))
        yield before, tournament.rounds[-1], tournament
