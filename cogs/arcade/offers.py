"""The private Offers panel: accepting, rejecting, countering and withdrawing."""

from discord import ButtonStyle

from cogs.arcade.drafts import drafted
from cogs.arcade.trading import consequences
from cogs.custom_ids import number
from cogs.place import Place, guarded, panel
from cogs.screens import Button, Choice, Menu, Screen
from engines.arcade import trading
from engines.arcade.moves import Accept, Offer, Reject, Withdraw
from engines.arcade.state import Proposal, State
from engines.game import Refused
from render.arcade.wording import goods


def offers_panel(place: Place[State], revision: str = "") -> Screen:
    mine = [made for made in place.view.offers if place.seat in (made.offerer, made.to)]
    if revision:
        mine = [made for made in mine if made.revision == number(revision)]
    if not mine:
        raise Refused("That offer is no longer open." if revision else "You have no open offers. Trade makes one.")
    if len(mine) == 1:
        return _received(place, mine[0]) if mine[0].to == place.seat else _sent(place, mine[0])
    choices = [
        Choice(
            f"From {place.labels[made.offerer]}" if made.to == place.seat else f"To {place.labels[made.to]}",
            str(made.revision),
            f"{goods(made.give)} for {goods(made.take)}",
        )
        for made in mine
    ]
    return Screen("📨 Your open offers", [Menu("Look at one…", panel("offers"), choices)])


def _received(place: Place[State], made: Proposal) -> Screen:
    terms = trading.as_seen_by_recipient(made)
    obstacle = trading.why_not_accept(place.view, made) or trading.why_not_as_offered(place.view, made)
    buttons = [
        *[Button("Accept", guarded(Accept(made.offerer, made.revision)), ButtonStyle.success)] * (not obstacle),
        Button("Reject", guarded(Reject(made.offerer, made.revision)), ButtonStyle.danger),
        Button("Counter…", panel("draft", drafted(terms, counters=made.revision))),
    ]
    lines = [
        f"📨 **An offer from** {place.names[made.offerer]}",
        consequences(place, terms),
        obstacle or "Accepting is final.",
    ]
    return Screen("\n".join(lines), [buttons])


def _sent(place: Place[State], made: Proposal) -> Screen:
    terms = Offer(made.to, made.give, made.take)
    buttons = [
        Button("Withdraw", guarded(Withdraw(made.to, made.revision)), ButtonStyle.danger),
        Button("Change it…", panel("draft", drafted(terms))),
    ]
    return Screen(f"📨 **Your offer to** {place.names[made.to]}\n{consequences(place, terms)}", [buttons])
