"""A finished offer: reviewing and sending it, and then accepting, rejecting, countering or withdrawing it."""

from cogs.arcade.controls import DraftPanel, OffersPanel, ReviewPanel, Send, SendOffer
from cogs.arcade.drafts import drafted
from cogs.arcade.trading import both_sides, machines_in
from cogs.kit.place import Batch, Place
from cogs.kit.screens import Button, ButtonStyle, Choice, Menu, Screen
from cogs.kit.shared_controls import GuardedMove
from engines.arcade import trading
from engines.arcade.board import MACHINES, SETS
from engines.arcade.credits import has_full_set
from engines.arcade.moves import Accept, Move, Offer, Reject, Withdraw
from engines.arcade.state import Goods, Proposal, State
from engines.refusals import Illegal, Stale
from engines.text import _, listed, pgettext, translated
from render.arcade.wording import goods, one_stop, square_name


def review_panel(place: Place[State], reviewed: ReviewPanel) -> Screen:
    draft = reviewed.draft
    if refusal := trading.why_not_trade(place.view, place.seat, draft.offer()):
        raise refusal
    question = _("🤝 **Send this to** {name}?", name=place.names[draft.to])
    buttons = [
        Button(_("Send the offer"), Send(draft, place.view.serial), ButtonStyle.SUCCESS),
        Button(_("Change it"), DraftPanel(draft)),
    ]
    return Screen(f"{question}\n{consequences(place, draft.offer())}", [buttons])


def send(place: Place[State], sent: Send | SendOffer) -> Batch[State]:
    """A counter-offer also rejects the offer that it answers, if that is still open."""
    terms = sent.draft.offer()
    if isinstance(sent, Send) and any(
        made.revision > sent.after and made.offerer == place.seat and Offer(made.to, made.give, made.take) == terms
        for made in place.view.proposed
    ):
        raise Stale(_("That offer has already been sent."))
    answered: list[Move] = [Reject(made.offerer) for made in place.view.offers if made.revision == sent.draft.counters]
    return Batch([*answered, terms])


def offers_panel(place: Place[State], chosen: OffersPanel) -> Screen:
    mine = [made for made in place.view.offers if place.seat in (made.offerer, made.to)]
    if chosen.revision is not None and not (mine := [made for made in mine if made.revision == chosen.revision]):
        raise Stale(_("That offer is no longer open."))
    if not mine:
        raise Illegal(_("You have no open offers. Trade makes one."))
    if len(mine) == 1:
        return _received(place, mine[0]) if mine[0].to == place.seat else _sent(place, mine[0])
    choices = [
        Choice(
            _("From {name}", name=place.labels[made.offerer])
            if made.to == place.seat
            else _("To {name}", name=place.labels[made.to]),
            OffersPanel(made.revision),
            _("{give} for {take}", give=goods(made.give), take=goods(made.take)),
        )
        for made in mine
    ]
    return Screen(_("📨 Your open offers"), [Menu(_("Look at one…"), choices)])


def consequences(place: Place[State], terms: Offer) -> str:
    """The terms from the reader's side, with the sets that they complete and the machines that come pawned."""
    view, lines = place.view, [both_sides(terms)]
    if trading.why_not_trade(view, place.seat, terms):
        return lines[0]
    after = trading.traded(view, place.seat, terms)
    lines += machines_in(place, terms)
    if mine := _completed(after, place.seat, terms.take):
        lines.append(_("⭐ It completes {sets} for you.", sets=mine))
    if broken := _completed(view, place.seat, terms.give):
        lines.append(_("⚠️ It breaks up what you now have whole: {sets}.", sets=broken))
    if theirs := _completed(after, terms.to, terms.give):
        lines.append(_("⭐ It completes {sets} for {name}.", sets=theirs, name=place.names[terms.to]))
    if pawned := [square_name(s) for s in (*terms.give.squares, *terms.take.squares) if view.machines[s].pawned]:
        lines.append(one_stop(_("🏷️ Pawned, and staying so: {machines}.", machines=listed(pawned))))
    return "\n".join([*lines, _("You would have £{cash}.", cash=after.players[place.seat].cash)])


def _completed(after: State, seat: int, got: Goods) -> str:
    completed = {MACHINES[square].set for square in got.squares if has_full_set(after, seat, square)}
    return listed(translated(name) for name in SETS if name in completed)


def _received(place: Place[State], made: Proposal) -> Screen:
    terms = trading.as_seen_by_recipient(made)
    obstacle = trading.why_not_accept(place.view, made) or trading.why_not_as_offered(place.view, made)
    buttons = [
        *[Button(_("Accept"), GuardedMove(Accept(made.offerer, made.revision)), ButtonStyle.SUCCESS)] * (not obstacle),
        Button(_("Reject"), GuardedMove(Reject(made.offerer, made.revision)), ButtonStyle.DANGER),
        Button(_("Counter…"), DraftPanel(drafted(terms, counters=made.revision))),
    ]
    lines = [
        _("📨 **An offer from** {name}", name=place.names[made.offerer]),
        consequences(place, terms),
        str(obstacle) if obstacle else _("Accepting is final."),
    ]
    return Screen("\n".join(lines), [buttons])


def _sent(place: Place[State], made: Proposal) -> Screen:
    terms = Offer(made.to, made.give, made.take)
    buttons = [
        Button(pgettext("an offer", "Withdraw"), GuardedMove(Withdraw(made.to, made.revision)), ButtonStyle.DANGER),
        Button(_("Change it…"), DraftPanel(drafted(terms))),
    ]
    heading = _("📨 **Your offer to** {name}", name=place.names[made.to])
    return Screen(f"{heading}\n{consequences(place, terms)}", [buttons])
