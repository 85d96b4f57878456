"""The normal player: it does whatever leaves it the fewest rounds from its last landmark."""

from random import Random

from engines.machikoro import building, majors
from engines.machikoro.cards import AIRPORT_PAYS, HARBOR_ADDS, LANDMARKS, landmarks
from engines.machikoro.forecast import ODDS, Forecast, mean
from engines.machikoro.moves import Build, Harbor, Keep, Move, NoSwap, Pass, Reroll, Roll, Take
from engines.machikoro.state import State, Town
from engines.structs import replace

_WHIMS = 0.4
_LEAST_INCOME = 0.2
"""Keeps a town that earns nothing a finite number of rounds from the end."""


def choose(view: State, _seat: int, random: Random) -> Move:
    forecast = Forecast([view.towns[seat] for seat in view.opponents])
    match view.step:
        case "roll":
            return Roll(forecast.best_dice(view.town))
        case "reroll":
            worth = forecast.final_throws(view.town)
            return Reroll() if worth[sum(view.dice)] < mean(ODDS[len(view.dice)], worth) else Keep()
        case "harbor":
            worth = forecast.throws(view.town)
            return Harbor(add=worth[view.total + HARBOR_ADDS] > worth[view.total])
        case "take":
            return Take(max(view.opponents, key=lambda seat: _worth_robbing(view.towns[seat])))
        case "swap":
            towns: dict[Move, Town] = {NoSwap(): view.town}
            towns |= {swap: majors.swap(view, swap)[0].town for swap in majors.swaps(view)}
        case _:
            airport = AIRPORT_PAYS * ("airport" in view.town.landmarks)
            towns = {Pass(): replace(view.town, coins=view.town.coins + airport)}
            towns |= {Build(c.id): building.with_built(view.town, c) for c in building.buildable(view)}
    return min(towns, key=lambda move: (_rounds_to_win(view, towns[move], forecast), random.random()))


def carelessly(view: State, seat: int, random: Random) -> Move:
    """The easy player, which often builds on a whim."""
    if view.step == "build" and random.random() < _WHIMS and (cards := building.buildable(view)):
        return Build(random.choice(cards).id)
    return choose(view, seat, random)


def _worth_robbing(town: Town) -> tuple[int, int]:
    """The most coins first; between players who can pay alike, the one nearer to winning."""
    return min(town.coins, majors.TV_STATION.amount), town.coins + sum(LANDMARKS[card].cost for card in town.landmarks)


def _rounds_to_win(view: State, town: Town, forecast: Forecast) -> float:
    """If it built nothing but landmarks from here on, and one a turn at most."""
    unbuilt = [landmark for landmark in landmarks(view.harbor) if landmark.id not in town.landmarks]
    to_earn = sum(landmark.cost for landmark in unbuilt) - town.coins
    # With an Airport, each round that builds nothing pays.
    airport = AIRPORT_PAYS * ("airport" in town.landmarks)
    rounds = (to_earn + airport * (len(unbuilt) - 1)) / max(forecast.round(town) + airport, _LEAST_INCOME)
    return max(len(unbuilt), rounds)
