"""What each move can lead to before the next throw: a purchase, an auction's end, a debt paid, a set built up."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from engines.arcade import auction, bankruptcy, building, pawning, rules, shortcuts, trading
from engines.arcade.board import DECKS, EMPORIUM, MACHINES, SET_OF
from engines.arcade.computer import choices
from engines.arcade.computer.bids import Rivalry, rivalries, sensible_bids
from engines.arcade.computer.positions import position, turns_left, with_bought
from engines.arcade.credits import full_sets
from engines.arcade.movement import PAY_OR_DRAW
from engines.arcade.moves import (
    Bankrupt,
    Bid,
    Build,
    Choose,
    Decline,
    End,
    Move,
    Offer,
    Pawn,
    Redeem,
    Roll,
    WaitToBuild,
)
from engines.arcade.state import Auction, Holding, State
from engines.chance import ListedChance
from engines.learning.futures import Best, Future, Mean, shares_of_win
from engines.structs import replace

_NO_DICE = ListedChance(())
_ACCEPTED = 0.5
"""The share of offers."""
_SERVED = 0.2
"""The share of those who wait for a building that get one in good time."""


class _Purchase(NamedTuple):
    """Of a machine, of its buying back or of a building. The buyer may have yet to raise the price."""

    buyer: int
    price: int
    square: int
    arcades: int = 0


def futures(view: State, seat: int, moves: Sequence[Move]) -> dict[Move, Future]:
    state, bids = _with_decks(view), [move for move in moves if isinstance(move, Bid)]
    bidding = dict(zip(bids, _bidding(state, seat, [bid.max for bid in bids]), strict=True)) if bids else {}
    return {move: bidding[move] if isinstance(move, Bid) else _future(state, seat, move) for move in moves}


def _with_decks(view: State) -> State:
    """Their order is hidden, but anybody can tell which cards are in them."""
    held = {card for player in view.players for card in player.passes}
    return replace(view, decks={deck: tuple(c for c in cards if c not in held) for deck, cards in DECKS.items()})


def _after(state: State, seat: int, move: Move) -> State:
    return rules.apply(state, seat, move, _NO_DICE)[0]


def _future(state: State, seat: int, move: Move) -> Future:
    match move:
        case Roll() | End():
            return _Standing(state, seat).after()
        case Choose("draw"):
            cards = state.decks[deck := PAY_OR_DRAW.draw]
            drawn = (replace(state, decks={**state.decks, deck: cards[n:] + cards[:n]}) for n in range(len(cards)))
            return Mean([(1 / len(cards), _outlook(_after(each, seat, move), seat)) for each in drawn])
        case Offer():
            answers = ((_ACCEPTED, trading.traded(state, seat, move)), (1 - _ACCEPTED, state))
            return Mean([(odds, _Standing(each, seat).after()) for odds, each in answers])
        case WaitToBuild(square):
            standing, level = _Standing(state, seat), state.machines[square].arcades + 1
            built = standing.after(_Purchase(seat, MACHINES[square].build, square, level))
            return Mean([(_SERVED, built), (1 - _SERVED, standing.after())])
        case Build(square) | Redeem(square):
            return _outlook(_after(state, seat, move), seat, [SET_OF[square]])
    # Pawning can always wait until the cash is needed, so it is worth only what that cash would pay for.
    beyond = state.players[seat].cash if isinstance(move, Pawn) and not state.debt else -1
    return _outlook(_after(state, seat, move), seat, beyond=beyond, has_declined=isinstance(move, Decline))


def _outlook(
    state: State,
    seat: int,
    sets: Sequence[tuple[int, ...]] | None = None,
    beyond: int = -1,
    has_declined: bool = False,
) -> Future:
    """If the seat makes the best of what it has still to decide, spending more than `beyond` if it can."""
    while state.debt or state.step == "choose":
        state = _after(state, *_next_payment(state))
    spending = list(_spending(state, seat, sets, has_declined))
    return Best([future for cost, future in spending if cost > beyond] or [future for _cost, future in spending])


def _next_payment(state: State) -> tuple[int, Move]:
    if not (debt := state.debt):
        return state.turn, Choose("pay")
    is_ruined = not bankruptcy.why_not_bankrupt(state, debt.debtor)
    return debt.debtor, (None if is_ruined else shortcuts.cheapest_step(state, debt.debtor)) or Bankrupt()


def _spending(
    state: State, seat: int, sets: Sequence[tuple[int, ...]] | None, has_declined: bool
) -> Iterator[tuple[int, Future]]:
    """Each thing that the seat could go on to pay for, nothing included, with the most that it would cost."""
    player, means = state.players[seat], choices.means(state, seat)
    if state.auction and seat in state.auction.bidders:
        # Pawning in order to bid the whole price is buying, and would pass for cheaper than that.
        most = min(means, max(player.cash, MACHINES[player.at].price - 2)) if has_declined else means
        bids = sensible_bids(state, seat, most)
        yield from zip(bids, _bidding(state, seat, bids, at_the_price=has_declined), strict=True)
        return
    standing = _Standing(state, seat)
    if state.auction or state.step == "over" or player.out:
        yield 0, standing.after()
    elif seat == state.turn and state.step == "buy":
        yield 0, _future(state, seat, Decline())
        if (price := MACHINES[player.at].price) <= means:
            yield price, standing.after(_Purchase(seat, price, player.at))
    else:
        yield 0, standing.after()
        for squares in full_sets(state, seat):
            steps = list(_built_up(state, seat, squares, means)) if sets is None or squares in sets else []
            for count in range(1, len(steps) + 1):
                yield sum(step.price for step in steps[:count]), standing.after(*steps[:count])


class _Standing:
    """A state as a seat's future: the position at the next throw, or its share of the win if there is none."""

    def __init__(self, state: State, seat: int) -> None:
        self._state, self._seat = state, seat
        self._position = position(state) if state.step != "over" and any(turns_left(state)) else None

    def after(self, *purchases: _Purchase) -> Future:
        if self._state.players[self._seat].out:
            return 0.0
        if not (packed := self._position):
            return self._at_the_end(purchases)
        for purchase in purchases:
            packed = with_bought(packed, *purchase)
        return packed

    def _at_the_end(self, purchases: Sequence[_Purchase]) -> float:
        players, machines = list(self._state.players), dict(self._state.machines)
        for buyer, price, square, arcades in purchases:
            players[buyer] = replace(players[buyer], cash=players[buyer].cash - price)
            machines[square] = Holding(buyer, arcades)
        result = rules.result(replace(self._state, players=tuple(players), machines=machines, step="over"))
        assert result
        return shares_of_win(result)[self._seat]


def _built_up(state: State, seat: int, squares: tuple[int, ...], means: int) -> Iterator[_Purchase]:
    """Each step of buying back a whole set and building on it, as far as the means go."""
    while True:
        site = min(reversed(squares), key=lambda at: (not state.machines[at].pawned, state.machines[at].arcades))
        holding = state.machines[site]
        price = pawning.buy_back_price(state, site) if holding.pawned else MACHINES[site].build
        if (means := means - price) < 0 or holding.arcades == EMPORIUM:
            return
        if not holding.pawned and not state.bank_has(building.next_building(state, site)):
            return
        yield _Purchase(seat, price, site, arcades := holding.arcades + (not holding.pawned))
        state = replace(state, machines={**state.machines, site: Holding(seat, arcades)})


def _bidding(state: State, seat: int, maximums: Sequence[int], at_the_price: bool = False) -> list[Future]:
    sale, standing = state.auction, _Standing(state, seat)
    assert sale

    @cache
    def sold(winner: int | None, price: int) -> Future:
        return standing.after() if winner is None else standing.after(*_lot(state, sale, winner, price))

    def end(rivals: Rivalry, most: int) -> Future:
        if most > rivals.most:
            return sold(seat, rivals.most + 1)
        return sold(rivals.leader, min(max(most, rivals.next_most) + 1, rivals.most))

    cases = list(rivalries(state, sale, seat, at_the_price))
    return [Mean([(rivals.odds, end(rivals, most)) for rivals in cases]) for most in maximums]


def _lot(state: State, sale: Auction, winner: int, price: int) -> Iterator[_Purchase]:
    if isinstance(sale.lot, int):
        yield _Purchase(winner, price, sale.lot)
        return
    site = next(waiter.square for waiter in state.waiters if waiter.seat == winner)
    if not building.why_no_site(state, winner, site):
        price = max(price, auction.lowest_bid(state, sale, winner))
        yield _Purchase(winner, price, site, state.machines[site].arcades + 1)
