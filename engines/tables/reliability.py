"""How far a person can be counted on: the games that they saw through, and the deadlines that they met."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from engines.refusals import Illegal, NotAllowed
from engines.text import lazy

GAMES_COUNTED, FEWEST_GAMES = 30, 5


class Ending(Protocol):
    @property
    def has_finished(self) -> bool: ...

    @property
    def met(self) -> int: ...

    @property
    def missed(self) -> int: ...


class Reliability(NamedTuple):
    games: int
    finished: int
    deadlines_met: int
    """In %."""

    @property
    def percent(self) -> int:
        """The lower of the two shares."""
        return min(100 * self.finished // self.games, self.deadlines_met)


def of(latest: Sequence[Ending]) -> Reliability | None:
    if len(latest) < FEWEST_GAMES:
        return None
    met, missed = sum(ending.met for ending in latest), sum(ending.missed for ending in latest)
    finished = sum(ending.has_finished for ending in latest)
    return Reliability(len(latest), finished, 100 * met // (met + missed) if missed else 100)


def require_to_ask(own: Reliability | None, least: int) -> None:
    if least and own is None:
        raise Illegal(lazy("You can ask for reliability once you have your own, after {n} games here.", n=FEWEST_GAMES))
    if own and least > own.percent:
        raise Illegal(lazy("You can ask for as much reliability as you have, which is {own}%.", own=own.percent))


def require_to_join(own: Reliability | None, least: int) -> None:
    """Somebody who has none yet is let in, or they could never earn one."""
    if own and own.percent < least:
        reason = lazy("This lobby asks for {least}% reliability, and yours is {own}%.", least=least, own=own.percent)
        raise NotAllowed(reason, lazy("Choose another, or open your own."))
