"""What holds whatever anybody does, in turn or out of it."""

import random
from collections import Counter
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from engines.arcade import GAME
from engines.arcade.board import CARDS, SETS, VIDEO_SETS
from engines.arcade.events import Built, Paid, Sold, WentOut
from engines.arcade.moves import Bid, Build, Offer, Resign, WaitToBuild
from engines.arcade.state import Goods
from engines.refusals import Refused
from engines.simulation import SeededChance
from tests.engines.arcade.tables import match, owned


def crowded_position(choices, seats):
    """Whole sets dealt out and built up until buildings run short, so that debts and shortages come soon."""
    machines, stock = {}, {"arcades": 32, "emporiums": 12}
    for squares in choices.sample(list(SETS.values()), 9):
        level = choices.choice([0, 3, 4, 4, 5]) if squares in VIDEO_SETS else 0
        kind, needed = ("emporiums", len(squares)) if level == 5 else ("arcades", level * len(squares))
        level = level if needed <= stock[kind] else 0
        stock[kind] -= needed if level else 0
        machines |= owned(choices.randrange(seats), squares, arcades=level)
    players = [{"cash": choices.choice([0, 200, 3000])} for _ in range(seats)]
    return match(*players, machines=machines).state


def any_move(state, seat, choices):
    def goods(owner):
        squares = tuple(square for square in state.owned_by(owner) if choices.random() < 0.2)
        return Goods(choices.choice([0, 0, 50, 400]), squares, choices.choice([0, 0, 0, 1]))

    other, luck, legal = choices.randrange(len(state.players)), choices.random(), GAME.moves(state, seat)
    building = [move for move in legal if isinstance(move, Build | WaitToBuild)]
    if luck < 0.004:
        return Resign()
    if luck < 0.1 or not legal:
        return choices.choice([Offer(other, goods(seat), goods(other)), Bid(choices.randrange(600))])
    if luck < 0.6 and seat in GAME.waiting(state):
        return GAME.players["normal"](GAME.view(state, seat), seat, choices)
    return choices.choice(building or legal)


def check_position(state):
    assert all(player.cash >= 0 for player in state.players)
    assert state.in_bank("arcade") >= 0
    assert state.in_bank("emporium") >= 0
    cards = [*(card for deck in state.decks.values() for card in deck), *(c for p in state.players for c in p.passes)]
    assert sorted(cards) == sorted(CARDS)
    assert not any(state.players[holding.owner].out for holding in state.machines.values())
    for squares in SETS.values():
        holdings = [state.machines.get(square) for square in squares]
        levels = [holding.arcades if holding else 0 for holding in holdings]
        assert max(levels) - min(levels) <= 1
        if any(levels):
            assert len({holding.owner for holding in holdings}) == 1
            assert not any(holding.pawned for holding in holdings)
    assert bool(GAME.waiting(state)) == (GAME.result(state) is None)
    assert all(GAME.moves(state, seat) for seat in GAME.waiting(state))


def check_events_explain(before, events, after):
    cash = Counter({seat: player.cash for seat, player in enumerate(before.players)})
    levels = {square: holding.arcades for square, holding in before.machines.items()}
    for event in events:
        if isinstance(event, Paid):
            cash[event.payer] -= event.amount
            cash[event.payee] += event.amount
        elif isinstance(event, Built | Sold):
            levels[event.square] = event.level
        elif isinstance(event, WentOut):
            levels |= dict.fromkeys(before.owned_by(event.seat), 0)
    assert [player.cash for player in after.players] == [cash[seat] for seat in range(len(after.players))]
    assert {s: h.arcades for s, h in after.machines.items() if h.arcades} == {s: n for s, n in levels.items() if n}


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(0, 2**32), seats=st.integers(2, 8), crowded=st.booleans())
def test_nothing_is_minted_lost_or_stuck(seed, seats, crowded):
    choices, chance = random.Random(seed), SeededChance(seed)
    state = crowded_position(choices, seats) if crowded else GAME.set_up(seats, GAME.variants[0], chance)[0]
    for _ in range(400):
        if GAME.result(state):
            break
        seat = choices.choice(GAME.waiting(state) if choices.random() < 0.6 else range(seats))
        with suppress(Refused):
            after, events = GAME.apply(state, seat, any_move(state, seat, choices), chance)
            check_position(after)
            check_events_explain(state, events, after)
            state = after
