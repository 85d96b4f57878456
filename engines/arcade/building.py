"""Building arcades and emporiums, and selling them back, evenly."""

from typing import Literal

from msgspec.structs import replace

from engines.arcade.board import EMPORIUM, MACHINES, SET_OF, pounds
from engines.arcade.credits import has_full_set
from engines.arcade.events import Built, Sold
from engines.arcade.play import Play
from engines.arcade.state import State


def next_building(state: State, square: int) -> Literal["arcade", "emporium"]:
    return "emporium" if state.machines[square].arcades == EMPORIUM - 1 else "arcade"


def is_built_on(state: State, square: int) -> bool:
    """Whether any machine of its set has a building."""
    return any(state.machines[other].arcades for other in SET_OF[square] if other in state.machines)


def not_owned(state: State, seat: int, square: int) -> str | None:
    if square not in MACHINES:
        return "That square is not a machine."
    if square not in state.machines or state.machines[square].owner != seat:
        return f"{MACHINES[square].name} is not yours. Choose one of your own machines."
    return None


def why_no_site(state: State, seat: int, square: int) -> str | None:
    """Why the seat may not build there, apart from its cash and what the Bank has."""
    if reason := not_owned(state, seat, square):
        return reason
    machine = MACHINES[square]
    if not machine.build:
        return "Pinball tables and amusements take no arcades."
    if not has_full_set(state, seat, square):
        return f"You need every {machine.set} machine to build. Buy the rest, or trade for them."
    if any(state.machines[other].pawned for other in SET_OF[square]):
        return f"Buy back your pawned {machine.set} machines first."
    if state.machines[square].arcades == EMPORIUM:
        return f"{machine.name} already has an emporium."
    lowest = min(SET_OF[square], key=lambda other: state.machines[other].arcades)
    if state.machines[lowest].arcades < state.machines[square].arcades:
        return f"A set is built evenly: {MACHINES[lowest].name} comes first."
    return None


def why_not_order(state: State, seat: int, square: int) -> str | None:
    """Why the seat may neither build there nor wait to."""
    if reason := why_no_site(state, seat, square):
        return reason
    if not state.is_settled:
        return "Nobody builds while an auction or a debt is open. Try again after it."
    if (cash := state.players[seat].cash) < (cost := MACHINES[square].build):
        return f"Building there costs {pounds(cost)}; you have {pounds(cash)}."
    return None


def why_not_build(state: State, seat: int, square: int) -> str | None:
    if reason := why_not_order(state, seat, square):
        return reason
    if not state.in_bank(building := next_building(state, square)):
        return f"The Bank has no {building} left. You can wait for one."
    return None


def build(play: Play, seat: int, square: int, price: int | None = None) -> None:
    holding, cost = play.state.machines[square], price or MACHINES[square].build
    play.set_machine(square, replace(holding, arcades=holding.arcades + 1))
    play.tell(Built(seat, square, holding.arcades + 1, cost))
    play.pay(seat, None, cost, "building", square)


def why_not_sell(state: State, seat: int, square: int) -> str | None:
    if reason := not_owned(state, seat, square):
        return reason
    if not (level := state.machines[square].arcades):
        return f"{MACHINES[square].name} has no arcade to sell."
    for other in SET_OF[square]:
        if other in state.machines and state.machines[other].arcades > level:
            return f"A set is sold evenly: {MACHINES[other].name} comes first."
    if level == EMPORIUM and state.in_bank("arcade") < EMPORIUM - 1:
        return "The Bank lacks the four arcades that would replace the emporium. Sell the whole set instead."
    return None


def sell(play: Play, seat: int, square: int, steps: int = 1) -> None:
    holding, proceeds = play.state.machines[square], steps * MACHINES[square].build // 2
    play.set_machine(square, replace(holding, arcades=holding.arcades - steps))
    play.tell(Sold(seat, square, holding.arcades - steps, proceeds))
    play.pay(None, seat, proceeds, "sale", square)


def why_not_sell_set(state: State, seat: int, square: int) -> str | None:
    if reason := not_owned(state, seat, square):
        return reason
    return None if is_built_on(state, square) else f"The {MACHINES[square].set} set has no buildings to sell."


def sell_set(play: Play, seat: int, square: int) -> None:
    for other in SET_OF[square]:
        if (holding := play.state.machines.get(other)) and holding.owner == seat and holding.arcades:
            sell(play, seat, other, holding.arcades)
