"""A move, and what speaks for it."""

from engines.arcade import auction
from engines.arcade.board import MACHINES, SET_OF, SQUARES
from engines.arcade.credits import credits_due, has_full_set, held_in_set, is_waived
from engines.arcade.hospital import LAST_TRY
from engines.arcade.movement import PAY_OR_DRAW
from engines.arcade.moves import (
    Accept,
    Bankrupt,
    Bid,
    Buy,
    Choose,
    Decline,
    End,
    EstateMove,
    Offer,
    PayFine,
    Reject,
    Roll,
    UsePass,
    Withdraw,
)
from engines.arcade.shortcuts import MEAN_THROW
from engines.arcade.state import Holding, State
from engines.game import Move
from engines.structs import replace
from engines.text import _, sentences
from render.arcade.business_advice import keeps, on_estate, on_trade
from render.arcade.earnings import credits_of
from render.arcade.wording import club_name, lot_name, set_name, square_name
from render.look import Advice, Names


def advise(view: State, seat: int, move: Move, names: Names) -> Advice:
    match move:
        case Buy() | Decline():
            return _landed(view, seat, move, names)
        case Bid(most):
            return _bid(view, seat, most, names)
        case Offer() | Accept() | Reject() | Withdraw():
            return on_trade(view, seat, move, names)
        case Roll() | End() | PayFine() | UsePass() | Choose():
            return _turn(view, seat, move)
        case Bankrupt():
            return Advice(_("Go bankrupt"), _("You cannot raise what you owe."))
    if isinstance(move, EstateMove):
        return on_estate(view, seat, move)
    return Advice(_("Resign"), _("It puts you out of the game."))


def _landed(view: State, seat: int, move: Buy | Decline, names: Names) -> Advice:
    square, cash = view.players[seat].at, view.players[seat].cash
    machine, price = square_name(square), MACHINES[square].price
    if isinstance(move, Buy):
        order = _("Buy {machine} for £{price}", machine=machine, price=price)
        return Advice(order, sentences(_to_own(view, seat, square, names), keeps(cash - price)))
    if not view.house.auctions:
        return Advice(_("Leave {machine} unbought", machine=machine), keeps(cash))
    richest = max(view.players[other].cash for other in view.in_turn_order() if other != seat)
    reason = _(
        "You can still bid for it. The richest rival has £{cash}, and its price is £{price}.", cash=richest, price=price
    )
    return Advice(_("Send {machine} to auction", machine=machine), reason)


def _to_own(view: State, seat: int, square: int, names: Names) -> str:
    """What the machine would do for the seat."""
    size, owned = len(SET_OF[square]), replace(view, machines={**view.machines, square: Holding(seat)})
    if MACHINES[square].build:
        if has_full_set(owned, seat, square):
            return _("It completes {set}, so you could build there.", set=set_name(square))
        for rival in view.in_turn_order():
            if held_in_set(view, rival, square) == size - 1:
                return _("It keeps {name} from completing {set}.", name=names[rival], set=set_name(square))
    held = held_in_set(owned, seat, square)
    return _(
        "You would have {held} of {size} in {set}, and a landing would pay you {credits}.",
        held=held,
        size=size,
        set=set_name(square),
        credits=credits_of(owned, square),
    )


def _bid(view: State, seat: int, most: int, names: Names) -> Advice:
    assert view.auction
    lot, price = view.auction.lot, auction.usual_price(view, view.auction, seat)
    if not most:
        return Advice(_("Make no bid"), keeps(view.players[seat].cash))
    terms = _("It is listed at £{price}, and you would pay only £1 more than the next bid.", price=price)
    gain = _to_own(view, seat, lot, names) if isinstance(lot, int) else _("The Bank has too few for all who wait.")
    return Advice(_("Bid up to £{amount} for {lot}", amount=most, lot=lot_name(lot)), sentences(gain, terms))


def _turn(view: State, seat: int, move: Roll | End | PayFine | UsePass | Choose) -> Advice:
    player, fine = view.players[seat], view.house.fine
    unowned = _(
        "You move on at once, and {count} of the machines are still for sale.", count=len(MACHINES) - len(view.machines)
    )
    match move:
        case Roll() if player.hospital == LAST_TRY:
            return Advice(_("Roll for a double"), _("You move either way, and a double spares you the fine."))
        case Roll() if player.hospital:
            return Advice(
                _("Roll for a double"),
                sentences(_("While you stay in Hospital, you land on nobody."), keeps(player.cash)),
            )
        case Roll():
            return Advice(_("Roll"), sentences(keeps(player.cash), _danger(view, seat)))
        case End():
            return Advice(
                _("End your turn"), sentences(keeps(player.cash), None if player.hospital else _danger(view, seat))
            )
        case PayFine():
            return Advice(_("Pay the £{amount} fine", amount=fine) if fine else _("Leave for free"), unowned)
        case UsePass():
            return Advice(_("Use your discharge pass"), unowned)
        case Choose("pay"):
            return Advice(_("Pay £{amount}", amount=PAY_OR_DRAW.amount), _("You stay where you are."))
    return Advice(
        _("Draw a card"),
        _("It comes from the {club}, and may pay, charge or move you.", club=club_name(PAY_OR_DRAW.draw)),
    )


def _danger(view: State, seat: int) -> str | None:
    """The dearest of the rivals' machines that the next throw can reach."""
    ahead = {(view.players[seat].at + throw) % len(SQUARES): throw for throw in range(2, 2 * MEAN_THROW - 1)}
    owners = {square: view.machines[square].owner for square in ahead if square in view.machines}
    theirs = [square for square, owner in owners.items() if owner != seat and not is_waived(view, owner)]
    dearest = max((credits_due(view, square, ahead[square]) for square in theirs), default=0)
    return _("The dearest machine within a throw charges £{amount}.", amount=dearest) if dearest else None
