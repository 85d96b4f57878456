"""How the computer judges offers, and which it makes."""

from collections.abc import Iterator

from engines.arcade import trading
from engines.arcade.board import MACHINES, VIDEO_SETS
from engines.arcade.computer.hospital import pass_worth
from engines.arcade.computer.valuation import prospects, prospects_by_cash
from engines.arcade.credits import raisable, worth
from engines.arcade.moves import Accept, Offer, Reject
from engines.arcade.state import Goods, Proposal, State

_LEAST_GAIN = 20
_KEPT_BACK = 100
"""Cash that it never trades away."""
_MOST_WORTH_STAKED = 0.3
_ROUNDS_BETWEEN_OFFERS = 3
_MOST_TRIES = 3
_PRICE_STEPS = 8


def gains(state: State, seat: int, terms: Offer) -> tuple[float, float]:
    """What the trade is worth to the seat, and to its partner."""
    after = trading.traded(state, seat, terms)
    mine = prospects(after, seat) - prospects(state, seat)
    theirs = prospects(after, terms.to) - prospects(state, terms.to)
    if passes := terms.take.passes - terms.give.passes:
        return mine + passes * pass_worth(state, seat), theirs - passes * pass_worth(state, terms.to)
    return mine, theirs


def is_good(state: State, seat: int, terms: Offer) -> bool:
    """It must gain, and nearly as much as its partner: the fewer the players, the more nearly.

    No test here can fail for an offer that is better than one which passes them all.
    """
    if is_gift(terms):
        return True
    price = terms.take.cash - terms.give.cash
    if not terms.take.squares and 0 < sum(MACHINES[square].pawn for square in terms.give.squares) > price:
        return False
    mine, theirs = gains(state, seat, terms)
    after = trading.traded(state, seat, terms)
    owed = state.debt.amount if state.debt and state.debt.debtor == seat else 0
    return (
        mine >= max(_LEAST_GAIN, theirs * (0.8 if len(state.in_turn_order()) == 2 else 0.65))
        and worth(after, seat) >= worth(state, seat) * (1 - _MOST_WORTH_STAKED)
        and raisable(after, seat) >= min(owed + _KEPT_BACK, raisable(state, seat))
    )


def is_gift(terms: Offer) -> bool:
    """Whether the side that would give `terms.give` parts with nothing."""
    give, take = terms.give, terms.take
    return not give.squares and give.cash <= take.cash and give.passes <= take.passes


def answer(state: State, made: Proposal) -> Accept | Reject:
    obstacle = trading.why_not_accept(state, made) or trading.why_not_as_offered(state, made)
    good = not obstacle and is_good(state, made.to, trading.as_seen_by_recipient(made))
    return Accept(made.offerer) if good else Reject(made.offerer)


def proposal(state: State, seat: int) -> Offer | None:
    """The best offer that completes one of its sets and that both sides should like. It asks seldom."""
    mine = [made for made in state.proposed if made.offerer == seat]
    if mine and state.round - mine[-1].round < _ROUNDS_BETWEEN_OFFERS:
        return None
    # Looking takes long, and the board changes slowly.
    if state.doubles or state.round % 2 == 0:
        return None
    offers = []
    for partner, give, take in _swaps(state, seat):
        tried = [m for m in mine if (m.to, m.give.squares, m.take.squares) == (partner, give, take)]
        if len(tried) < _MOST_TRIES and (terms := _priced(state, seat, Offer(partner, Goods(0, give), Goods(0, take)))):
            sweeter = all(terms.give.cash - terms.take.cash > m.give.cash - m.take.cash + _LEAST_GAIN for m in tried)
            offers += [terms] * sweeter
    return max(offers, key=lambda terms: gains(state, seat, terms)[0], default=None)


def _swaps(state: State, seat: int) -> Iterator[tuple[int, tuple[int, ...], tuple[int, ...]]]:
    """Each partner, with what could go to them and the rest of a set to come back."""
    shared = [squares for squares in VIDEO_SETS if all(square in state.machines for square in squares)]
    busy = {offer.to for offer in state.offers if offer.offerer == seat}
    for wanted in shared:
        take = tuple(square for square in wanted if state.machines[square].owner != seat)
        owners = {state.machines[square].owner for square in take}
        if len(take) == len(wanted) or not take:
            continue
        for partner in sorted(owners - busy):
            theirs = tuple(square for square in take if state.machines[square].owner == partner)
            yield partner, (), theirs
            for other in shared:
                give = tuple(square for square in other if state.machines[square].owner == seat)
                if other != wanted and give and any(state.machines[square].owner == partner for square in other):
                    yield partner, give, theirs


def _priced(state: State, seat: int, swap: Offer) -> Offer | None:
    """The swap with the cash that shares its gain most evenly, if it then suits both."""
    low, high = (
        -max(0, state.players[swap.to].cash - _KEPT_BACK),
        max(0, state.players[seat].cash - _KEPT_BACK),
    )
    swapped = trading.traded(state, seat, swap)
    mine, theirs = prospects_by_cash(swapped, seat), prospects_by_cash(swapped, swap.to)
    my_start, their_start = prospects(state, seat), prospects(state, swap.to)
    if mine(0) + theirs(0) - my_start - their_start < sum(MACHINES[square].price for square in swap.take.squares) / 4:
        return None
    for _ in range(_PRICE_STEPS):
        cash = int((low + high) / 20) * 10
        low, high = (cash, high) if mine(-cash) - my_start > theirs(cash) - their_start else (low, cash)
    terms = Offer(swap.to, Goods(max(0, cash), swap.give.squares), Goods(max(0, -cash), swap.take.squares))
    suits_both = is_good(state, seat, terms) and is_good(state, swap.to, Offer(seat, terms.take, terms.give))
    return terms if suits_both and not trading.why_not_trade(state, seat, terms) else None
