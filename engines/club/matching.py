"""The queue: what each person will play, and who can be seated together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from engines.refusals import Illegal, Stale
from engines.structs import replace
from engines.tables.table import Person, Request
from engines.text import lazy
from engines.times import DAY, HOUR

SIZES = (2, 3, 4, 5, 6)
PACES = (4 * HOUR, DAY, 3 * DAY)
"""Each is the time for a turn."""
ONE_SHORT_AFTER = DAY
LAPSES_AFTER = 7 * DAY

Counts = Mapping[str, range]
"""By game, the numbers of players that its usual options take."""


class Kind(NamedTuple):
    """Of a table."""

    game: str
    size: int
    pace: int


class Wish(Struct, frozen=True, omit_defaults=True):
    """One person's, in one server. It outlasts their wait, so that they need not choose anew for each game."""

    person: Person
    changed_at: float
    games: tuple[str, ...]
    sizes: tuple[int, ...] = (2, 3, 4)
    paces: tuple[int, ...] = (DAY,)
    waits: int = 0
    """Counts the times that they joined the queue, so that a second tap does not put them back in."""

    since: float | None = None
    """When they joined the queue, if they are in it."""
    joined_with: int = 0
    language: str | None = None
    home: int | None = None
    """Under which their table's thread may be opened."""
    accepted: tuple[Kind, ...] = ()
    """Tables that are one short of what they asked for."""
    was_offered: bool = False

    def kinds(self, counts: Counts) -> list[Kind]:
        asked = (Kind(game, size, pace) for game in self.games for size in self.sizes for pace in self.paces)
        return [kind for kind in dict.fromkeys((*asked, *self.accepted)) if kind.size in counts.get(kind.game, ())]

    @property
    def lapses_at(self) -> float:
        return (self.since or self.changed_at) + LAPSES_AFTER

    def due_at(self, now: float) -> float:
        is_young = self.since is not None and now < self.since + ONE_SHORT_AFTER
        return (self.since or 0) + ONE_SHORT_AFTER if is_young else self.lapses_at


class Group(NamedTuple):
    kind: Kind
    home: int
    wishes: Sequence[Wish]
    """The longest waiting first."""


def joined(wish: Wish, request: Request, home: int, seen: int, counts: Counts) -> Wish:
    """`seen` is its count of waits, as the person was shown it."""
    if seen != wish.waits or wish.since is not None:
        raise Stale(lazy("You have already joined the queue."))
    wish = replace(left(wish), since=request.at, joined_with=request.id, language=request.language, home=home)
    return checked(replace(wish, waits=wish.waits + 1), counts)


def left(wish: Wish) -> Wish:
    return replace(wish, since=None, accepted=(), was_offered=False)


def accepting(wish: Wish, kind: Kind, counts: Counts) -> Wish:
    if wish.since is None or kind._replace(size=kind.size + 1) not in replace(wish, accepted=()).kinds(counts):
        raise Stale(lazy("You are no longer in the queue for that table."))
    return replace(wish, accepted=tuple({*wish.accepted, kind}))


def checked(wish: Wish, counts: Counts) -> Wish:
    """After a choice, which takes the place of any smaller table that was accepted."""
    wish = replace(wish, accepted=())
    if not (wish.games and wish.sizes and wish.paces):
        raise Illegal(lazy("Keep one choice at least."))
    if wish.since is not None and not wish.kinds(counts):
        raise Illegal(lazy("None of those games is for so many players. Choose fewer, or another game."))
    return wish


def matches(wishes: Iterable[Wish], counts: Counts) -> list[Group]:
    """The largest tables first, and of those the one whose people have waited longest. Nobody is in two."""
    unseated, found = list(wishes), list[Group]()
    while full := [
        Group(kind, home, fitting[: kind.size])
        for (kind, home), fitting in _by_kind(unseated, counts).items()
        if len(fitting) >= kind.size
    ]:
        found.append(best := min(full, key=_precedence))
        unseated = [wish for wish in unseated if wish not in best.wishes]
    return found


def one_short(wishes: Iterable[Wish], counts: Counts, now: float) -> dict[int, Group]:
    """By user, a table that they could have at once if they and the others there would take one player fewer."""
    by_kind, possible = _by_kind(wishes, counts), list[Group]()
    for (kind, home), fitting in by_kind.items():
        smaller = kind._replace(size=kind.size - 1)
        willing = by_kind.get((smaller, home), [])
        pool = _longest_first([*willing, *(wish for wish in fitting if wish not in willing)][: smaller.size])
        has_waited = any((wish.since or now) + ONE_SHORT_AFTER <= now for wish in pool)
        if has_waited and smaller.size in counts[kind.game] and len(pool) == smaller.size:
            possible.append(Group(smaller, home, pool))
    offers, spoken_for = dict[int, Group](), set[int]()
    for group in sorted(possible, key=_precedence):
        if spoken_for.isdisjoint(users := [wish.person.id for wish in group.wishes]):
            spoken_for.update(users)
            offers |= {wish.person.id: group for wish in group.wishes if group.kind not in wish.kinds(counts)}
    return offers


def _by_kind(wishes: Iterable[Wish], counts: Counts) -> dict[tuple[Kind, int], list[Wish]]:
    found = defaultdict(list)
    for wish in _longest_first(wishes):
        for kind in wish.kinds(counts) if wish.since is not None and wish.home else ():
            found[kind, wish.home or 0].append(wish)
    return found


def _longest_first(wishes: Iterable[Wish]) -> list[Wish]:
    return sorted(wishes, key=lambda wish: (wish.since or 0, wish.joined_with))


def _precedence(group: Group) -> tuple[int, list[tuple[float, int]]]:
    return -group.kind.size, [(wish.since or 0, wish.joined_with) for wish in group.wishes]
