"""The start of a turn, packed for the network: a row of bytes for each seat, and one for the market."""

from collections.abc import Collection, Sequence
from itertools import repeat

import numpy as np

from engines.learning.futures import Position
from engines.learning.network import Array
from engines.machikoro.cards import CARDS, ESTABLISHMENTS, LANDMARKS, Card
from engines.machikoro.state import State

PLACE = {card: place for place, card in enumerate(CARDS)}
"""In a seat's row, of how many it has. In the market's row, of how many are on sale."""
COINS, INVESTED, WAIT, KNOWN, CLOSED = range(len(CARDS), len(CARDS) + 5)
"""`WAIT` is the number of turns before the seat's own. From `CLOSED` on come the closed copies of each card."""
HARBOR, MILLIONAIRE, TEN_PILES = range(len(ESTABLISHMENTS), len(ESTABLISHMENTS) + 3)
"""In the market's row."""
ROW = CLOSED + len(ESTABLISHMENTS)
MOST_COINS = 200
_NONE_CLOSED = bytes(len(ESTABLISHMENTS))


def position(state: State, turn: int, known: Collection[int]) -> Position:
    """If the turn of that seat began now. The `known` seats play as the network does."""
    rows, seats = bytearray(), len(state.towns)
    for seat, town in enumerate(state.towns):
        rows.extend(map(town.cards.get, ESTABLISHMENTS, repeat(0)))
        rows.extend(map(town.landmarks.__contains__, LANDMARKS))
        rows.extend((min(town.coins, MOST_COINS), min(town.invested, MOST_COINS), (seat - turn) % seats))
        rows.append(seat in known)
        rows.extend(map(town.closed.get, ESTABLISHMENTS, repeat(0)) if town.closed else _NONE_CLOSED)
    rows.extend(map(state.market.get, ESTABLISHMENTS, repeat(0)))
    rows.extend((state.harbor, "millionaire" in state.expansions, state.deck is not None))
    return bytes(rows.ljust((seats + 1) * ROW, b"\0"))


def unpacked(positions: Sequence[Position]) -> Array:
    return np.frombuffer(b"".join(positions), np.uint8).reshape(len(positions), -1, ROW)


def with_coins(before: Position, seat: int, coins: int, invested: int = 0) -> Position:
    """With so many more of each."""
    rows = bytearray(before)
    rows[seat * ROW + COINS] += coins
    rows[seat * ROW + INVESTED] += invested
    return bytes(rows)


def with_each(before: Position, seat: int, cards: Sequence[Card]) -> list[Position]:
    """Once the seat has built one of them, and before any card is dealt. Packing each state takes far longer."""
    found = []
    for card in cards:
        rows, place = bytearray(before), PLACE[card.id]
        rows[seat * ROW + place] += 1
        rows[seat * ROW + COINS] += getattr(card, "advance", 0) - card.cost
        if card.id in ESTABLISHMENTS:
            rows[place - ROW] -= 1
        found.append(bytes(rows))
    return found
