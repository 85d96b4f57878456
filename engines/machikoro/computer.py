"""The computer player: it does whatever leaves it the fewest rounds from its last landmark."""

from random import Random

from engines.machikoro import building, majors
from engines.machikoro.cards import LANDMARKS, Landmark
from engines.machikoro.forecast import ODDS, Forecast, mean
from engines.machikoro.moves import Build, Keep, Move, NoSwap, Pass, Reroll, Roll, Take
from engines.machikoro.state import State, Town

_LEAST_INCOME = 0.2
"""Keeps a town that earns nothing a finite number of rounds from the end."""


def choose(view: State, _seat: int, random: Random) -> Move:
    forecast = Forecast([view.towns[seat] for seat in view.opponents])
    match view.step:
        case "roll":
            return Roll(forecast.best_dice(view.town))
        case "reroll":
            worth = forecast.throws(view.town)
            return Reroll() if worth[sum(view.dice)] < mean(ODDS[len(view.dice)], worth) else Keep()
        case "take":
            return Take(max(view.opponents, key=lambda seat: _worth_robbing(view.towns[seat])))
        case "swap":
            towns: dict[Move, Town] = {NoSwap(): view.town}
            towns |= {swap: majors.swap(view, swap)[0].town for swap in majors.swaps(view)}
        case _:
            towns = {Pass(): view.town}
            towns |= {Build(c.id): building.with_built(view.town, c) for c in building.buildable(view)}
    return min(towns, key=lambda move: (_rounds_to_win(towns[move], forecast), random.random()))


def _worth_robbing(town: Town) -> tuple[int, int]:
    """The most coins first; between players who can pay alike, the one nearer to winning."""
    return min(town.coins, majors.TV_STATION.amount), town.coins - sum(c.cost for c in _unbuilt(town))


def _unbuilt(town: Town) -> list[Landmark]:
    return [landmark for landmark in LANDMARKS.values() if landmark.id not in town.landmarks]


def _rounds_to_win(town: Town, forecast: Forecast) -> float:
    """If it built nothing but landmarks from here on, and one a turn at most."""
    unbuilt = _unbuilt(town)
    to_earn = sum(landmark.cost for landmark in unbuilt) - town.coins
    return max(len(unbuilt), to_earn / max(forecast.round(town), _LEAST_INCOME))
