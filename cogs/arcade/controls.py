"""The controls under the board."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.place import Place, guarded, panel
from cogs.screens import Button, Row
from engines.arcade import bankruptcy, rules
from engines.arcade.board import FINE, MACHINES, pounds
from engines.arcade.movement import PAY_OR_DRAW
from engines.arcade.moves import Bid, Buy, Choose, Decline, End, Move, PayFine, Roll, UsePass
from engines.arcade.state import State


def controls(waited: Sequence[Place[State]]) -> list[Row]:
    view = waited[0].view
    any_time = [Button("Manage", panel("manage"), emoji="🏗️"), Button("Trade", panel("trade"), emoji="🤝")]
    if view.offers:
        any_time.append(Button(f"Offers ({len(view.offers)})", panel("offers"), emoji="📨"))
    return [_decision(waited[0]), any_time]


def _decision(place: Place[State]) -> list[Button]:
    view = place.view
    if view.auction:
        no_bid = guarded(Bid(0, view.auction.number))
        return [Button("Bid…", panel("bid"), ButtonStyle.primary, "🔨"), Button("No bid", no_bid)]
    if view.debt:
        if bankruptcy.why_not_bankrupt(view, place.seat):
            shortfall = pounds(view.debt.amount - view.players[place.seat].cash)
            return [Button(f"Raise {shortfall}…", panel("manage"), ButtonStyle.primary)]
        return [Button("Go bankrupt…", panel("bankrupt"), ButtonStyle.danger)]
    return [_button(place, move) for move in rules.turn_moves(view, place.seat)]


def _button(place: Place[State], move: Move) -> Button:
    if isinstance(move, Buy):
        machine = MACHINES[place.view.players[place.seat].at]
        return place.button(f"Buy {machine.name} · {pounds(machine.price)}", move, ButtonStyle.success)
    if isinstance(move, Roll):
        return place.button("Roll", move, ButtonStyle.primary, "🎲")
    labels: dict[Move, str] = {
        Decline(): "Auction it",
        PayFine(): f"Pay {pounds(FINE)}",
        UsePass(): "Use a pass",
        Choose("pay"): f"Pay {pounds(PAY_OR_DRAW.amount)}",
        Choose("draw"): "Draw a card",
        End(): "End turn",
    }
    return place.button(labels[move], move, ButtonStyle.primary if move == End() else ButtonStyle.secondary)
