"""What the other bidders in an auction may do, since their maximums are secret."""

from collections.abc import Iterator
from typing import NamedTuple

from engines.arcade import auction
from engines.arcade.board import MACHINES, SET_OF
from engines.arcade.credits import held_in_set
from engines.arcade.state import Auction, State

_KEENNESS = {0.5: 0.1, 1: 0.45, 1.3: 0.2, 1.7: 0.13, 2.3: 0.08, 3: 0.04}
"""How many times the usual price they will go up to, with its odds."""
_FOR_A_SET = 1.5
"""One who would complete a set goes so much further, unless they stop at the price."""


class Rivalry(NamedTuple):
    odds: float
    leader: int | None
    """The rival who bids most, unless none bids."""
    most: int
    next_most: int


def rivalries(view: State, sale: Auction, seat: int, at_the_price: bool = False) -> Iterator[Rivalry]:
    """`at_the_price` counts on nobody's overpaying or letting it go cheaply, except for want of cash."""
    rivals = [other for other in sale.bidders if other != seat]
    prices = {rival: auction.usual_price(view, sale, rival) for rival in rivals}
    eager = [rival for rival in rivals if isinstance(sale.lot, int) and _would_complete(view, rival, sale.lot)]
    for keenness, odds in ({1: 1} if at_the_price else _KEENNESS).items():
        bids = {
            rival: min(
                view.players[rival].cash, int(price * keenness * (_FOR_A_SET if keenness > 1 and rival in eager else 1))
            )
            for rival, price in prices.items()
        }
        ranked = sorted(rivals, key=bids.__getitem__, reverse=True)
        most, next_most, *_rest = *(bids[rival] for rival in ranked), 0, 0
        yield Rivalry(odds, ranked[0] if most else None, most, next_most)


def _would_complete(view: State, seat: int, square: int) -> bool:
    return bool(MACHINES[square].build) and held_in_set(view, seat, square) == len(SET_OF[square]) - 1


def sensible_bids(view: State, seat: int, most: int) -> list[int]:
    """Nothing, just over each maximum that the others may have named, and just under those within the price."""
    assert view.auction
    tops = {rivalry.most for rivalry in rivalries(view, view.auction, seat)}
    price = auction.usual_price(view, view.auction, seat)
    bids = {min(most, max(tops) + 1), *(top + 1 for top in tops), *(top - 1 for top in tops if top <= price)}
    return [0, *sorted(bid for bid in bids if auction.lowest_bid(view, view.auction, seat) <= bid <= most)]
