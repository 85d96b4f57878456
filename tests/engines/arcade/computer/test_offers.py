"""More is never less, in positions from play and with house rules."""

import random
from functools import cache

import pytest

from engines.arcade import GAME, trading
from engines.arcade.board import MACHINES
from engines.arcade.computer import judge
from engines.arcade.computer.positions import position
from engines.arcade.computer.valuation import prospects
from engines.arcade.credits import worth
from engines.arcade.moves import Accept, Offer, Reject
from engines.arcade.state import Goods, Options
from engines.structs import replace
from tests.engines.arcade.tables import match, owned
from tests.harness.games import played

TABLES = [*GAME.variants, Options(rounds=40, cash=800, salary=50, fine=500, deal=2)]
both_levels = pytest.mark.parametrize("level", ["normal", "hard"])


@cache
def positions():
    """Each with an offerer and the computer. Some are in the middle of a debt."""
    choices, found = random.Random(0), []
    for seed, options in enumerate(TABLES * 2):
        players = choices.choices(["bold", "buyer", "normal"], k=2 + seed % 4)
        states = [step.after for step in played(GAME, options, players, seed, most=500)]
        states = [replace(state, offers=()) for state in states if not state.auction and state.step != "over"]
        chosen = [*states[40::45], *[state for state in states if state.debt][:2]]
        found += [(state, *choices.sample(state.in_turn_order(), 2)) for state in chosen]
    return found


def accepts(level, state, offerer, terms):
    """None for an offer that the rules refuse."""
    if trading.why_not_trade(state, offerer, terms):
        return None
    offered = GAME.apply(state, offerer, terms, None)[0]
    return GAME.players[level](GAME.view(offered, terms.to), terms.to, None) == Accept(offerer)


def any_offer(state, offerer, computer, choices):
    give, take = (
        tuple(square for square in trading.tradable(state, seat) if choices.random() < 0.25)
        for seat in (offerer, computer)
    )
    price = choices.randint(-state.players[computer].cash // 2, state.players[offerer].cash)
    return Offer(computer, Goods(max(0, price), give), Goods(max(0, -price), take))


def sweetened(state, offerer, terms):
    """Each way to give one thing more, or to ask for one thing less."""
    give, take, player = terms.give, terms.take, state.players[offerer]
    gives = [replace(give, squares=(*give.squares, square)) for square in trading.tradable(state, offerer)]
    gives += [replace(give, cash=cash) for cash in (give.cash + 1, player.cash)] + [replace(give, passes=1)]
    takes = [replace(take, squares=tuple(set(take.squares) - {square})) for square in take.squares]
    takes += [replace(take, cash=take.cash // 2)]
    return [replace(terms, give=more) for more in gives] + [replace(terms, take=less) for less in takes]


def test_a_gift_never_lowers_its_takers_prospects_or_chance_and_never_raises_its_givers():
    for state, giver, taker in positions():
        gifts = [Goods(squares=(square,)) for square in trading.tradable(state, giver)]
        chances = judge.RATER.chances(position(state))
        for gift in (*gifts, Goods(state.players[giver].cash // 3)):
            after = trading.traded(state, giver, Offer(taker, gift))
            assert prospects(after, taker) >= prospects(state, taker)
            assert prospects(after, giver) <= prospects(state, giver)
        for gift in gifts[:2]:
            after = judge.RATER.chances(position(trading.traded(state, giver, Offer(taker, gift))))
            assert after[taker] / after[giver] >= chances[taker] / chances[giver] * (1 - 1e-4)


@both_levels
def test_it_takes_any_machine_for_nothing(level):
    answers = [
        accepts(level, state, offerer, Offer(computer, Goods(squares=(square,))))
        for state, offerer, computer in positions()
        for square in trading.tradable(state, offerer)
    ]
    assert answers.count(True) > 300
    assert False not in answers


@both_levels
def test_it_sells_no_machine_for_less_than_its_pawn_value(level):
    answers = [
        accepts(level, state, offerer, Offer(computer, Goods(MACHINES[square].pawn - 1), Goods(squares=(square,))))
        for state, offerer, computer in positions()
        for square in trading.tradable(state, computer)
    ]
    assert answers.count(False) > 200
    assert True not in answers


@both_levels
def test_it_never_refuses_an_offer_that_is_better_than_one_that_it_accepts(level):
    choices, compared = random.Random(1), 0
    for state, offerer, computer in positions():
        tries = (any_offer(state, offerer, computer, choices) for _ in range(10))
        if terms := next((one for one in tries if one.take.squares and accepts(level, state, offerer, one)), None):
            answers = [accepts(level, state, offerer, better) for better in sweetened(state, offerer, terms)]
            assert False not in answers, terms
            compared += answers.count(True)
    assert compared > 200


@both_levels
def test_it_keeps_a_full_set_and_takes_back_the_pawned_machine_that_completes_one(level):
    def table(holder_of_34):
        machines = (
            owned(1, [6, 8, 9, 31, 32]) | owned(1, [21, 23, 24], 1) | owned(holder_of_34, [34], 0, not holder_of_34)
        )
        return match({"cash": 172}, {"cash": 131}, {}, round=15, machines=machines, options={"rounds": 30}).state

    assert accepts(level, table(1), 0, Offer(1, Goods(50), Goods(squares=(31,)))) is False
    assert accepts(level, table(0), 0, Offer(1, Goods(squares=(34,)))) is True


@both_levels
@pytest.mark.parametrize("options", TABLES[::2])
def test_trying_many_offers_every_turn_does_not_drain_it(level, options):
    """Its rival makes whichever offer gains the most in worth, of those that it would accept."""
    choices, tried = random.Random(2), set()

    def hustler(view, seat, random):
        if view.step != "roll" or not view.is_settled or view.offers or view.round in tried:
            return GAME.stand_in(view, seat, random) if not view.offers else Reject(1)
        tried.add(view.round)
        offers = [any_offer(view, seat, 1, choices) for _ in range(25)]
        offers.sort(key=lambda terms: -worth(trading.traded(view, seat, terms), seat))
        return next((terms for terms in offers if accepts(level, view, seat, terms)), GAME.stand_in(view, seat, random))

    trades = [step for step in played(GAME, options, [hustler, level], 3, most=400) if step.move == Accept(0)]
    assert len(trades) > 5
    assert all(prospects(step.after, 1) >= prospects(step.before, 1) for step in trades)
    assert sum(worth(step.after, 1) - worth(step.before, 1) for step in trades) > 0
