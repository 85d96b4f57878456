from engines.machikoro import GAME
from engines.machikoro.cards import LANDMARKS
from tests.harness.rules import Match


def town(coins=0, **owned):
    """`town(3, ranch=2, train_station=1)` owns just what is named."""
    return {
        "coins": coins,
        "cards": {card: n for card, n in owned.items() if card not in LANDMARKS},
        "landmarks": [card for card in owned if card in LANDMARKS],
    }


def match(*towns, options=None, **position):
    return Match(GAME, {"players": list(towns), **position}, **options or {})


def coins(game):
    return [town.coins for town in game.state.towns]
