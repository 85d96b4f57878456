"""The private Bid panel."""

from discord import ButtonStyle

from cogs.arcade import typed
from cogs.custom_ids import action, number
from cogs.forms import Field, Form
from cogs.place import Deed, Place, panel
from cogs.screens import Button, Screen, chunks
from engines.arcade.auction import lowest_bid, usual_price, why_not_bid
from engines.arcade.board import pounds
from engines.arcade.moves import Bid
from engines.arcade.state import Auction, State
from engines.game import Refused
from render.arcade.text import about_machine
from render.arcade.wording import lot_name

FORM = Form("arcade_bid", "Your secret maximum", [Field("The most that you will pay", "£120")])
_PERCENTAGES = (10, 25, 50, 75, 100, 125, 150, 200, 300)
_AMOUNTS_A_ROW = 3
"""Five would wrap on a phone."""


def presets(view: State, sale: Auction, seat: int) -> list[int]:
    """Shares of the usual price that the seat can afford, and all of its cash where that is no more."""
    price, cash = usual_price(view, sale, seat), view.players[seat].cash
    sums = {min(cash, price * percentage // 100) for percentage in _PERCENTAGES}
    return sorted(amount for amount in sums if amount >= lowest_bid(view, sale, seat))


def bid_panel(place: Place[State]) -> Screen:
    view, seat, sale = place.view, place.seat, place.view.auction
    if (reason := why_not_bid(view, seat, Bid(0))) or not sale:
        raise Refused(reason)
    lines = [f"🔨 **Auction: {lot_name(sale.lot)}**"]
    if isinstance(sale.lot, int):
        lines.append(about_machine(view, sale.lot, place.names))
    lines.append(
        f"You have {pounds(view.players[seat].cash)}. Name the most that you would pay: nobody sees it, "
        "and if it is the highest you pay only £1 more than the next."
    )
    if (mine := sale.bids.get(seat)) is not None:
        lines.append(
            f"✅ **{f'Your maximum is {pounds(mine)}' if mine else 'You pass'}.** Change it until the last bid is in."
        )
    amounts = [
        Button(pounds(amount), action("anytime", "bid", sale.number, amount), ButtonStyle.primary)
        for amount in presets(view, sale, seat)
        if amount != mine
    ]
    others = [
        Button("Type an amount…", FORM.then(action("anytime", "bid", sale.number))),
        *[Button("No bid", action("anytime", "bid", sale.number, 0))] * (mine != 0),
        Button("Raise cash…", panel("manage", "pawn")),
    ]
    return Screen("\n".join(lines), [*chunks(amounts, _AMOUNTS_A_ROW), others])


def bid(place: Place[State], auction: str, amount: str) -> Deed:
    return bidding(place, Bid(typed.amount(amount), number(auction)))


def bidding(place: Place[State], move: Bid) -> Deed:
    """The panel stays, with the bid on it, for as long as the same auction is open."""
    before = place.view.auction

    def receipt(after: Place[State]) -> Screen | None:
        still_open = before and after.view.auction and after.view.auction.number == before.number
        return bid_panel(after) if still_open else None

    return Deed([move], receipt)
