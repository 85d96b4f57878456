"""The hard players' CPU time for a decision, in milliseconds. A move with no alternative is no decision."""

import statistics
import time

from bot.games import GAMES
from tests.harness.games import played

GAMES_EACH = 10


def timings(game, options, seats):
    spent = []

    def timed(view, seat, random):
        started = time.process_time()
        move = game.players["hard"](view, seat, random)
        spent.extend([1000 * (time.process_time() - started)] * (len(game.moves(view, seat)) > 1))
        return move

    for seed in range(GAMES_EACH):
        list(played(game, options, [timed] * seats, seed, most=1000))
    return {"mean": round(statistics.mean(spent), 1), "longest": round(max(spent))}


def measure():
    return {
        name: {
            f"variant {number}, {seats} seats": timings(game, options, seats)
            for number, options in enumerate(game.variants)
            for seats in sorted({2, 4, game.seats(options)[-1]})
        }
        for name, game in GAMES.items()
    }
