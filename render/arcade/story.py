"""Events as sentences."""

from collections import Counter
from collections.abc import Sequence

from engines.arcade.board import CARDS, EMPORIUM, MACHINES, SQUARES, pounds
from engines.arcade.events import (
    AuctionClosed,
    AuctionOpened,
    BidPlaced,
    Built,
    Dealt,
    Drew,
    Event,
    Hospital,
    InDebt,
    Moved,
    OfferClosed,
    Offered,
    OpeningThrows,
    Paid,
    Rolled,
    Sold,
    TurnClosed,
    WaitingList,
    WentOut,
)
from engines.names import listed
from render.arcade.wording import CLUBS, buildings, card_text, goods, lot_name
from render.look import Names
from render.words import counted

_HOSPITAL = {
    "sent": "🚑 {} went to Hospital.",
    "third_double": "🚑 A third double! {} went to Hospital.",
    "stays": "🏥 No double: {} stays in Hospital.",
    "left_by_double": "🏥 A double gets {} out of Hospital.",
    "left_by_pass": "🏥 {} used a discharge pass.",
}
_PAYMENTS = {
    "salary": "💰 {payee} collected the {amount} salary.",
    "credits": "💸 {payer} paid {payee} {amount} to play {square}.",
    "tax": "💸 {payer} paid {amount}.",
    "fine": "🏥 {payer} paid the {amount} fine.",
    "interest": "💸 {payer} paid {amount} interest on pawned machines.",
    "purchase": "🕹️ {payer} bought {square} for {amount}.",
    "pawn": "🏷️ {payee} pawned {square} for {amount}.",
    "buy_back": "🏷️ {payer} bought back {square} for {amount}.",
}
"""The payments that no other event tells of."""


def tell(events: Sequence[Event], names: Names) -> list[str]:
    lines: list[str] = []
    for previous, event in zip([None, *events], events, strict=False):
        if isinstance(event, Moved) and isinstance(previous, Rolled):
            lines[-1] = f"{lines[-1][:-1]} and reached {SQUARES[event.to].name}."
        elif isinstance(event, Paid):
            lines += _payment(event, names)
        elif not isinstance(event, BidPlaced | TurnClosed):
            lines.append(_sentence(event, names))
    return lines


def sum_up(events: Sequence[Event], names: Names) -> list[str]:
    """A line for each player, then the trades and bankruptcies."""
    lines = []
    for seat, name in enumerate(names):
        payments = [event for event in events if isinstance(event, Paid) and seat in (event.payer, event.payee)]
        reached = [event.to for event in events if isinstance(event, Moved) and event.seat == seat]
        bought = [MACHINES[p.square].name for p in payments if p.square and p.reason in ("purchase", "auction")]
        times = Counter(payment.reason for payment in payments)
        net = sum(paid.amount if paid.payee == seat else -paid.amount for paid in payments)
        deeds = {
            f"reached {SQUARES[(reached or [0])[-1]].name}": reached,
            "went to Hospital": any(Hospital(seat, why) in events for why in ("sent", "third_double")),
            f"bought {listed(bought or [''])}": bought,
            f"put up {counted(times['building'], 'building')}": times["building"],
            f"pawned {counted(times['pawn'], 'machine')}": times["pawn"],
            "sold buildings": times["sale"],
            f"is {pounds(abs(net))} {'up' if net > 0 else 'down'} in cash": net,
        }
        if done := [deed for deed, happened in deeds.items() if happened]:
            lines.append(f"▫️ {name} {listed(done)}.")
    news = [e for e in events if isinstance(e, WentOut | Offered | OfferClosed)]
    return lines + [_sentence(event, names) for event in news]


def _payment(paid: Paid, names: Names) -> list[str]:
    payer, payee = ("the Bank" if seat is None else names[seat] for seat in (paid.payer, paid.payee))
    if paid.reason == "card" and paid.payer is not None:
        return [f"💸 {payer} paid {payee} {pounds(paid.amount)}."]
    if paid.reason not in _PAYMENTS or (paid.reason == "purchase" and paid.square is None):
        return []
    square = SQUARES[paid.square or 0].name
    return [_PAYMENTS[paid.reason].format(payer=payer, payee=payee, amount=pounds(paid.amount), square=square)]


def _sentence(event: Event, names: Names) -> str:  # noqa: C901 - a case an event
    match event:
        case OpeningThrows(totals):
            return f"🎲 Opening throws: {', '.join(f'{names[seat]} {total}' for seat, total in totals)}."
        case Dealt(seat, squares):
            price = pounds(sum(MACHINES[square].price for square in squares))
            return f"🕹️ {names[seat]} was dealt {listed(MACHINES[square].name for square in squares)} for {price}."
        case Rolled(seat, (one, other)):
            return f"🎲 {names[seat]} rolled {f'double {one}' if one == other else f'{one} + {other}'}."
        case Moved(seat, to=square):
            return f"👣 {names[seat]} moved to {SQUARES[square].name}."
        case Drew(seat, card):
            return f"🃏 {CLUBS[CARDS[card].deck]}: “{card_text(card)}”"
        case Hospital(seat, what):
            return _HOSPITAL[what].format(names[seat])
        case AuctionOpened(lot):
            return f"🔨 Up for auction: {lot_name(lot)}."
        case AuctionClosed(lot, None):
            return f"🔨 Nobody bid for {lot_name(lot)}."
        case AuctionClosed(lot, int(winner), price):
            return f"🔨 {names[winner]} won {lot_name(lot)} for {pounds(price)}."
        case Built(seat, square, level, cost):
            built = "an emporium" if level == EMPORIUM else f"arcade {level}"
            return f"🏗️ {names[seat]} built {built} on {MACHINES[square].name} for {pounds(cost)}."
        case Sold(seat, square, level, proceeds):
            return f"🏚️ {names[seat]} sold {MACHINES[square].name} down to {buildings(level)} for {pounds(proceeds)}."
        case WaitingList(seat, square, joined):
            return f"⏳ {names[seat]} {'waits' if joined else 'no longer waits'} to build on {MACHINES[square].name}."
        case Offered(offer):
            return f"🤝 {names[offer.offerer]} offers {names[offer.to]} {goods(offer.give)} for {goods(offer.take)}."
        case OfferClosed(offer, "accepted"):
            taker, giver = names[offer.to], names[offer.offerer]
            return f"🤝 Deal! {taker} gets {goods(offer.give)}; {giver} gets {goods(offer.take)}."
        case OfferClosed(offer, "rejected"):
            return f"🙅 {names[offer.to]} rejected the offer from {names[offer.offerer]}."
        case OfferClosed(offer):
            return f"🙅 {names[offer.offerer]} withdrew the offer to {names[offer.to]}."
        case InDebt(debt):
            creditor = "the Bank" if debt.creditor is None else names[debt.creditor]
            return f"⚠️ {names[debt.debtor]} owes {creditor} {pounds(debt.amount)}, and is short of cash."
        case WentOut(seat, heir, resigned):
            creditor = "the Bank" if heir is None else names[heir]
            return f"💀 {names[seat]} {'resigned' if resigned else 'is bankrupt'}, and everything goes to {creditor}."
    raise AssertionError(event)
