import random

import pytest

from engines.chance import ListedChance
from engines.game import Result
from engines.machikoro import GAME
from engines.machikoro.moves import Build, Keep, NoSwap, Pass, Reroll, Roll, Take
from engines.machikoro.state import Options
from engines.simulation import SeededChance
from tests.engines.machikoro.towns import coins, match, town


def test_everyone_starts_alike_and_the_start_player_is_drawn():
    state, _events = GAME.set_up(3, Options(), ListedChance([3]))
    assert state.turn == 2
    assert {(t.coins, *t.cards.items(), *t.landmarks) for t in state.towns} == {(3, ("wheat_field", 1), ("bakery", 1))}
    assert sorted(state.market.values()) == [4] * 3 + [6] * 12


def test_two_dice_need_a_train_station():
    match({}, {}).refuses("Train Station", 0, "roll", 1, 1, dice=2)
    match(town(train_station=1), {}).refuses("1 die or 2", 0, "roll", 1, 1, 1, dice=3)


def test_a_turn_is_one_roll_then_one_build():
    game = match(town(9), {})
    game.refuses("roll first", 0, "build", card="ranch")
    game.play(0, "roll", 4).refuses("build something", 0, "roll", 4)
    game.play(0, "build", card="ranch").refuses("not your turn", 0, "build", card="ranch")
    assert (coins(game), game.state.market["ranch"], game.waiting) == ([8, 3], 5, (1,))


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("radio_tower", "Radio Tower costs 22; you have 7"),
        ("ranch", "sold out"),
        ("stadium", "only one of each purple"),
        ("train_station", "already built"),
        ("castle", "no such card"),
    ],
)
def test_what_cannot_be_built(card, reason):
    game = match(town(7, stadium=1, train_station=1), {}, market={"ranch": 0}).play(0, "roll", 4)
    game.refuses(reason, 0, "build", card=card)


def test_only_the_final_throw_pays_and_there_is_one_reroll():
    game = match(town(0, radio_tower=1, wheat_field=1, forest=2), town()).play(0, "roll", 1)
    assert coins(game) == [0, 0]
    assert coins(game.play(0, "reroll", 5)) == [2, 0]
    game.refuses("build something", 0, "reroll", 1)


def test_a_double_with_the_park_gives_a_whole_new_turn():
    game = match(town(train_station=1, amusement_park=1, radio_tower=1), {})
    game.play(0, "roll", 1, 2, dice=2).play(0, "reroll", 2, 2).play(0, "pass")
    assert game.waiting == (0,)
    game.play(0, "roll", 4, 4, dice=2).play(0, "reroll", 4, 5).play(0, "pass")
    assert game.waiting == (1,)


def test_a_park_built_after_the_double_is_too_late():
    game = match(town(16, train_station=1), {}).play(0, "roll", 2, 2, dice=2)
    assert game.play(0, "build", card="amusement_park").waiting == (1,)


def test_the_last_landmark_wins_at_once_even_on_a_double():
    game = match(town(22, train_station=1, shopping_mall=1, amusement_park=1), town(train_station=1))
    game.play(0, "roll", 2, 2, dice=2).play(0, "build", card="radio_tower")
    assert (game.result, game.waiting) == (Result(winners=(0,), scores=(4, 1)), ())


def test_a_positions_piles_lack_what_was_bought():
    market = match(town(wheat_field=3, mine=9), town(bakery=1, ranch=2), market={"cafe": 1}).state.market
    assert [market[card] for card in ("wheat_field", "bakery", "ranch", "mine", "cafe")] == [4, 6, 4, 0, 1]


@pytest.mark.parametrize(
    ("towns", "move"),
    [
        ([town(0), town()], Pass()),
        ([town(1), town()], None),
        ([town(tv_station=1), town(0), town(1)], Take(2)),
        ([town(tv_station=1), town(9), town(1)], None),
        ([town(business_center=1, ranch=1), town(ranch=2)], NoSwap()),
        ([town(business_center=1, ranch=1), town(mine=1)], None),
    ],
)
def test_only_what_is_no_choice_is_routine(towns, move):
    assert GAME.routine(match(*towns).play(0, "roll", 6).state, 0) == move


def test_rolling_is_never_routine():
    assert GAME.routine(match({}, {}).state, 0) is None


def choice(game):
    return GAME.players["normal"](game.state, 0, random.Random(0))


def test_the_computer_takes_a_win():
    rich = town(30, train_station=1, shopping_mall=1, amusement_park=1, ranch=5)
    assert choice(match(rich, {}).play(0, "roll", 6)) == Build("radio_tower")


def test_the_computer_throws_the_dice_that_suit_its_town():
    assert choice(match(town(train_station=1, bakery=4), {})) == Roll(1)
    assert choice(match(town(train_station=1, ranch=4, cheese_factory=2), {})) == Roll(2)


def test_the_computer_rerolls_a_poor_throw_only():
    assert choice(match(town(radio_tower=1, bakery=4), {}).play(0, "roll", 5)) == Reroll()
    assert choice(match(town(radio_tower=1, bakery=4), {}).play(0, "roll", 2)) == Keep()


def test_the_computer_nearly_always_beats_random_play():
    wins, chance, choices = 0, SeededChance(0), random.Random(0)
    for _ in range(30):
        state, _events = GAME.set_up(2, Options(), chance)
        while not (result := GAME.result(state)):
            move = choices.choice(GAME.moves(state, 1)) if state.turn else GAME.players["normal"](state, 0, choices)
            state, _events = GAME.apply(state, state.turn, move, chance)
        wins += result.winners == (0,)
    assert wins >= 27
