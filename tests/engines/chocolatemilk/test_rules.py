import random

import pytest

from engines.chocolatemilk import GAME
from engines.chocolatemilk.components import DRINKS, WITH_ATTRIBUTE
from engines.chocolatemilk.moves import Buy, Pass
from engines.game import Result
from engines.simulation import random_steps
from tests.harness.rules import Match

MINT = WITH_ATTRIBUTE["mint"]


def sites(**drinks):
    """`sites(s0="red/stub")`; the others are full of white and yellow, so that a sale refreshes nothing."""
    filler = iter(WITH_ATTRIBUTE["white"] + WITH_ATTRIBUTE["yellow"])
    return [[drinks[f"s{n}"]] if f"s{n}" in drinks else [next(filler) for _ in range(1 + (n == 4))] for n in range(9)]


def match(*players, options=None, **position):
    return Match(GAME, {"players": list(players), "sites": sites(s0="mint/stub")} | position, **options or {})


def buy(game, *chance, **fields):
    return game.play(game.state.turn, "buy", *chance, site=0, drink="mint/stub", **fields)


def test_buying_pays_moves_raises_both_prices_and_refreshes_that_place():
    state = buy(match({}, {}), 2, 3, 6).state
    assert (state.players[0].yen, state.players[0].at, state.players[0].crates) == (400, 0, (("mint/stub",),))
    assert {name: price for name, price in state.prices.items() if price} == {"mint": 100, "stub": 100}
    assert state.sites[0] == ("black/short_can",)


def test_a_missing_colour_or_shape_moves_right_and_wraps():
    assert buy(match({}, {}), 2, 6, 1).state.sites[0] == ("red/tallest",)
    assert buy(match({}, {"crates": [["black/short_can"]]}), 2, 3, 6).state.sites[0] == ("black/tallest",)


def test_the_strategic_game_refreshed_by_a_draw_takes_one_outcome():
    assert buy(match({}, {}, options={"machine": False, "refresh": "draw"}), 8).state.sites[0] == ("blue/not_tallest",)


@pytest.mark.parametrize(
    ("player", "fields", "reason"),
    [
        ({"at": 0}, {}, "must move"),
        ({"at": 2}, {}, "more than one step"),
        ({"yen": 99}, {}, "you have ¥99"),
        ({"crates": [[*WITH_ATTRIBUTE["red"][:5], "blue/stub"]]}, {}, "no room"),
        ({}, {"crate": 1}, "no such crate"),
        ({}, {"crate": -1}, "no such crate"),
    ],
)
def test_what_stops_a_purchase(player, fields, reason):
    match(player, {}).refuses(reason, 0, "buy", 2, 1, 1, site=0, drink="mint/stub", **fields)


def test_a_stuck_drink_still_moves_prices():
    state = buy(match({}, {}), 1, 1, 1).state
    assert (state.stuck, state.players[0].crates, state.prices["mint"]) == (("mint/stub",), ((),), 100)


def test_knocked_out_drinks_fill_the_chosen_crate_then_the_others_then_the_supply():
    crates = [WITH_ATTRIBUTE["red"][:5], WITH_ATTRIBUTE["blue"][:4]]
    stuck = ["black/stub", "black/tallest", "black/tall_can"]
    state = buy(match({"crates": crates}, {}, stuck=stuck), 2, 1, 6, crate=1).state
    assert [crate[-2:] for crate in state.players[0].crates] == [
        ("red/stub", "black/tallest"),
        ("mint/stub", "black/stub"),
    ]
    assert (state.stuck, state.prices["black"]) == ((), 0)
    assert "black/tall_can" in state.supply


def test_a_sale_pays_for_each_drink_and_resets_that_card_alone():
    holder = {"crates": [MINT[:2], MINT[2:3]]}
    state = match(holder, {}, prices={"mint": 200, "tallest": 300}).play(0, "sell", attribute="mint").state
    assert (state.players[0].yen, state.prices["mint"], state.prices["tallest"]) == (1100, 0, 300)
    game = match(holder, {}, prices={"mint": 200})
    for wrong in ([], [MINT[0]] * 2, ["red/stub"]):
        game.refuses("your own mint drinks", 0, "sell", attribute="mint", drinks=wrong)
    assert game.play(0, "sell", attribute="mint", drinks=MINT[1:2]).state.players[0].yen == 700


def test_with_an_empty_supply_a_place_stays_empty_until_a_sale():
    on_sites = {drink for site in sites(s0="mint/stub") for drink in site}
    rest = [drink for drink in DRINKS if drink not in on_sites]
    game = buy(match({}, {"crates": [rest[:1]]}, stuck=rest[1:]), 1)
    assert game.state.sites[0] == ()
    assert game.play(1, "sell", 4, 4, attribute="red").state.sites[0] == (rest[0],)


@pytest.mark.parametrize(("players", "spare"), [(2, 4), (6, 0), (7, 5)])
def test_spare_crates(players, spare):
    assert match(*[{}] * players).state.spare_crates == spare


def test_each_ending_and_scoring_crate_by_crate():
    five = [drink for drink in MINT if drink != "mint/stub"]
    six = buy(match({"crates": [five, ["red/stub", "blue/stub"]]}, {}), 2, 1, 1)
    assert six.result == Result((0,), (400 + 3600 + 400, 500))
    rich = match({"yen": 1900, "crates": [MINT[:1]]}, {"crates": [WITH_ATTRIBUTE["red"][:5]]}, prices={"mint": 100})
    assert rich.play(0, "sell", attribute="mint").result == Result((1,), (2000, 3000))
    quiet = match({}, {}).play(0, "pass").play(1, "crate").play(0, "pass")
    assert quiet.result is None
    assert quiet.play(1, "pass").result == Result((0,), (500, 300))


def test_passing_is_routine_only_with_nothing_else_to_do():
    assert GAME.routine(match({"yen": 0}, {}).state, 0) == Pass()
    assert GAME.routine(match({"yen": 0, "crates": [MINT[:1]]}, {}).state, 0) is None


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("options", GAME.variants)
def test_all_36_drinks_are_always_accounted_for(options, seats):
    for state, *_ in random_steps(GAME, options, seats, seed=seats, most=300):
        held = [drink for player in state.players for drink in player.drinks]
        assert sorted([*held, *state.stuck, *sum(state.sites, ()), *state.supply]) == sorted(DRINKS)
        assert all(len(crate) <= 6 for player in state.players for crate in player.crates)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_computer_takes_a_win_and_passes_only_to_win(level):
    def choice(game):
        return GAME.players[level](game.state, 0, random.Random(0))

    assert choice(match({"crates": [[drink for drink in MINT if drink != "mint/stub"]]}, {})) == Buy(0, "mint/stub")
    assert choice(match({"yen": 900}, {}, passes=1)) == Pass()
    assert choice(match({"yen": 900}, {})) != Pass()
    assert choice(match({"yen": 400}, {}, passes=1)) != Pass()
