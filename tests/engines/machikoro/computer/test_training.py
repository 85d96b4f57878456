import numpy as np

from bot.games import GAMES
from engines.machikoro.computer import features, numpy_game
from engines.simulation import random_steps


def test_training_sees_a_position_as_the_hard_player_does():
    game = GAMES["machikoro"]
    for state, *_ in list(random_steps(game, game.variants[0], 4, seed=0, most=200))[::10]:
        towns = [state.towns[(state.turn + step) % 4] for step in range(4)]
        cards = numpy_game.table([[[t.cards.get(card, card in t.landmarks) for card in numpy_game.IDS] for t in towns]])
        coins, market = (
            numpy_game.table([[town.coins for town in towns]]),
            numpy_game.table([list(state.market.values())]),
        )
        assert np.allclose(numpy_game.town_features(cards, coins)[0, 0], features.town_features(state.town), atol=1e-5)
        shared = features.table_features(state, [state.towns[seat] for seat in state.opponents], again=False)
        assert np.allclose(numpy_game.table_features(cards, coins, market, np.zeros(1))[0], shared, atol=1e-5)
