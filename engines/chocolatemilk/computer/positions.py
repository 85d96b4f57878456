"""A state packed for the network: a row of bytes for each seat, and then the street. Yen are in hundreds."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from engines.chocolatemilk.components import ATTRIBUTES, CRATE_SIZE, DRINKS, SITES
from engines.chocolatemilk.scoring import best_set, payout
from engines.chocolatemilk.state import Crate, State
from engines.learning.futures import Position

_WIDE = len(ATTRIBUTES)
SET, ROOM, HELD, SPARE = (slice(n * _WIDE, (n + 1) * _WIDE) for n in range(4))
"""For each attribute: the most in one crate, that crate's room, the number held, and those outside the best set."""
BONUS, CRATES, ROOM_IN_ALL, YEN, AT, WAIT, KNOWN, ROW = range(SPARE.stop, SPARE.stop + 8)
"""`WAIT` is the number of turns before the seat's own."""

ON_SITES = slice(0, len(SITES) * _WIDE)
STUCK, PRICES = (slice(ON_SITES.stop + n * _WIDE, ON_SITES.stop + (n + 1) * _WIDE) for n in range(2))
MACHINE, SPARE_CRATES, STREET = range(PRICES.stop, PRICES.stop + 3)
_MOST = 255


def position(state: State, known: Collection[int]) -> Position:
    """The `known` seats play as the network does."""
    rows, seats = bytearray(), len(state.players)
    for seat, player in enumerate(state.players):
        rows += _crates(player.crates)
        rows.extend((min(player.yen // 100, _MOST), player.at, (seat - state.turn) % seats, seat in known))
    rows += b"".join(map(_counted, (*state.sites, state.stuck)))
    rows.extend([min(state.prices[attribute] // 100, _MOST) for attribute in ATTRIBUTES])
    rows.extend((state.options.machine, state.spare_crates))
    return bytes(rows)


@lru_cache(maxsize=4096)
def _counted(drinks: Iterable[str]) -> bytes:
    counts = dict.fromkeys(ATTRIBUTES, 0)
    for colour, shape in map(DRINKS.__getitem__, drinks):
        counts[colour] += 1
        counts[shape] += 1
    return bytes(counts.values())


@lru_cache(maxsize=4096)
def _crates(crates: tuple[Crate, ...]) -> bytes:
    each = [[(count, CRATE_SIZE - len(crate)) for count in _counted(crate)] for crate in crates]
    sets, rooms = zip(*map(max, zip(*each, strict=True)), strict=True)
    held, (main, _count) = sum(crates, ()), max(map(best_set, crates), key=lambda best: best[1])
    spare = tuple(drink for drink in held if main not in DRINKS[drink])
    totals = (min(sum(map(payout, crates)) // 100, _MOST), len(crates), CRATE_SIZE * len(crates) - len(held))
    return bytes((*sets, *rooms, *_counted(held), *_counted(spare), *totals))
