"""The position, and the decision at hand, as text."""

from engines.chocolatemilk import scoring
from engines.chocolatemilk.buying import crates_with_room
from engines.chocolatemilk.components import ATTRIBUTES, DRINK_PRICE, SITES
from engines.chocolatemilk.state import Crate, State
from engines.chocolatemilk.threats import can_end
from engines.text import _, commas, listed, semicolons, sentences
from render.chocolatemilk.wording import drinks, set_of, site_name, spoken, yen
from render.look import Names


def ask(view: State, names: Names, players: str) -> str:
    is_last_call, player = view.passes == len(view.players) - 1, view.player
    rivals = [name for seat, name in enumerate(names) if seat != view.turn and can_end(view, seat)]
    return sentences(
        _("{players}, your move.", players=players),
        _(
            "You have ¥{yen}, and your crate bonus of ¥{bonus} makes your score {score}.",
            yen=player.yen,
            bonus=scoring.bonus(player),
            score=scoring.score(player),
        )
        if player.drinks or player.yen < DRINK_PRICE
        else _("You have ¥{yen}. Buy drinks to sell at a profit, or to collect in a set.", yen=player.yen),
        _why_no_drink(view),
        _("Everybody else has passed, so a pass ends the game.") if is_last_call else None,
        _("🏁 You can end the game now.") if can_end(view, view.turn) else None,
        _("⚠️ {names} could end the game with one move.", names=listed(rivals, "or")) if rivals else None,
    )


def _why_no_drink(view: State) -> str | None:
    if view.player.yen < DRINK_PRICE:
        return _("You cannot afford a drink.")
    return None if crates_with_room(view.player) else _("You have no room for a drink.")


def describe(view: State, names: Names) -> list[str]:
    players = list(zip(names, view.players, strict=True))
    return [
        *(_standing(view, seat, name) for seat, name in enumerate(names)),
        *(
            _("{name}, crate {number}: {drinks}.", name=name, number=place, drinks=drinks(crate))
            for name, player in players
            for place, crate in enumerate(player.crates, start=1)
        ),
        _("Sites: {sites}.", sites=semicolons(commas([site_name(site), drinks(view.sites[site])]) for site in SITES)),
        _(
            "Selling prices: {prices}.",
            prices=commas(f"{spoken(stock)} {yen(view.prices[stock])}" for stock in ATTRIBUTES),
        ),
        _("Stuck: {drinks}. Spare crates: {spare}.", drinks=drinks(view.stuck), spare=view.spare_crates),
    ]


def _standing(view: State, seat: int, name: str) -> str:
    player = view.players[seat]
    score, site = scoring.score(player), site_name(player.at)
    return sentences(
        _("{name}: ¥{yen}, score {score}, on the {site} site.", name=name, yen=player.yen, score=score, site=site),
        _("One move could end the game.") if can_end(view, seat) else None,
    )


def final_score(view: State, seat: int) -> str:
    player = view.players[seat]
    if not (payouts := [_payout(crate) for crate in player.crates if crate]):
        return _("¥{score} (all cash)", score=scoring.score(player))
    return _(
        "¥{score} (¥{cash} cash + {crates})", score=scoring.score(player), cash=player.yen, crates=" + ".join(payouts)
    )


def _payout(crate: Crate) -> str:
    return _("¥{payout} bonus for {set}", payout=scoring.payout(crate), set=set_of(*scoring.best_set(crate)))
