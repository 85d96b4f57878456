import numpy as np
import pytest

from engines.machikoro import GAME
from engines.machikoro.computer import judge
from engines.machikoro.computer.luck import luck
from engines.machikoro.computer.positions import position
from engines.machikoro.events import Rolled
from engines.machikoro.moves import Build, Harbor, Keep, NoInvest, Reroll, Swap
from engines.machikoro.state import Options
from engines.simulation import SeededChance, random_steps
from tests.engines.machikoro.towns import match, town

ALL_BUT_THE_TOWER = {"train_station": 1, "shopping_mall": 1, "amusement_park": 1}


def test_the_quick_way_to_the_next_turns_position_agrees_with_the_rules():
    compared = 0
    for state, *_ in random_steps(GAME, Options(True, "all", True), 3, seed=1, most=300):
        for move, future in judge.futures(state).items() if state.step in ("build", "invest") else ():
            after = GAME.apply(state, state.turn, move, SeededChance(0))[0]
            after = judge.after(after, NoInvest()) if after.step == "invest" else after
            assert future == position(after, after.turn, [state.turn]), move
            compared += 1
    assert compared > 1000


@pytest.mark.parametrize("landmarks", [{}, {"radio_tower": 1}])
def test_the_luck_that_training_leaves_out_is_nothing_on_average(landmarks):
    state = match(town(3, bakery=3, convenience_store=2, **landmarks), town(9, cafe=2, wheat_field=1)).state
    rerolled = [1, 5, 6] if landmarks else []
    throws = [(a, b) for a in range(1, 7) for b in range(1, 7)]
    events = [[Rolled(0, (a,)), *[Rolled(0, (b,), reroll=True)] * (a in rerolled)] for a, b in throws]
    each = luck(judge.DUEL.inputs, judge.DUEL.network, [position(state, 0, [0])] * len(throws), events)
    assert each[throws.index((4, 1)), 0] > 0.001
    assert np.abs(each.mean(0)).max() < 1e-5


def hard(game):
    return GAME.players["hard"](game.state, 0, None)


def test_hard_rerolls_for_the_coins_that_would_win():
    mine = town(8, convenience_store=2, train_station=1, shopping_mall=1, radio_tower=1)
    assert hard(match(mine, town(30, **ALL_BUT_THE_TOWER)).play(0, "roll", 2)) == Reroll()
    game = match(mine, town(30, **ALL_BUT_THE_TOWER)).play(0, "roll", 4)
    assert hard(game) == Keep()
    assert hard(game.play(0, "keep")) == Build("amusement_park")


def test_hard_swaps_its_worst_card_for_a_rivals_best():
    game = match(town(business_center=1, bakery=3, shopping_mall=1, mine=1), town(convenience_store=2, ranch=1))
    assert hard(game.play(0, "roll", 6)) == Swap(1, "mine", "convenience_store")


def test_hard_uses_its_harbor():
    game = match(town(harbor=1, train_station=1, tuna_boat=2), town(wheat_field=1), options={"harbor": True})
    assert hard(game.play(0, "roll", 4, 6, dice=2)) == Harbor(add=True)
