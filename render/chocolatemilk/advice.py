"""A move, and what speaks for it."""

from engines.chocolatemilk import scoring, selling, turn
from engines.chocolatemilk.components import ATTRIBUTES, CRATE_PRICE, CRATE_SIZE
from engines.chocolatemilk.moves import Buy, BuyCrate, Pass, Sell
from engines.chocolatemilk.state import State
from engines.game import Move
from engines.text import _, ngettext, sentences
from render.chocolatemilk.foresight import score_after
from render.chocolatemilk.wording import drinks, kind, set_of, spoken
from render.look import Advice, Names


def advise(view: State, _seat: int, move: Move, names: Names) -> Advice:
    match move:
        case Buy(drink=drink, crate=crate):
            order = _("Buy the {drink}", drink=spoken(drink))
            if crate is not None:
                order = _("Buy the {drink} for crate {number}", drink=spoken(drink), number=crate + 1)
            return Advice(order, _ending(view, move) or sentences(_set_made(view, move), _sale_set_up(view, move)))
        case Sell(attribute, some):
            order = _("Sell your {kind}", kind=kind(attribute))
            if some:
                order = _("Sell just the {drinks}, at the price of {kind}", drinks=drinks(some), kind=kind(attribute))
            return Advice(order, _ending(view, move) or sentences(_sale(view, move), _sale_spoilt(view, move, names)))
        case BuyCrate():
            reason = _(
                "For ¥{price} you get room for {size} more drinks, and another set.", price=CRATE_PRICE, size=CRATE_SIZE
            )
            return Advice(_("Buy a crate"), reason)
    stays = _("Your score stays at {score}.", score=scoring.score(view.player))
    return Advice(_("Pass"), _ending(view, Pass()) or stays)


def _ending(view: State, move: Buy | Sell | Pass) -> str | None:
    if not (result := scoring.result(turn.foreseen(view, move)[0])):
        return None
    mine, best = result.scores[view.turn], max(score for seat, score in enumerate(result.scores) if seat != view.turn)
    return _("It ends the game, with {mine} for you and {best} for the best of the others.", mine=mine, best=best)


def _set_made(view: State, move: Buy) -> str:
    player = turn.foreseen(view, move)[0].players[view.turn]
    stock, count = scoring.best_set(next(crate for crate in player.crates if move.drink in crate))
    bonus, freed = scoring.bonus(player) - scoring.bonus(view.player), len(player.drinks) - len(view.player.drinks) - 1
    if not bonus:
        made = _("Your best set gets no bigger.")
    elif count == 1:
        made = _("It starts a set, whose bonus repays its price.")
    else:
        made = _("It makes a set of {set}, for {bonus} more in bonus.", set=set_of(stock, count), bonus=bonus)
    knocked = ngettext("It also frees {n} stuck drink for you.", "It also frees {n} stuck drinks for you.", freed)
    return sentences(made, knocked if freed else None)


def _sale(view: State, move: Sell) -> str:
    before, after = scoring.score(view.player), score_after(view, move)
    paid = selling.proceeds(view, move)
    return _("It pays ¥{paid}, and your score goes from {before} to {after}.", paid=paid, before=before, after=after)


def _sale_set_up(view: State, move: Buy) -> str | None:
    after = turn.foreseen(view, move)[0]
    player = after.players[view.turn]
    sales = {stock: len(selling.matching(player, stock)) * after.prices[stock] for stock in ATTRIBUTES}
    best = max(sales, key=sales.__getitem__)
    if sales[best] <= selling.best_sale(view, view.player):
        return None
    return _("Your {kind} would then sell for ¥{amount}.", kind=kind(best), amount=sales[best])


def _sale_spoilt(view: State, move: Sell, names: Names) -> str | None:
    rivals = (seat for seat in range(len(view.players)) if seat != view.turn)
    held, rival = max((len(selling.matching(view.players[seat], move.attribute)), seat) for seat in rivals)
    if not (amount := held * view.prices[move.attribute]):
        return None
    return _("The price drops to 0, which spoils a sale of ¥{amount} for {name}.", amount=amount, name=names[rival])
