"""Pawning machines, and buying them back with interest."""

from msgspec.structs import replace

from engines.arcade.board import MACHINES, pounds
from engines.arcade.building import is_built_on, not_owned
from engines.arcade.play import Play
from engines.arcade.state import Holding, State


def buy_back_price(state: State, square: int) -> int:
    """Rounded up to a pound."""
    return -(-MACHINES[square].pawn * (100 + state.machines[square].interest) // 100)


def why_not_pawn(state: State, seat: int, square: int) -> str | None:
    if reason := not_owned(state, seat, square):
        return reason
    if state.machines[square].pawned:
        return f"{MACHINES[square].name} is already pawned."
    return f"Sell the {MACHINES[square].set} buildings first." if is_built_on(state, square) else None


def pawn(play: Play, seat: int, square: int) -> None:
    play.set_machine(square, Holding(seat, pawned=True))
    play.pay(None, seat, MACHINES[square].pawn, "pawn", square)


def why_not_redeem(state: State, seat: int, square: int) -> str | None:
    if reason := not_owned(state, seat, square):
        return reason
    if not state.machines[square].pawned:
        return f"{MACHINES[square].name} is not pawned."
    if not state.is_settled:
        return "Nobody buys back while an auction or a debt is open. Try again after it."
    if (cash := state.players[seat].cash) < (price := buy_back_price(state, square)):
        return f"Buying back {MACHINES[square].name} costs {pounds(price)}; you have {pounds(cash)}."
    return None


def redeem(play: Play, seat: int, square: int) -> None:
    play.pay(seat, None, buy_back_price(play.state, square), "buy_back", square)
    play.set_machine(square, Holding(seat))


def hand_over(play: Play, square: int, owner: int, interest: int) -> None:
    """A pawned machine stays pawned, at this interest until its new owner next rolls."""
    pawned = play.state.machines[square].pawned
    play.set_machine(square, Holding(owner, pawned=True, interest=interest, rises=True) if pawned else Holding(owner))


def raise_interest(play: Play, seat: int) -> None:
    for square, holding in play.state.machines.items():
        if holding.rises and holding.owner == seat:
            play.set_machine(square, replace(holding, interest=holding.interest + 10, rises=False))
