"""The rules, the events and the position, in words."""

from collections.abc import Iterable, Sequence

from engines.chocolatemilk.components import ATTRIBUTES, CRATE_PRICE, FORTUNE, SITES, spoken, yen
from engines.chocolatemilk.events import (
    Bought,
    BoughtCrate,
    Ended,
    Event,
    GoesFirst,
    KnockedOut,
    Passed,
    Refreshed,
    Sold,
)
from engines.chocolatemilk.scoring import best_set, payout, score
from engines.chocolatemilk.state import Options, State
from engines.names import listed
from render.look import Names

PITCH = "Roam Tokyo's vending machines, play the market, and fill a crate with matching drinks."
CREDIT = "Chocolate Milk was designed by Jordan Draper."
RULES = (
    (
        "The aim",
        "Have the most yen at the end: your cash, plus a payout for each crate. A crate pays for its commonest "
        "colour or shape: ¥100 for one such drink, then ¥400, ¥900, ¥1,600, ¥2,500 and ¥3,600. There are 36 drinks, "
        "one of each colour and shape. You start on the centre site with ¥500 and one crate, which holds six.",
    ),
    (
        "Each turn, one of these",
        "**Buy.** Step to a neighbouring site, diagonals included, and pay ¥100 for a drink there. The stock prices "
        "of its colour and its shape each rise by ¥100, and a new drink takes its place.\n"
        "**Sell.** Pick a colour or a shape, and sell any of your drinks that have it. Each fetches that stock's "
        "price, which then falls to nothing.\n"
        "**Crate.** Pay ¥200 for another crate, while spares last. Drinks never change crates.\n"
        "**Pass.**",
    ),
    (
        "The vending machine",
        "One time in six, your drink sticks. The next drink to come out brings all stuck ones with it, and its buyer "
        "keeps those that they have room for. The strategic game leaves the machine out.",
    ),
    (
        "The end",
        "The game stops at once when a crate holds six of one colour or shape, when somebody has ¥2,000 in cash, or "
        "when everybody has passed in a row.",
    ),
)

SITE_NAMES = ("top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right")
MARKS = {"red": "🔴", "blue": "🔵", "black": "⚫", "mint": "🟢", "yellow": "🟡", "white": "⚪"}
_ENDINGS = {
    "full_set": "A crate holds six of a kind",
    "fortune": f"That makes {yen(FORTUNE)} or more in cash",
    "passes": "Everybody has passed",
}


def options(chosen: Options) -> tuple[str, str]:
    name = f"{'Vending machine' if chosen.machine else 'Strategic game'}, refreshed by {chosen.refresh}"
    luck = "One drink in six gets stuck." if chosen.machine else "No drink ever gets stuck."
    return name, f"{luck} {'Dice pick' if chosen.refresh == 'dice' else 'An even draw picks'} each new drink."


def drinks(names: Iterable[str]) -> str:
    return listed([spoken(name) for name in names] or ["nothing"])


def tell(events: Sequence[Event], names: Names) -> list[str]:
    """New drinks go untold, since the board marks them."""
    return [_sentence(event, names) for event in events if not isinstance(event, Refreshed)]


def sum_up(events: Sequence[Event], names: Names) -> list[str]:
    lines = []
    for seat, name in enumerate(names):
        bought = [event.drink for event in events if isinstance(event, Bought) and event.seat == seat]
        sales = [event for event in events if isinstance(event, Sold) and event.seat == seat]
        deeds = [f"bought {drinks(bought)}"] * bool(bought) + ["bought a crate"] * (BoughtCrate(seat) in events)
        deeds += [f"sold for {yen(sum(sale.price * len(sale.drinks) for sale in sales))}"] * bool(sales)
        lines += [f"▫️ {name} {'; '.join(deeds)}."] * bool(deeds)
    return lines


def _sentence(event: Event, names: Names) -> str:
    match event:
        case GoesFirst(seat):
            return f"🎲 {names[seat]} was drawn to go first."
        case Bought(seat, drink=drink, stuck=True):
            return f"😱 {names[seat]} bought the {spoken(drink)}, and it stuck!"
        case Bought(seat, drink=drink):
            return f"🥤 {names[seat]} bought the {spoken(drink)}."
        case KnockedOut(_, kept, returned):
            no_room = f" There was no room for the {drinks(returned)}." if returned else ""
            return f"💥 It knocked out the {drinks(kept + returned)}.{no_room}"
        case Sold(seat, attribute, sold, price):
            return f"💴 {names[seat]} sold the {drinks(sold)} as {spoken(attribute)}, for {yen(price * len(sold))}."
        case BoughtCrate(seat):
            return f"📦 {names[seat]} bought a crate for {yen(CRATE_PRICE)}."
        case Passed(seat):
            return f"▫️ {names[seat]} passed."
        case Ended(how):
            return f"🏁 {_ENDINGS[how]}, so the game is over."
    raise AssertionError(event)


def prompt(view: State, _names: Names) -> str:
    last_call = " Everybody else has passed, so a pass ends the game." * (view.passes == len(view.players) - 1)
    return f"your move. You have {yen(view.player.yen)}, and your score so far is {score(view.player):,}.{last_call}"


def describe(view: State, names: Names) -> list[str]:
    players = list(zip(names, view.players, strict=True))
    return [
        *(f"{name}: {yen(p.yen)}, score {score(p):,}, on the {SITE_NAMES[p.at]} site." for name, p in players),
        *(f"{name}, crate {n}: {drinks(c)}." for name, p in players for n, c in enumerate(p.crates, start=1)),
        f"Sites: {'; '.join(f'{SITE_NAMES[site]}, {drinks(view.sites[site])}' for site in SITES)}.",
        f"Prices: {', '.join(f'{spoken(name)} {yen(view.prices[name])}' for name in ATTRIBUTES)}.",
        f"Stuck: {drinks(view.stuck)}. Spare crates: {view.spare_crates}.",
    ]


def final_score(view: State, seat: int) -> str:
    player = view.players[seat]
    sets = [
        f"{yen(payout(crate))} for {best_set(crate)[1]} × {spoken(best_set(crate)[0])}"
        for crate in player.crates
        if crate
    ]
    how = " + ".join([f"{yen(player.yen)} cash", *sets]) if sets else "all cash"
    return f"{yen(score(player))} ({how})"
