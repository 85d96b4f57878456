from itertools import pairwise

import pytest

from engines.arcade import GAME
from engines.arcade.computer.positions import position, with_bought
from engines.arcade.moves import Bankrupt, Bid, Build, Buy, Choose, Decline, Pawn, Redeem, Roll, Sell, SellSet
from tests.engines.arcade.tables import NINTENDO, SEGA, match, owned
from tests.harness.games import played


def weighed(game):
    return GAME.judge.weigh(GAME.view(game.state, 0), 0, None)


@pytest.fixture(scope="module")
def steps():
    tables = zip(GAME.variants, (["hard", "normal"], ["hard", "buyer", "hard"], ["hard"] * 2), strict=True)
    return [step for options, seats in tables for step in played(GAME, options, seats, seed=2, most=300)]


def test_the_quick_way_to_pack_a_purchase_agrees_with_the_rules(steps):
    purchases = [step for step in steps if isinstance(step.move, Buy | Build | Redeem)]
    assert {type(step.move) for step in purchases} == {Buy, Build, Redeem}
    for before, seat, move, after, _events in purchases:
        square = getattr(move, "square", before.players[seat].at)
        price = before.players[seat].cash - after.players[seat].cash
        assert with_bought(position(before), seat, price, square, after.machines[square].arcades) == position(after)


def test_hard_sells_only_for_a_debt_and_never_buys_back_what_it_has_just_pawned(steps):
    assert all(step.before.debt for step in steps if isinstance(step.move, Sell | SellSet))
    pawns = [(step, then) for step, then in pairwise(steps) if isinstance(step.move, Pawn) and not step.before.debt]
    assert pawns
    assert not [then for step, then in pawns if then.move == Redeem(step.move.square)]


def test_with_cash_in_hand_only_the_real_alternatives_are_weighed():
    def table(**decks):
        return match({"at": 14}, {}, machines=owned(0, [5, 12, 21]), decks=decks)

    assert list(weighed(table())) == [Roll()]
    assert list(weighed(table().play(0, "roll", 1, 4))) == [Buy(), Decline()]
    no_bid, bid = weighed(table().play(0, "roll", 1, 4).play(0, "decline"))
    assert (no_bid, type(bid)) == (Bid(0), Bid)
    assert list(weighed(table(collectors=["c_pay_or_draw_10"]).play(0, "roll", 1, 2))) == [
        Choose("pay"),
        Choose("draw"),
    ]


def test_it_pawns_for_the_machine_that_completes_a_set():
    chances = weighed(match({"at": 14, "cash": 150}, {}, machines=owned(0, [5, 16, 18])).play(0, "roll", 1, 4))
    assert max(chances, key=chances.get) == Pawn(5)


def test_a_debt_that_cannot_be_raised_leaves_only_bankruptcy():
    game = match({"at": 34, "cash": 0}, {}, {}, machines=owned(0, [1]) | owned(1, NINTENDO, 5)).play(0, "roll", 1, 4)
    assert weighed(game) == {Bankrupt(): 0}


@pytest.mark.parametrize("cash", [600, 1500])
def test_building_on_a_new_set_rates_above_ending_the_turn_and_selling_it_all_below(cash):
    def after_a_throw(arcades):
        machines = owned(0, SEGA, arcades) | owned(1, [1, 6, 11, 21, 26, 31])
        return match({"at": 15, "cash": cash}, {}, machines=machines, options={"rounds": 30}).play(0, "roll", 1, 4)

    chances = weighed(after_a_throw(0))
    assert isinstance(max(chances, key=chances.get), Build)
    chances = GAME.judge.weigh(after_a_throw(2).state, 0, SellSet(16))
    assert chances[SellSet(16)] == min(chances.values())
