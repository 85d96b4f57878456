"""What a move would do for the player on turn, as menus tell it. A phone may show only the first words."""

from engines.chocolatemilk import scoring, turn
from engines.chocolatemilk.components import DRINK_PRICE, DRINKS
from engines.chocolatemilk.moves import Buy, Move, Sell
from engines.chocolatemilk.state import State
from engines.text import _, ngettext, signed
from render.chocolatemilk.wording import set_of


def score_after(view: State, move: Move) -> int:
    return scoring.score(turn.foreseen(view, move)[0].players[view.turn])


def effect(view: State, move: Buy | Sell) -> str:
    """If nothing sticks."""
    after = turn.foreseen(view, move)[0]
    if result := scoring.result(after):
        score = result.scores[view.turn]
        if view.turn not in result.winners:
            return _("Ends the game: you LOSE, with {score}", score=score)
        if len(result.winners) > 1:
            return _("Ends the game: you share the win, with {score}", score=score)
        return _("Ends the game: you WIN, with {score}", score=score)
    return _of_a_purchase(view, after, move.drink) if isinstance(move, Buy) else _of_a_sale(view, after)


def _of_a_purchase(view: State, after: State, drink: str) -> str:
    before, player = view.player, after.players[view.turn]
    change, gain = signed(scoring.score(player) - scoring.score(before)), scoring.bonus(player) - scoring.bonus(before)
    if freed := len(player.drinks) - len(before.drinks) - 1:
        return ngettext(
            "Score {change}: pay ¥{price}, bonus +{gain}, and {n} stuck drink for free",
            "Score {change}: pay ¥{price}, bonus +{gain}, and {n} stuck drinks for free",
            freed,
            price=DRINK_PRICE,
            change=change,
            gain=gain,
        )
    if not gain:
        return _("Score {change}: your best set gets no bigger", change=change)
    stock, count = scoring.best_set(next(crate for crate in player.crates if drink in crate))
    if count > 1:
        return _("Score {change}: bonus +{gain} for {set}", change=change, gain=gain, set=set_of(stock, count))
    matches = sum(bool(set(DRINKS[drink]) & set(DRINKS[other])) for site in after.sites for other in site)
    return ngettext(
        "Starts a set: bonus +{gain} repays it. {n} match on the street",
        "Starts a set: bonus +{gain} repays it. {n} matches on the street",
        matches,
        gain=gain,
    )


def _of_a_sale(view: State, after: State) -> str:
    before, player = view.player, after.players[view.turn]
    cash, bonus = player.yen - before.yen, scoring.bonus(player) - scoring.bonus(before)
    if not bonus:
        return _("Score {change}: your bonus stays", change=signed(cash))
    return _("Score {change}: cash +{cash}, bonus {bonus}", change=signed(cash + bonus), cash=cash, bonus=signed(bonus))
