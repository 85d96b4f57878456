import random

import pytest

from engines.arcade import GAME
from engines.arcade.board import MACHINES
from engines.arcade.computer.valuation import prospects
from engines.arcade.credits import worth
from engines.arcade.moves import Accept, Offer, Reject
from engines.structs import replace
from tests.engines.arcade.tables import SEGA, cash, match, owned

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])
SPLIT_SETS = owned(0, [16, 18, 24]) | owned(1, [19, 21, 23])


def choice(game, level, seat=1):
    return GAME.players[level](GAME.view(game.state, seat), seat, random.Random(0))


def answer(level, machines, give, take):
    return choice(match({}, {}, {}, machines=machines).play(0, "offer", to=1, give=give, take=take), level)


def test_it_never_sells_a_machine_for_a_pound_or_for_less_than_its_price(level):
    for square, machine in MACHINES.items():
        for price in (1, machine.price - 1):
            assert answer(level, owned(1, [square]), {"cash": price}, {"squares": [square]}) == Reject(0)


def test_it_sells_a_spare_machine_for_a_good_price_but_not_the_last_of_a_set(level):
    assert answer(level, owned(1, [19]) | owned(2, [16, 18]), {"cash": 500}, {"squares": [19]}) == Accept(0)
    assert answer(level, owned(1, [19]) | owned(0, [16, 18]), {"cash": 500}, {"squares": [19]}) == Reject(0)


def test_it_offers_a_swap_that_completes_a_set_for_both_and_would_accept_it(level):
    game = match({}, {}, {}, machines=SPLIT_SETS)
    offer = choice(game, level, seat=0)
    assert (offer.give.squares, offer.take.squares) in [((24,), (19,)), ((16, 18), (21, 23))]
    game.state, _ = GAME.apply(game.state, 0, offer, None)
    assert choice(game, level) == Accept(0)


def test_it_does_not_repeat_a_rejected_offer(level):
    game, made = match({"at": 10}, {"at": 10}, {}, machines=SPLIT_SETS), []
    for _ in range(30):
        if isinstance(offer := choice(game, level, seat=0), Offer):
            made.append(offer)
            game.state, _ = GAME.apply(game.state, 0, offer, None)
            game.play(1, "reject", offerer=0)
        game.state = replace(game.state, round=game.state.round + 1)
    assert 1 <= len(made) == len(set(made)) <= 6


def test_a_run_of_trades_cannot_drain_it(level):
    """Its partner tries thousands of offers, and makes every one that it will take."""
    choices, accepted = random.Random(0), 0
    game = match({}, {}, {}, machines=SPLIT_SETS | owned(0, [1, 5, 37]) | owned(1, [3, 15, 39]))
    start, seen = game.state, {}
    for _ in range(3000):
        give, take = ([s for s in game.state.owned_by(seat) if choices.random() < 0.2] for seat in (0, 1))
        price = choices.randint(-min(cash(game)[0], 300), cash(game)[1])
        if not give + take:
            continue
        game.play(
            0,
            "offer",
            to=1,
            give={"squares": give, "cash": max(0, -price)},
            take={"squares": take, "cash": max(0, price)},
        )
        if choice(game, level) == Accept(0):
            accepted += 1
            holdings = tuple(game.play(1, "accept", offerer=0).state.owned_by(1))
            assert cash(game)[1] > seen.get(holdings, -1), "it came back to the same machines with less cash"
            seen[holdings] = cash(game)[1]
    assert accepted >= 2
    assert prospects(game.state, 1) > prospects(start, 1)
    assert worth(game.state, 1) > worth(start, 1) * 0.7


def test_it_builds_on_a_full_set_and_raises_cash_rather_than_go_bankrupt(level):
    sold = owned(1, [1, 3, 5, 6, 11, 13, 15, 21, 24, 26, 31, 37]) | owned(0, [8, 14, 23, 27, 32, 39])
    assert choice(match({}, {}, machines=owned(0, SEGA) | sold), level, seat=0).square in SEGA
    game = match({"cash": 0, "at": 1}, {}, machines=owned(0, SEGA, arcades=1)).play(0, "roll", 1, 2)
    while game.state.debt:
        game.state, _ = GAME.apply(game.state, 0, choice(game, level, seat=0), None)
    assert not game.state.players[0].out
