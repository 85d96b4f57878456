"""What the network is told of each town: its cards, its purse, what each throw would pay, and its rivals' pace."""

from collections.abc import Sequence

import numpy as np

from engines.learning.futures import Position
from engines.learning.network import Array, best_of_rivals, numbers, of_rivals, side_by_side
from engines.machikoro.cards import AIRPORT_PAYS, ESTABLISHMENTS, LANDMARKS, MALL_ICONS, Expansions, landmarks_with
from engines.machikoro.computer.positions import (
    CLOSED,
    COINS,
    HARBOR,
    INVESTED,
    KNOWN,
    PLACE,
    TEN_PILES,
    WAIT,
    unpacked,
)
from engines.machikoro.forecast import MEAN_CATCH, ODDS

_PURSE_STEPS = numbers([1, 2, 3, 4, 6, 8, 10, 13, 16, 19, 22, 26, 30])
_SHORTFALL_STEPS = numbers([0, 3, 6, 10, 16, 24])
_WAITS = numbers([0, 1, 2])
_COSTS = numbers([card.cost for card in LANDMARKS.values()])
_FROM_HARBOR = numbers([card.expansion == "harbor" for card in LANDMARKS.values()])
_LANDMARKS = slice(len(ESTABLISHMENTS), COINS)
_GUESSED = {"catch": MEAN_CATCH, "half": 3, "all": 8}
"""What a card without a fixed amount is taken to pay."""


class Features:
    """For games with no cards but those of these expansions."""

    def __init__(self, expansions: Expansions) -> None:
        cards = [card for card in ESTABLISHMENTS.values() if card.is_in(expansions)]
        totals = range(1, max(total for card in cards for total in card.rolls) + 1)
        self._has_expansions = bool(expansions)
        self._cards = np.array([PLACE[card.id] for card in cards])
        self._landmarks = np.array([PLACE[card.id] for card in landmarks_with(expansions)])
        self._amount = numbers([_GUESSED.get(card.worth or "", card.amount) for card in cards])
        self._bonus = numbers([card.icon in MALL_ICONS and not card.worth for card in cards])
        self._flat = numbers([not card.per for card in cards])
        self._suppliers = numbers([[one.id in card.per or one.icon in card.per for card in cards] for one in cards])
        self._counts_own = numbers([card.counted != "payer" for card in cards])
        self._counts_rivals = numbers([card.counted != "own" for card in cards])
        self._needs_harbor = numbers([card.needs_harbor for card in cards])
        self._is_early = numbers([bool(card.landmarks_below) for card in cards])
        self._is_invested = numbers([card.worth == "invested" for card in cards])
        self._payers_landmarks = numbers([card.payers_landmarks for card in cards])
        rolls = numbers([[total in card.rolls for total in totals] for card in cards])
        self._red, self._blue = (rolls * numbers([[card.colour == own] for card in cards]) for own in ("red", "blue"))
        self._own = (rolls - self._red) * numbers([[{"to_bank": -1, "demolish": 0}.get(c.effect, 1)] for c in cards])
        self._from_each = rolls * numbers([[card.effect == "from_each" and not card.per] for card in cards])
        self._odds = numbers([[ODDS[dice].get(total, 0) for dice in (1, 2)] for total in totals])

    def __call__(self, positions: Sequence[Position]) -> Array:
        rows = unpacked(positions)
        towns, market, seats = rows[:, :-1], rows[:, -1:], rows.shape[1] - 1
        cards, coins = numbers(towns[..., self._cards]), numbers(towns[..., COINS])
        own, others = self.by_total(towns)
        means = own @ self._odds
        throws_two = (means[..., 1] > means[..., 0]) & (towns[..., PLACE["train_station"]] > 0)
        passive = (others * of_rivals(self._odds.T[throws_two.astype(int)])).sum(-1)
        income = np.where(throws_two, means[..., 1], means[..., 0]) + passive
        unbuilt = (1 - towns[..., _LANDMARKS]) * (1 - _FROM_HARBOR * (1 - market[..., HARBOR, None]))
        shortfall = np.maximum(unbuilt @ _COSTS - coins, -10)
        pay = np.maximum(income + AIRPORT_PAYS / 2 * numbers(towns[..., PLACE["airport"]]), 0) + 1
        pace = -np.log1p(np.maximum(unbuilt.sum(-1), shortfall / pay)) + 2
        summary = side_by_side(
            towns,
            towns[..., self._landmarks],
            np.minimum(coins, 40) / 15,
            shortfall / 30,
            np.minimum(means, 15) / 4,
            np.minimum(passive, 15) / 4,
            pace,
            np.minimum(own, 40) / 12,
            np.minimum(others, 20) / 5,
        )
        piles = market[..., self._cards]
        return side_by_side(
            towns,
            cards / 3,
            coins[..., None] >= _PURSE_STEPS,
            shortfall[..., None] <= _SHORTFALL_STEPS,
            towns[..., WAIT, None] == _WAITS,
            towns[..., KNOWN],
            of_rivals(numbers(towns[..., KNOWN])) > 0,
            summary,
            of_rivals(summary) / (seats - 1),
            best_of_rivals(pace),
            best_of_rivals(-shortfall) / 30,
            numbers(piles > 0) / 4 + piles / np.float32(12),
            market[..., HARBOR : TEN_PILES + 1],
            (seats - 2) / 2,
            1,
        )

    def by_total(self, towns: Array) -> tuple[Array, Array]:
        """What each total brings a town when it throws it, and when a rival does."""
        cards = numbers(towns[..., self._cards])
        each = self._amount + self._bonus * towns[..., PLACE["shopping_mall"], None]
        counted = cards @ self._suppliers
        if self._has_expansions:
            built = numbers(towns[..., _LANDMARKS]).sum(-1)
            each += self._is_invested * towns[..., INVESTED, None]
            each *= 1 - self._needs_harbor * (1 - towns[..., PLACE["harbor"], None])
            each *= 1 - self._is_early * (built >= 2)[..., None]
            each *= best_of_rivals(built)[..., None] >= self._payers_landmarks
            counted = counted * self._counts_own + of_rivals(counted) * self._counts_rivals
            cards = cards - towns[..., CLOSED + self._cards]
        due = cards * each * (self._flat + counted)
        red = due @ self._red
        own = due @ (self._own + (towns.shape[1] - 2) * self._from_each) - of_rivals(red)
        return own, due @ self._blue + red
