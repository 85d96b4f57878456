"""A state packed for the network, as it will stand at the next throw. Cash below 0 is still to be raised by pawning."""

from array import array

from engines.arcade.board import MACHINES
from engines.arcade.computer.valuation import saved_a_round
from engines.arcade.state import State
from engines.learning.futures import Position

PLACE = {square: place for place, square in enumerate(MACHINES)}
OWNERS, ARCADES, PAWNED = (slice(n * len(MACHINES), (n + 1) * len(MACHINES)) for n in range(3))
"""Owners count from 1, and 0 is the Bank."""
SAVINGS, POT, FINE, AUCTIONS, HOSPITAL_CREDITS, BOARD = range(PAWNED.stop, PAWNED.stop + 6)
"""After the board comes a row for each seat."""
CASH, AT, HOSPITAL, PASSES, WAIT, TURNS, IS_IN, ROW = range(8)
"""`WAIT` is the number of turns before the seat's own, and `TURNS` how many it has left."""
ENDLESS = 200
_EMPTY = [0] * PAWNED.stop


def position(state: State) -> Position:
    board, house = _EMPTY.copy(), state.house
    for square, holding in state.machines.items():
        place = PLACE[square]
        board[place] = holding.owner + 1
        if holding.arcades or holding.pawned:
            board[ARCADES.start + place], board[PAWNED.start + place] = holding.arcades, holding.pawned
    board += round(saved_a_round(house)), state.pot, house.fine, house.auctions, house.hospital_credits
    order = _throwers(state)
    for seat, (player, turns) in enumerate(zip(state.players, turns_left(state), strict=True)):
        wait = 0 if player.out else order.index(seat)
        board += player.cash, player.at, player.hospital, len(player.passes), wait, turns, not player.out
    return array("i", board).tobytes()


def with_bought(before: Position, seat: int, price: int, square: int, arcades: int = 0) -> Position:
    """The machine is then the seat's, unpawned and with so many arcades. Packing such a state takes far longer."""
    board, place = array("i", before), PLACE[square]
    board[place], board[ARCADES.start + place], board[PAWNED.start + place] = seat + 1, arcades, False
    board[BOARD + seat * ROW + CASH] -= price
    return board.tobytes()


def turns_left(state: State) -> list[int]:
    """For each seat, with the present turn if that has a throw to come."""
    seats, later = len(state.players), min(state.rounds - state.round, ENDLESS) if state.rounds else ENDLESS
    done = (state.turn - state.first) % seats + (not _throws_again(state))
    return [0 if one.out else later + ((seat - state.first) % seats >= done) for seat, one in enumerate(state.players)]


def _throws_again(state: State) -> bool:
    return (state.step == "roll" or bool(state.doubles)) and not state.players[state.turn].out


def _throwers(state: State) -> tuple[int, ...]:
    order = state.in_turn_order()
    return order if _throws_again(state) or order[0] != state.turn else (*order[1:], order[0])
