"""The position as text."""

from engines.machikoro.cards import AIRPORT_PAYS, CARDS, ESTABLISHMENTS, LANDMARKS, landmarks
from engines.machikoro.majors import TV_STATION
from engines.machikoro.state import State, Town
from engines.names import listed
from render.look import Names
from render.machikoro.story import throw
from render.machikoro.wording import numbers
from render.words import counted


def prompt(view: State, _names: Names) -> str:
    purse = f"You have {counted(view.town.coins, 'coin')}."
    match view.step:
        case "reroll":
            return f"keep your {throw(view.dice)}, or reroll? {purse}"
        case "harbor":
            return f"stay on {view.total}, or add 2 with your Harbor? {purse}"
        case "take":
            return f"your TV Station takes up to {TV_STATION.amount} coins. From whom?"
        case "swap":
            return "your Business Center lets you swap a card with an opponent."
        case "build":
            airport = f" for {AIRPORT_PAYS} from your Airport" if "airport" in view.town.landmarks else ""
            return f"build something, or pass{airport}. {purse}"
        case _:
            return f"your turn to roll. {purse}"


def describe(view: State, names: Names) -> list[str]:
    towns = list(zip(names, view.towns, strict=True))
    piles = (f"{CARDS[card].name} (costs {CARDS[card].cost}, {left} left)" for card, left in view.market.items())
    return [
        *(f"{name}: {counted(town.coins, 'coin')}, {_landmarks(view, town)}." for name, town in towns),
        *([f"The throw is {throw(view.dice)}."] if view.dice else []),
        *(f"{name} owns {_establishments(town)}." for name, town in towns),
        f"Market: {', '.join(piles)}.",
    ]


def score(view: State, seat: int) -> str:
    town = view.towns[seat]
    return f"{counted(len(town.landmarks), 'landmark')}, {counted(town.coins, 'coin')}"


def fortune(view: State, seat: int) -> int:
    town = view.towns[seat]
    built = {**town.cards, **dict.fromkeys(town.landmarks, 1)}
    return town.coins + sum(CARDS[card].cost * copies for card, copies in built.items())


def _landmarks(view: State, town: Town) -> str:
    built = f" ({listed(LANDMARKS[card].name for card in town.landmarks)})" if town.landmarks else ""
    return f"{len(town.landmarks)} of {len(landmarks(view.harbor))} landmarks{built}"


def _establishments(town: Town) -> str:
    cards = (f"{n} × {CARDS[card].name} (on {numbers(ESTABLISHMENTS[card])})" for card, n in town.cards.items())
    return ", ".join(cards) or "no establishments"
