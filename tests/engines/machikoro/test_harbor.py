import pytest

from engines.machikoro import GAME
from engines.machikoro.state import Options
from engines.simulation import SeededChance
from tests.engines.machikoro.towns import coins, match, town

ALL_PILES = {"harbor": True, "piles": "all"}
NINE_PILES = dict.fromkeys(
    ["wheat_field", "bakery", "cafe", "forest", "mine", "sushi_bar", "pizza_joint", "flower_shop", "tuna_boat"], 2
)


def harbor(*towns):
    return match(*towns, options=ALL_PILES)


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "gains"),
    [
        ({}, {"sushi_bar": 1}, [1], [0, 0]),
        ({}, {"sushi_bar": 1, "harbor": 1, "shopping_mall": 1}, [1], [-4, 4]),
        ({"flower_orchard": 3, "flower_shop": 2}, {}, [6], [6, 0]),
        ({"flower_orchard": 3, "flower_shop": 2, "shopping_mall": 1}, {}, [6], [12, 0]),
        ({"flower_shop": 1, "shopping_mall": 1}, {}, [6], [0, 0]),
        ({"publisher": 1}, {"bakery": 2, "cafe": 1, "ranch": 4}, [3, 4], [3, -3]),
        ({"tax_office": 1}, {}, [4, 5], [5, -5]),
        ({"mackerel_boat": 1}, {"mackerel_boat": 1, "harbor": 1, "hamburger_stand": 1}, [3, 5], [-1, 4]),
        ({"food_warehouse": 1, "cafe": 2, "pizza_joint": 1}, {}, [6, 6], [6, 0]),
    ],
)
def test_what_the_new_cards_pay(mine, theirs, dice, gains):
    game = harbor(town(11, train_station=1, **mine), town(11, **theirs)).play(0, "roll", *dice, dice=len(dice))
    assert coins(game) == [11 + gain for gain in gains]


def test_the_tax_office_spares_nine_coins():
    assert coins(harbor(town(1, train_station=1, tax_office=1), town(9)).play(0, "roll", 4, 4, dice=2)) == [1, 9]


def test_tuna_boats_share_one_throw_that_is_made_only_if_one_pays():
    sailor = {"train_station": 1, "harbor": 1}
    game = harbor(town(1, tuna_boat=1, **sailor), town(1, tuna_boat=2, harbor=1), town(1, tuna_boat=1))
    assert coins(game.play(0, "roll", 6, 6, dice=2).play(0, "harbor", 2, 3, add=True)) == [6, 11, 1]
    game = harbor(town(1, **sailor), town(1, tuna_boat=1))
    assert coins(game.play(0, "roll", 6, 6, dice=2).play(0, "harbor", add=False)) == [1, 1]


def test_adding_two_does_not_spoil_a_double_and_comes_after_the_reroll():
    game = harbor(town(1, train_station=1, harbor=1, amusement_park=1, radio_tower=1), {})
    game.play(0, "roll", 5, 5, dice=2).refuses("keep your throw", 0, "harbor", add=True)
    assert game.play(0, "keep").play(0, "harbor", add=True).play(0, "pass").waiting == (0,)


def test_city_hall_pays_only_on_reaching_the_build_step_with_nothing():
    game = harbor(town(0, tv_station=1), town(2)).play(0, "roll", 6)
    assert coins(game.play(0, "take", target=1)) == [2, 0]
    assert coins(harbor(town(0), town(0)).play(0, "roll", 6)) == [1, 0]


def test_the_airport_pays_for_passing_and_not_for_building():
    assert coins(harbor(town(2, airport=1), {}).play(0, "roll", 6).play(0, "pass"))[0] == 12
    assert coins(harbor(town(2, airport=1), {}).play(0, "roll", 6).play(0, "build", card="ranch"))[0] == 1


def test_six_landmarks_win():
    five = {"train_station": 1, "shopping_mall": 1, "amusement_park": 1, "harbor": 1, "airport": 1}
    assert harbor(town(22, **five), {}).play(0, "roll", 6).play(0, "build", card="radio_tower").result.scores == (6, 0)


def test_the_base_game_has_none_of_it():
    match(town(9), {}).play(0, "roll", 6).refuses("Harbor expansion", 0, "build", card="harbor")


def test_harbor_deals_ten_piles_by_default_from_all_of_its_cards():
    state, _ = GAME.set_up(5, Options(harbor=True), SeededChance(0))
    assert (len(state.market), sum(state.market.values()) + len(state.deck)) == (10, 20 * 6 + 5 * 5)


def test_a_sold_out_pile_is_replaced_until_the_deck_ends():
    game = match({}, {}, options={"harbor": True}, market=NINE_PILES | {"ranch": 1}, deck=["cafe", "stadium", "mine"])
    game.play(0, "roll", 6).play(0, "build", card="ranch")
    assert (game.state.market, game.state.deck) == (NINE_PILES | {"cafe": 3, "stadium": 1}, ("mine",))
    assert game.events[-1].reveals


def test_a_purple_card_that_everyone_owns_leaves_the_market_and_the_deck():
    market, deck = NINE_PILES | {"stadium": 2}, ["stadium", "ranch", "stadium"]
    game = match(town(6), town(stadium=1), options={"harbor": True}, market=market, deck=deck)
    game.play(0, "roll", 5).play(0, "build", card="stadium")
    assert (game.state.market, game.state.deck) == (NINE_PILES | {"ranch": 1}, ())
