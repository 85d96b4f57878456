"""Whether the chances come true: of each move that is made, in games that no network was trained on."""

import sys
from concurrent.futures import ProcessPoolExecutor

from bot.games import GAMES
from engines.learning.futures import shares_of_win
from tests.harness.games import played

GAMES_EACH = {"machikoro": 1500, "arcade": 900, "chocolatemilk": 1500}
LEVELS = ("hard", "hard", "normal")
"""All of a table's seats play at one of these."""
SEATS = (2, 4, 3, 2, 4, None, 2)
"""None is the most that can play."""
TOLERANCE = 5
_ONE_MOVE_IN = {"machikoro": 3, "arcade": 20, "chocolatemilk": 3}
"""A fixed number from each game would favour short games, whose leaders kept their lead."""


def foretold(name, number):
    """One game's estimates, evenly over its length, each with its seat's share of the win."""
    game = GAMES[name]
    options, level = game.variants[number // 3 % len(game.variants)], LEVELS[number % 3]
    seats = SEATS[number % len(SEATS)] or game.seats(options)[-1]
    steps = list(played(game, options, [level] * seats, f"calibration {number}", most=2000))
    if not (result := game.result(steps[-1].after)):
        return level, []
    chosen = steps[number % _ONE_MOVE_IN[name] :: _ONE_MOVE_IN[name]]
    return level, [
        (game.judge.weigh(game.view(before, seat), seat, move)[move], shares_of_win(result)[seat])
        for before, seat, move, *_ in chosen
    ]


def tenths(estimates):
    rows = []
    for tenth in range(10):
        if within := [(said, won) for said, won in estimates if min(int(said * 10), 9) == tenth]:
            said, won = (round(100 * sum(column) / len(within), 1) for column in zip(*within, strict=True))
            rows.append({"estimates": len(within), "said": said, "came_true": won})
    return rows


def worst(estimates):
    return round(max(abs(row["said"] - row["came_true"]) for row in tenths(estimates)), 1)


def measure():
    figures = {}
    with ProcessPoolExecutor() as pool:
        for name, count in GAMES_EACH.items():
            games = list(pool.map(foretold, [name] * count, range(count), chunksize=10))
            estimates = [estimate for _level, each in games for estimate in each]
            figures[name] = {
                "games": count,
                "unfinished": sum(not each for _level, each in games),
                "worst_gap": worst(estimates),
                "is_honest": worst(estimates) <= TOLERANCE,
                "worst_gap_by_level": {
                    level: worst([one for played_at, each in games if played_at == level for one in each])
                    for level in dict.fromkeys(LEVELS)
                },
                "tenths": tenths(estimates),
            }
            sys.stderr.write(f"{name}: within {worst(estimates)} points\n")
    return figures
