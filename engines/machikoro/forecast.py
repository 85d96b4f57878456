"""What a town can expect from the dice, for the computer player."""

from collections import Counter
from itertools import product

from engines.machikoro.cards import ESTABLISHMENTS, HARBOR_ADDS, HARBOR_FROM
from engines.machikoro.income import earnings
from engines.machikoro.state import Town
from engines.machikoro.turn import dice_choices

ODDS = {
    dice: {total: ways / 6**dice for total, ways in Counter(map(sum, product(range(1, 7), repeat=dice))).items()}
    for dice in (1, 2)
}
_DOUBLES = 1 / 6
_COLLECTED = 0.6
"""The share of a claim on a player that is paid, since players are often short."""
_SWAP_WORTH = 2
_MEAN_CATCH = 7


class Forecast:
    """One town's mean income among opponents who stay as they are."""

    def __init__(self, opponents: list[Town]) -> None:
        self._opponents = opponents
        self._owed: dict[int, float] = dict.fromkeys(range(1, 15), 0)
        self._their_throws: dict[int, float] = dict.fromkeys(range(1, 15), 0)
        for town in opponents:
            for total, coins in _pay_by_total(town, "red").items():
                self._owed[total] += coins * _COLLECTED
        for town in opponents:
            for total, odds in ODDS[self.best_dice(town)].items():
                self._their_throws[total] += odds

    def throws(self, town: Town) -> dict[int, float]:
        """What each total is worth when the town's owner throws it."""
        worth = {total: -owed for total, owed in self._owed.items()}
        for card in map(ESTABLISHMENTS.__getitem__, town.cards):
            coins: float = earnings(town, card, catch=_MEAN_CATCH)
            if card.effect == "from_roller":
                continue
            if card.effect == "swap":
                coins = _SWAP_WORTH
            elif card.effect == "from_one":
                coins *= _COLLECTED
            elif card.colour == "purple":
                coins = _COLLECTED * sum(earnings(town, card, payer) for payer in self._opponents)
            for total in card.rolls:
                worth[total] += coins
        return worth

    def final_throws(self, town: Town) -> dict[int, float]:
        """The same, once a Harbor has been used to best effect."""
        worth = self.throws(town)
        if "harbor" in town.landmarks:
            worth |= {total: max(worth[total], worth[total + HARBOR_ADDS]) for total in range(HARBOR_FROM, 13)}
        return worth

    def best_dice(self, town: Town) -> int:
        return max(dice_choices(town), key=lambda dice: self._turn(town, dice))

    def round(self, town: Town) -> float:
        """Mean coins from the town's own turn and one turn of each opponent."""
        blue = mean(self._their_throws, _pay_by_total(town, "blue"))
        red = mean(self._their_throws, _pay_by_total(town, "red")) * _COLLECTED
        return max(self._turn(town, dice) for dice in dice_choices(town)) + blue + red

    def _turn(self, town: Town, dice: int) -> float:
        worth = self.final_throws(town)
        coins = mean(ODDS[dice], worth)
        if "radio_tower" in town.landmarks:
            coins = mean(ODDS[dice], {total: max(paid, coins) for total, paid in worth.items()})
        if dice == 2 and "amusement_park" in town.landmarks:
            coins /= 1 - _DOUBLES
        return coins


def mean(odds: dict[int, float], worth: dict[int, float]) -> float:
    return sum(chance * worth.get(total, 0) for total, chance in odds.items())


def _pay_by_total(town: Town, colour: str) -> dict[int, float]:
    pay: dict[int, float] = {}
    for card in map(ESTABLISHMENTS.__getitem__, town.cards):
        if card.colour == colour:
            for total in card.rolls:
                pay[total] = pay.get(total, 0) + earnings(town, card, catch=_MEAN_CATCH)
    return pay
