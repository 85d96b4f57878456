"""Auctions, building, pawning, trades and debts."""

import pytest

from engines.arcade import GAME, shortcuts
from engines.arcade.moves import Pawn
from engines.arcade.pawning import buy_back_price
from engines.arcade.state import SEALED
from tests.engines.arcade.tables import ALL_ARCADES_OUT, KONAMI, NINTENDO, TAITO, cash, levels, match, owned


def auction(turn=0):
    return match({}, {}, {}, turn=turn).play(turn, "roll", 1, 2).play(turn, "decline")


@pytest.mark.parametrize(
    ("bids", "winner", "price"),
    [((10, 90, 50), 1, 51), ((0, 0, 70), 2, 1), ((40, 10, 40), 2, 40), ((41, 40, 0), 0, 41)],
)
def test_the_highest_maximum_pays_a_pound_over_the_second_and_ties_go_by_turn_order(bids, winner, price):
    game = auction(turn=1)
    for seat, most in enumerate(bids):
        game.play(seat, "bid", max=most)
    assert (game.state.machines[3].owner, cash(game)[winner]) == (winner, 1500 - price)


def test_a_bid_is_secret_bounded_and_can_be_changed():
    game = auction().play(1, "bid", max=900).play(1, "bid", max=0).play(2, "bid", max=0)
    assert GAME.view(game.state, 2).auction.bids == {1: SEALED, 2: 0}
    game.refuses("up to your cash", 0, "bid", max=1501)
    game.refuses("at least £1", 0, "bid", max=-5)
    game.refuses("That auction is over", 0, "bid", max=5, auction=99)
    game.refuses("auction is open", 0, "end")
    assert game.play(0, "bid", max=0).state.machines == {}


def test_building_and_selling_go_evenly():
    game = match({}, {}, machines=owned(1, TAITO)).play(1, "build", square=1)
    game.refuses("Bubble Bobble comes first", 1, "build", square=1)
    game.play(1, "build", square=3).play(1, "build", square=3).refuses("Bubble Bobble comes first", 1, "sell", square=1)
    assert cash(game.play(1, "sell", square=3)) == [1500, 1375]


@pytest.mark.parametrize(
    ("machines", "square", "reason"),
    [
        (owned(0, [1]), 1, "every Taito machine"),
        (owned(0, [1]) | owned(0, [3], pawned=True), 1, "Buy back"),
        (owned(0, [5, 15, 25, 35]), 5, "take no arcades"),
        (owned(1, TAITO), 1, "not yours"),
        (owned(0, TAITO, arcades=5), 1, "already has an emporium"),
        ({}, 99, "not a machine"),
    ],
)
def test_where_nothing_can_be_built(machines, square, reason):
    match({}, {}, machines=machines).refuses(reason, 0, "build", square=square)


def test_an_emporium_returns_four_arcades_and_needs_them_back_to_be_sold():
    game = match({}, {}, machines=owned(0, TAITO, arcades=4)).play(0, "build", square=1)
    assert game.position["bank"] == {"arcades": 28, "emporiums": 11}
    game = match({}, {}, machines=owned(0, TAITO, arcades=5) | owned(1, ALL_ARCADES_OUT))
    game.refuses("Sell the whole set", 0, "sell", square=1)
    assert cash(game.play(0, "sell_set", square=1))[0] == 1750


def shortage():
    return match({}, {}, {}, machines=owned(0, TAITO) | owned(1, (31, 32, 34)) | owned(2, ALL_ARCADES_OUT))


def test_one_who_waits_out_a_shortage_pays_the_usual_price():
    game = shortage()
    game.refuses("no arcade left", 0, "build", square=1)
    game.play(0, "wait", square=1).play(0, "wait", square=3).play(2, "sell", square=39)
    assert (levels(game, TAITO), cash(game)[0]) == ([0, 1], 1450)


def test_several_who_wait_bid_from_their_usual_price_and_the_loser_waits_on():
    game = shortage().play(0, "wait", square=1).play(1, "wait", square=31).play(2, "sell", square=39)
    game.refuses("at least £200", 1, "bid", max=199)
    game.refuses("waiting list", 2, "bid", max=300)
    game.play(0, "bid", max=60).play(1, "bid", max=500)
    assert (levels(game, [1, 31]), cash(game)[1]) == ([0, 1], 1300)
    assert levels(game.play(2, "sell", square=37), [1, 31]) == [1, 1]


def test_a_winner_who_can_no_longer_build_pays_nothing_and_the_arcade_is_offered_again():
    game = shortage().play(0, "wait", square=1).play(1, "wait", square=31).play(2, "sell", square=39)
    game.play(1, "bid", max=500).play(1, "pawn", square=32).play(0, "bid", max=0)
    assert (levels(game, [1, 31]), cash(game)[:2], game.state.waiters) == ([1, 0], [1450, 1650], ())


def test_with_no_bid_all_drop_off_the_list():
    game = shortage().play(0, "wait", square=1).play(1, "wait", square=31).play(2, "sell", square=39)
    assert game.play(0, "bid", max=0).play(1, "bid", max=0).state.waiters == ()


def test_buying_back_adds_a_tenth_rounded_up():
    game = match({}, {}, machines=owned(0, [37])).play(0, "pawn", square=37).play(0, "redeem", square=37)
    assert cash(game)[0] == 1500 + 175 - 193


def test_a_set_with_buildings_is_neither_pawned_nor_traded():
    game = match({}, {}, machines=owned(0, {1: 0, 3: 1}))
    game.refuses("Sell the Taito buildings", 0, "pawn", square=1)
    game.refuses("cannot change hands", 0, "offer", to=1, give={"squares": [1]})


def test_a_traded_pawned_machine_gets_dearer_when_its_owner_rolls():
    game = match({}, {}, machines=owned(1, [39], pawned=True))
    game.play(1, "offer", to=0, give={"squares": [39]}).play(0, "accept", offerer=1)
    assert buy_back_price(game.state, 39) == 220
    assert buy_back_price(game.play(0, "roll", 5, 5).play(0, "roll", 4, 6).state, 39) == 240


def test_a_trade_moves_cash_machines_and_passes_out_of_turn():
    game = match({}, {"passes": ["p_pass"]}, {}, machines=owned(2, [39]))
    game.play(1, "offer", to=2, give={"cash": 300, "passes": 1}, take={"squares": [39]}).play(2, "accept", offerer=1)
    assert (cash(game), game.state.machines[39].owner, game.state.players[2].passes) == (
        [1500, 1200, 1800],
        1,
        ("p_pass",),
    )


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"to": 1, "give": {"cash": 10}}, "Loans are forbidden"),
        ({"to": 0, "give": {"squares": [1]}}, "another player"),
        ({"to": 1, "give": {"squares": [1, 1]}}, "named once"),
        ({"to": 1, "give": {"squares": [1], "cash": -5}}, "negative"),
        ({"to": 1, "give": {"squares": [1]}, "take": {"cash": 1501}}, "They have £1,500"),
        ({"to": 1, "take": {"squares": [1]}}, "They do not own Space Invaders"),
        ({"to": 1, "take": {"passes": 1}}, "that many"),
    ],
)
def test_what_cannot_be_offered(terms, reason):
    match({}, {}, machines=owned(0, [1])).refuses(reason, 0, "offer", **terms)


def test_a_new_offer_replaces_the_old_and_accept_can_name_the_one_it_means():
    game = match({}, {}, machines=owned(0, [1])).play(0, "offer", to=1, give={"squares": [1]})
    [first] = game.state.offers
    game.play(0, "offer", to=1, give={"squares": [1]}, take={"cash": 1500})
    game.refuses("was changed", 1, "accept", offerer=0, revision=first.revision)
    game.play(0, "withdraw", to=1).refuses("no longer open", 1, "accept", offerer=0)


def in_debt(machines, *others):
    """Seat 0 owes seat 1 £200 and has £20."""
    game = match(
        {"cash": 20, "at": 36, "passes": ["p_pass"]}, *others, machines=machines | owned(1, NINTENDO, arcades=1)
    )
    return game.play(0, "roll", 1, 2)


def test_a_debt_is_paid_as_soon_as_cash_covers_it():
    game = in_debt(owned(0, [21, 23]), {})
    game.refuses("can still raise", 0, "bankrupt")
    game.refuses("debt is open", 1, "build", square=37)
    game.refuses("debtor may trade only", 0, "offer", to=1, give={"squares": [21]})
    assert cash(game.play(0, "pawn", square=21)) == [130, 1500]
    assert cash(game.play(0, "pawn", square=23)) == [40, 1700]


def test_a_sum_is_raised_from_idle_machines_before_buildings():
    state = in_debt(owned(0, KONAMI, arcades=2) | owned(0, [21, 23, 31]), {}).state
    assert {type(step) for step in shortcuts.raising(state, 0, 200)} == {Pawn}


def test_a_creditor_gets_everything_and_owes_interest_on_what_is_pawned():
    game = in_debt(owned(0, TAITO, arcades=1) | owned(0, [31], pawned=True), {}, {}).play(0, "bankrupt")
    assert (cash(game), game.state.owned_by(1)) == ([0, 1500 + 20 + 50 - 30, 1500], [1, 3, 31, 37, 39])
    assert (game.state.players[1].passes, buy_back_price(game.state, 31), game.waiting) == (("p_pass",), 150, (1,))
    assert buy_back_price(game.play(1, "roll", 4, 6).state, 31) == 165


def test_the_bank_auctions_a_bankrupts_machines_unpawned_in_board_order():
    game = match({"cash": 0, "at": 1}, {}, {}, machines=owned(0, [9, 1], pawned=True)).play(0, "roll", 1, 2)
    assert game.play(0, "bankrupt").state.auction.lot == 1
    game.play(1, "bid", max=0).play(2, "bid", max=0).play(1, "bid", max=5).play(2, "bid", max=0)
    assert (game.position["machines"], game.state.turn) == (owned(1, [9]), 1)


def test_a_resigners_bid_lapses_and_a_debt_to_them_is_dropped():
    game = auction().play(1, "bid", max=900).play(0, "bid", max=10).play(1, "resign").play(2, "bid", max=0)
    assert game.state.machines[3].owner == 0
    game = in_debt({}, {}, {}).play(1, "resign")
    assert (game.state.debt, cash(game)[0], game.state.auction.lot) == (None, 20, 37)


def test_the_last_owner_wins_without_paying_interest():
    game = in_debt(owned(0, [31], pawned=True), {}).play(0, "bankrupt")
    assert (game.result.winners, cash(game)) == ((1,), [0, 1520])
