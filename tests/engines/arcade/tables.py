from engines.arcade import GAME
from tests.harness.rules import Match

TAITO, KONAMI, SEGA, NINTENDO = (1, 3), (6, 8, 9), (16, 18, 19), (37, 39)
ALL_ARCADES_OUT = dict.fromkeys((21, 23, 24, 26, 27, 29, 37, 39), 4)


def owned(owner, squares, arcades=0, pawned=False):
    levels = squares if isinstance(squares, dict) else dict.fromkeys(squares, arcades)
    return {str(square): {"owner": owner, "arcades": level, "pawned": pawned} for square, level in levels.items()}


def match(*players, options=None, **position):
    return Match(GAME, {"players": list(players), **position}, **options or {})


def cash(game):
    return [player.cash for player in game.state.players]


def levels(game, squares):
    return [game.state.machines[square].arcades for square in squares]
