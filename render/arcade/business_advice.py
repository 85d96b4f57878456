"""What speaks for building, selling, pawning and trading."""

from engines.arcade import pawning, rules, trading
from engines.arcade.board import MACHINES
from engines.arcade.credits import full_sets, has_full_set, worth
from engines.arcade.moves import (
    Accept,
    Build,
    EstateMove,
    Offer,
    Pawn,
    Redeem,
    Reject,
    Sell,
    SellSet,
    Withdraw,
)
from engines.arcade.play import Play
from engines.arcade.state import State
from engines.text import _, listed, sentences
from render.arcade.earnings import credits_of
from render.arcade.wording import goods, one_stop, set_name, square_name
from render.look import Advice, Names


def keeps(cash: int) -> str:
    return _("You keep £{cash} in cash.", cash=cash)


def on_estate(view: State, seat: int, move: EstateMove) -> Advice:
    play, machine = Play(view), square_name(square := move.square)
    rules.manage(play, seat, move)
    after, cash = play.state, play.state.players[seat].cash
    raises = _raises(view, seat, cash)
    pays = _(
        "A landing there would pay you {then} instead of {now}.",
        then=credits_of(after, square),
        now=credits_of(view, square),
    )
    match move:
        case Build():
            return Advice(_("Build on {machine}", machine=machine), sentences(pays, keeps(cash)))
        case Redeem():
            order = _("Buy back {machine} for £{price}", machine=machine, price=pawning.buy_back_price(view, square))
            return Advice(
                order,
                sentences(
                    _("A landing there would pay you {credits} again.", credits=credits_of(after, square)), keeps(cash)
                ),
            )
        case Pawn():
            return Advice(
                _("Pawn {machine}", machine=machine),
                sentences(
                    raises, _("A landing there would no longer pay you {credits}.", credits=credits_of(view, square))
                ),
            )
        case Sell():
            return Advice(_("Sell a building on {machine}", machine=machine), sentences(raises, pays))
        case SellSet():
            return Advice(_("Sell all the buildings on {set}", set=set_name(square)), raises)
    return Advice(_("Wait to build on {machine}", machine=machine), _("The Bank has no building for it now."))


def _raises(view: State, seat: int, cash: int) -> str:
    """With what the cash is needed for."""
    player = view.players[seat]
    raised = _("It raises £{amount}, so that you have £{cash}.", amount=cash - player.cash, cash=cash)
    if view.debt and view.debt.debtor == seat:
        return sentences(raised, _("You owe £{amount}.", amount=view.debt.amount))
    if view.auction:
        return sentences(raised, _("You can then bid more."))
    if seat == view.turn and view.step == "buy":
        price = MACHINES[player.at].price
        return sentences(raised, _("{machine} costs £{price}.", machine=square_name(player.at), price=price))
    return sentences(raised, _("That goes towards building.") if full_sets(view, seat) else None)


def on_trade(view: State, seat: int, move: Offer | Accept | Reject | Withdraw, names: Names) -> Advice:
    match move:
        case Offer():
            order = _(
                "Offer {name} {give} for {take}", name=names[move.to], give=goods(move.give), take=goods(move.take)
            )
            return Advice(order, _terms(view, seat, move, names))
        case Accept(offerer):
            terms = _offered(view, offerer, seat)
            order = _(
                "Accept {take} from {name} for {give}",
                take=goods(terms.take),
                name=names[terms.to],
                give=goods(terms.give),
            )
            return Advice(order, _terms(view, seat, terms, names))
        case Reject(offerer):
            terms = _offered(view, offerer, seat)
            reason = _("They would give {take} for {give}.", take=goods(terms.take), give=goods(terms.give))
            return Advice(_("Reject the offer from {name}", name=names[offerer]), one_stop(reason))
    return Advice(_("Withdraw your offer to {name}", name=names[move.to]), _("Nothing changes hands."))


def _offered(view: State, offerer: int, seat: int) -> Offer:
    return next(
        trading.as_seen_by_recipient(made) for made in view.offers if (made.offerer, made.to) == (offerer, seat)
    )


def _terms(view: State, seat: int, terms: Offer, names: Names) -> str:
    after = trading.traded(view, seat, terms)
    mine, theirs = (
        listed(dict.fromkeys(set_name(square) for square in got.squares if has_full_set(after, taker, square)))
        for taker, got in ((seat, terms.take), (terms.to, terms.give))
    )
    return sentences(
        _("It completes {sets} for you.", sets=mine) if mine else None,
        _("It completes {sets} for {name}.", sets=theirs, name=names[terms.to]) if theirs else None,
        _("Your worth would go from £{now} to £{then}.", now=worth(view, seat), then=worth(after, seat)),
    )
