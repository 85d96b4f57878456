"""An offer in the making. It lives in the Trade panel's controls, so it outlives a restart."""

import re
from collections.abc import Iterable
from typing import Self

from cogs.kit.controls import Packed
from engines.arcade.board import MACHINES
from engines.arcade.moves import Offer
from engines.arcade.state import Goods

_PACKED = re.compile(r"([0-7])\.([0-9a-f]{1,10})\.([0-9a-f]{1,10})\.(-?\d{1,9})\.(-?\d)\.(\d{1,9})", re.ASCII)


class Draft(Packed, frozen=True):
    """Cash and passes are net: above 0 they go to the partner, below 0 they come from them."""

    to: int
    give: frozenset[int] = frozenset()
    take: frozenset[int] = frozenset()
    cash: int = 0
    passes: int = 0
    counters: int = 0
    """The revision of the offer that this one answers, if any."""

    def pack(self) -> str:
        return f"{self.to}.{_bits(self.give):x}.{_bits(self.take):x}.{self.cash}.{self.passes}.{self.counters}"

    @classmethod
    def unpack(cls, text: str) -> Self:
        if not (match := _PACKED.fullmatch(text)):
            raise ValueError(text)
        to, give, take, cash, passes, counters = match.groups()
        return cls(int(to), _squares(int(give, 16)), _squares(int(take, 16)), int(cash), int(passes), int(counters))

    def offer(self) -> Offer:
        give = Goods(max(0, self.cash), tuple(sorted(self.give)), max(0, self.passes))
        return Offer(self.to, give, Goods(max(0, -self.cash), tuple(sorted(self.take)), max(0, -self.passes)))


def drafted(terms: Offer, counters: int = 0) -> Draft:
    give, take = terms.give, terms.take
    return Draft(
        terms.to,
        frozenset(give.squares),
        frozenset(take.squares),
        give.cash - take.cash,
        give.passes - take.passes,
        counters,
    )


def _bits(squares: Iterable[int]) -> int:
    return sum(1 << square for square in squares)


def _squares(bits: int) -> frozenset[int]:
    return frozenset(square for square in MACHINES if bits >> square & 1)
