"""The hard players' mean CPU time for a decision, in milliseconds."""

import time

from bot.games import GAMES
from engines.simulation import simulate

GAMES_EACH = 20


def mean_ms(game, options, seats):
    spent = []

    def timed(view, seat, random):
        started = time.process_time()
        move = game.players["hard"](view, seat, random)
        spent.append(time.process_time() - started)
        return move

    list(simulate(game, options, [timed] * seats, GAMES_EACH, seed=0))
    return round(1000 * sum(spent) / len(spent), 2)


def measure():
    return {name: {seats: mean_ms(game, game.variants[0], seats) for seats in (2, 4)} for name, game in GAMES.items()}
