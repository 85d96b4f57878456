"""The position, and the decision at hand, as text."""

from engines.chocolatemilk import scoring
from engines.chocolatemilk.components import ATTRIBUTES, SITES
from engines.chocolatemilk.state import Crate, Player, State
from engines.text import _, commas, sentences
from render.chocolatemilk.wording import drinks, site_name, spoken, yen
from render.look import Names


def ask(view: State, _names: Names, players: str) -> str:
    is_last_call = view.passes == len(view.players) - 1
    return sentences(
        _("{players}, your move.", players=players),
        _("You have ¥{yen}, and your score so far is {score}.", yen=view.player.yen, score=scoring.score(view.player)),
        _("Everybody else has passed, so a pass ends the game.") if is_last_call else None,
    )


def describe(view: State, names: Names) -> list[str]:
    players = list(zip(names, view.players, strict=True))
    return [
        *(_standing(name, player) for name, player in players),
        *(
            _("{name}, crate {number}: {drinks}.", name=name, number=place, drinks=drinks(crate))
            for name, player in players
            for place, crate in enumerate(player.crates, start=1)
        ),
        _("Sites: {sites}.", sites="; ".join(commas([site_name(site), drinks(view.sites[site])]) for site in SITES)),
        _("Prices: {prices}.", prices=commas(f"{spoken(stock)} {yen(view.prices[stock])}" for stock in ATTRIBUTES)),
        _("Stuck: {drinks}. Spare crates: {spare}.", drinks=drinks(view.stuck), spare=view.spare_crates),
    ]


def _standing(name: str, player: Player) -> str:
    score, site = scoring.score(player), site_name(player.at)
    return _("{name}: ¥{yen}, score {score}, on the {site} site.", name=name, yen=player.yen, score=score, site=site)


def final_score(view: State, seat: int) -> str:
    player = view.players[seat]
    if not (payouts := [_payout(crate) for crate in player.crates if crate]):
        return _("¥{score} (all cash)", score=scoring.score(player))
    return _(
        "¥{score} (¥{cash} cash + {crates})", score=scoring.score(player), cash=player.yen, crates=" + ".join(payouts)
    )


def _payout(crate: Crate) -> str:
    stock, count = scoring.best_set(crate)
    return _("¥{payout} for {count} × {stock}", payout=scoring.payout(crate), count=count, stock=spoken(stock))
