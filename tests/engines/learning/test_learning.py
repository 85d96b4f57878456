import dataclasses

import numpy as np
import pytest

from engines.chocolatemilk.computer.training import TRAININGS
from engines.learning.futures import Best, Mean, Rater, positions_in, weighed
from engines.learning.learner import Learner
from engines.learning.network import Network, best_of_rivals, numbers, of_rivals
from engines.learning.training import train


def seats(*rows):
    """One position, with a seat in the game for each row."""
    return numbers([[[*row, 1] for row in rows]])


def taught(rule, rising=0):
    """On duels in which each seat has two numbers, and the seat with more of `rule` wins."""
    learner = Learner([3, 16, 1], rising)
    inputs = numbers(np.random.default_rng(1).random((2000, 2, 3)))
    inputs[..., -1] = 1
    merit = rule(inputs[..., 0], inputs[..., 1])
    learner.remember(inputs, merit == merit.max(1, keepdims=True))
    for _ in range(300):
        learner.learn(0.02)
    return learner.network


def test_a_network_learns_who_wins_and_is_the_same_once_saved(tmp_path):
    network, position = taught(lambda first, second: first - second), seats((0.6, 0.1), (0.7, 0.8), (0.1, 0.5))
    [chances] = network.chances(position)
    assert chances[0] > 0.95
    assert chances.sum() == pytest.approx(1)
    network.save(tmp_path / "weights.json")
    assert Network.load(tmp_path / "weights.json").chances(position)[0] == pytest.approx(chances, abs=1e-3)


def test_a_rater_twice_as_sharp_squares_the_odds(tmp_path):
    taught(lambda first, _second: first).save(file := tmp_path / "weights.json")
    plain, sharp = (Rater(file, lambda _: seats((0.51, 0), (0.5, 0)), sharpness).chances(b"") for sharpness in (1, 2))
    assert plain[0] > 0.51
    assert sharp[0] / sharp[1] == pytest.approx((plain[0] / plain[1]) ** 2, rel=1e-3)


def test_a_seat_that_is_out_has_no_chance():
    position = seats((0.9, 0), (0.1, 0), (0.1, 0))
    position[0, 0, -1] = 0
    assert taught(lambda first, _second: first).chances(position).tolist() == [[0, 0.5, 0.5]]


def test_a_rising_input_never_counts_against_a_seat_whatever_it_was_taught():
    more_and_less = seats((0.9, 0.5), (0.1, 0.5))
    assert taught(lambda first, _second: -first).chances(more_and_less)[0, 0] < 0.1
    assert taught(lambda first, _second: -first, rising=1).chances(more_and_less)[0, 0] >= 0.5


def test_chance_takes_the_mean_and_the_seat_takes_the_best():
    futures = {"safe": b"a", "bold": Mean([(0.25, 1.0), (0.75, Best([b"a", b"b"]))])}
    assert positions_in(futures.values()) == [b"a", b"b"]
    assert weighed(futures, {b"a": 0.2, b"b": 0.4}) == {"safe": 0.2, "bold": pytest.approx(0.55)}


def test_a_seat_is_not_its_own_rival():
    assert of_rivals(numbers([[1, 2, 4]])).tolist() == [[6, 5, 3]]
    assert best_of_rivals(numbers([[1, 2, 4], [3, 3, 0]])).tolist() == [[4, 4, 2], [3, 3, 3]]


def test_the_same_training_makes_the_same_network():
    training = dataclasses.replace(
        TRAININGS["chocolatemilk"],
        table=lambda _: (TRAININGS["chocolatemilk"].game.variants[0], [None, None]),
        reuse=40,
    )
    one, again, longer = (train(training, games).layers[0].weights for games in (1, 1, 2))
    assert (one == again).all()
    assert (one != longer).any()
