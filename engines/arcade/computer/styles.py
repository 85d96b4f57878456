"""The players that go by rules of thumb. A style sets how boldly one spends."""

import dataclasses
from random import Random

from engines.arcade import auction, building, pawning, rules, shortage, shortcuts
from engines.arcade.board import MACHINES
from engines.arcade.computer import hospital, offers
from engines.arcade.computer.valuation import (
    DANGEROUS_CHARGE,
    dearest_credits,
    payback,
    plenty,
    prospects,
    rounds_left,
    throws_to_come,
)
from engines.arcade.credits import credits_due, full_sets, has_full_set, raisable
from engines.arcade.moves import (
    Bankrupt,
    Bid,
    Build,
    Buy,
    Choose,
    Decline,
    End,
    Move,
    Pawn,
    Redeem,
    Roll,
    WaitToBuild,
)
from engines.arcade.state import Auction, Holding, State
from engines.structs import replace


@dataclasses.dataclass(frozen=True)
class Style:
    reserve: int
    """Cash that it keeps whatever the board, by the rulebook's sums. At a poorer table it keeps less."""
    caution: float
    """The share of the dearest credits on the board that it keeps as well."""
    boldness: float
    """The share of a machine's promise, above its price, that it will bid."""
    blocking: float
    """How much it will pay to keep a machine from whoever wants it most."""
    pawns_to_spend: bool
    thrift: float = 0
    """The share of a price that tying up cash costs it, while there are machines still to be had."""
    trades: bool = True
    keep: int = 0
    """Cash that it was told to keep as well, at any table."""

    def __call__(self, view: State, seat: int, _random: Random) -> Move:
        if view.auction:
            return self._bid(view, seat, view.auction)
        for offer in view.offers:
            if offer.to == seat and self.trades:
                return offers.answer(view, offer)
        if view.debt:
            short = raisable(view, seat) < view.debt.amount
            return Bankrupt() if short else shortcuts.cheapest_step(view, seat) or Bankrupt()
        if view.step == "buy":
            return self._buy(view, seat)
        if view.step == "choose":
            return Choose("pay" if max(dearest_credits(view, seat), view.house.fine) > DANGEROUS_CHARGE else "draw")
        if move := self._invest(view, seat):
            return move
        if view.step == "end":
            return End()
        return (self.trades and offers.proposal(view, seat)) or hospital.way_out(view, seat) or Roll()

    def _spare(self, view: State, seat: int) -> int:
        player = view.players[seat]
        kept = self.keep + int(self.reserve * plenty(view.house)) + int(self.caution * dearest_credits(view, seat))
        if player.hospital and not player.passes:
            kept += hospital.surcharge(view)
        return player.cash - kept

    def _means(self, view: State, seat: int) -> int:
        return self._spare(view, seat) + sum(MACHINES[idle].pawn for idle in self._pawnable(view, seat))

    def _pawnable(self, view: State, seat: int) -> list[int]:
        """Machines that it would pawn for a better use of the money."""
        if not self.pawns_to_spend:
            return []
        squares = rules.squares_for(Pawn, view, seat)
        idle = [square for square in squares if not (MACHINES[square].build and has_full_set(view, seat, square))]
        return sorted(idle, key=lambda square: credits_due(view, square, shortcuts.MEAN_THROW) / MACHINES[square].pawn)

    def _limit(self, view: State, seat: int, square: int) -> int:
        """The most that the machine is worth paying."""
        price = MACHINES[square].price

        def promise(owner: int) -> float:
            owned = replace(view, machines={**view.machines, square: Holding(owner)})
            return prospects(owned, owner) - prospects(view, owner) - price

        threat = max(promise(other) for other in view.in_turn_order() if other != seat) if self.blocking else 0
        thrift = self.thrift * min(1, (len(MACHINES) - len(view.machines)) / 6)
        limit = price * (1 - thrift) + self.boldness * promise(seat) + self.blocking * threat
        return max(0, int(min(limit, self._means(view, seat))))

    def _buy(self, view: State, seat: int) -> Move:
        player = view.players[seat]
        if not self._pays_the_price(view, seat, player.at):
            return Decline()
        return Buy() if player.cash >= MACHINES[player.at].price else Pawn(self._pawnable(view, seat)[0])

    def _pays_the_price(self, view: State, seat: int, square: int) -> bool:
        price = MACHINES[square].price
        if not view.house.auctions:
            # There is no bargain to hold out for.
            return self._means(view, seat) >= price
        richest = max(view.players[other].cash for other in view.in_turn_order() if other != seat)
        # With nobody able to bid the price, an auction gets it for less.
        return self._limit(view, seat, square) >= price and not (self.blocking and richest < price - 1)

    def _bid(self, view: State, seat: int, sale: Auction) -> Move:
        cash, lowest = view.players[seat].cash, auction.lowest_bid(view, sale, seat)
        limit = self._limit(view, seat, sale.lot) if isinstance(sale.lot, int) else lowest * 3 // 2
        richest = max((view.players[other].cash for other in sale.bidders if other != seat), default=0)
        # Pawning costs interest, so it raises little more than the price unless the machine is worth far more.
        price = auction.usual_price(view, sale, seat)
        if cash < min(limit, richest + 1, price + 5 if limit < 2 * price else limit) and (
            idle := self._pawnable(view, seat)
        ):
            return Pawn(idle[0])
        return Bid(min(limit, cash) if min(limit, cash) >= lowest else 0)

    def _invest(self, view: State, seat: int) -> Move | None:
        spare = self._spare(view, seat)
        sets = full_sets(view, seat)
        for square, cost in self._wishes(view, seat, sets):
            if cost > spare:
                idle = self._pawnable(view, seat)
                return Pawn(idle[0]) if cost <= spare + sum(MACHINES[other].pawn for other in idle) else None
            return Redeem(square) if view.machines[square].pawned else Build(square)
        waits = [square for squares in sets for square in squares if not shortage.why_not_wait(view, seat, square)]
        if waits and spare >= MACHINES[waits[0]].build and all(waiter.seat != seat for waiter in view.waiters):
            return WaitToBuild(waits[0])
        for square, holding in view.machines.items():
            if holding.pawned and holding.owner == seat and _worth_buying_back(view, square, spare):
                return Redeem(square)
        return None

    def _wishes(self, view: State, seat: int, sets: list[tuple[int, ...]]) -> list[tuple[int, int]]:
        """The next step on each full set with its cost, best first: three arcades each before any more."""
        wishes = []
        for squares in sets:
            pawned = [square for square in squares if view.machines[square].pawned]
            site = min(reversed(squares), key=lambda square: view.machines[square].arcades)
            rank = (view.machines[site].arcades >= 3, -payback(squares))
            if pawned and rounds_left(view) > 1:
                wishes.append((rank, pawned[0], pawning.buy_back_price(view, pawned[0])))
            elif not building.why_no_site(view, seat, site) and view.bank_has(building.next_building(view, site)):
                wishes.append((rank, site, MACHINES[site].build))
        return [(square, cost) for _rank, square, cost in sorted(wishes)]


def _worth_buying_back(view: State, square: int, spare: int) -> bool:
    machine, price = MACHINES[square], pawning.buy_back_price(view, square)
    restored = replace(view, machines={**view.machines, square: Holding(view.machines[square].owner)})
    to_come = credits_due(restored, square, shortcuts.MEAN_THROW) * machine.odds / 100 * throws_to_come(view)
    return spare >= price + machine.pawn and to_come > price - machine.pawn


EASY = Style(reserve=600, caution=0.6, boldness=-0.3, blocking=0, pawns_to_spend=False)
NORMAL = Style(reserve=100, caution=0.4, boldness=0.25, blocking=0, pawns_to_spend=False)
STAND_IN = dataclasses.replace(NORMAL, trades=False)
BOLD = Style(reserve=20, caution=0.25, boldness=0.6, blocking=0.3, pawns_to_spend=True, thrift=0.3)
