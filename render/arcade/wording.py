"""The rules, the clubs' cards and the machines' terms, in our own words."""

from engines.arcade.board import CARDS, EMPORIUM, MACHINES, SQUARES, Card, pounds
from engines.arcade.state import Goods, Options
from engines.names import listed
from render.words import counted, with_article

PITCH = "Buy arcade machines, trade for whole sets, build on them, and put your rivals out of business."
CREDIT = "The Video Game Arcade Trading Game is an uncredited author's re-theme of Monopoly."

RULES = (
    (
        "The aim",
        "Everyone starts with £1,500. In the full game the last owner in business wins. In the short game the "
        "richest after the last round does, counting cash, machines and buildings at cost.",
    ),
    (
        "Your turn",
        "Roll and move. Reaching or passing Insert Coins pays £200. A double means another throw, but a third in "
        "a row means Hospital. A club's square deals you a card; the Football Field does nothing.",
    ),
    (
        "Machines",
        "Land on an unowned one and you may buy it. If you don't, everybody names a secret maximum, and the "
        "highest pays £1 more than the runner-up. Land on a rival's and you pay its credits, which double for a "
        "full set. Pinball tables and amusements charge more, the more of them one owner has.",
    ),
    (
        "Building",
        "With a full set and none of it pawned, build arcades on it evenly, on anyone's turn. After four on each "
        "machine come emporiums. There are 32 arcades and 12 emporiums; when they run out you can join a "
        "waiting list, and several who wait bid for the next. Buildings sell back, evenly, for half.",
    ),
    (
        "Pawning and trading",
        "A machine whose set has no buildings can be pawned for half its price, and then charges nothing until "
        "you buy it back with 10% interest. Trade such machines, passes and cash at any time, but never cash "
        "alone. A pawned machine that you get by trade costs 20% once you have next rolled.",
    ),
    (
        "Hospital",
        "Before you roll, leave for £50 or with a discharge pass; or leave by rolling a double. After a third "
        "miss you pay the £50 and move. Your machines keep earning meanwhile.",
    ),
    (
        "Debts",
        "If your cash falls short, the game waits while you sell, pawn or trade. If even that cannot cover it "
        "you are bankrupt: your creditor gets all that you have, or the Bank auctions your machines.",
    ),
)

CLUBS = {"pinball": "Pinball Owners Club", "collectors": "Arcade Collectors Club"}
MARKS = {
    "Taito": "🟫", "Konami": "💠", "Capcom": "🌸", "Sega": "🟧", "Namco": "🟥",
    "Atari": "🟨", "Williams": "🟩", "Nintendo": "🟦", "Pinball": "⚪", "Amusements": "🟪",
}  # fmt: skip

_NEWS = {
    "p_advance_0": "You are out of change.",
    "p_advance_11": "A dogfight tournament needs one more pilot.",
    "p_advance_15": "A table is said to be playing by itself.",
    "p_advance_24": "Somebody is closing in on a perfect score.",
    "p_advance_39": "A film crew wants to see the barrels.",
    "p_back_3": "Tilt! You shoved too hard.",
    "p_hospital": "Your brothers threw you in the air, then went in for tea.",
    "p_pass": "The ward sister plays in your league.",
    "p_repairs_25": "Every flipper needs new rubbers.",
    "p_repairs_40": "The electrician does not like your wiring.",
    "p_pay_15": "A ball went through the glass.",
    "p_pay_20": "Club subscriptions are due.",
    "p_pay_150": "You dropped a table down the stairs.",
    "p_collect_50": "You find the key to an old coin box.",
    "p_collect_100": "Multiball! You win the club championship.",
    "p_collect_150": "Your restored table sells abroad.",
    "c_advance_0": "Continue? Ten, nine, eight…",
    "c_back_to_1": "You feel like playing the one that started it all.",
    "c_hospital": "Your brothers put you in goal.",
    "c_pass": "The plaster can come off early.",
    "c_pay_50": "A monitor has burnt in.",
    "c_pay_50b": "You hire a van for a cabinet that will not fit in it.",
    "c_pay_100": "The rare circuit board was a bootleg.",
    "c_collect_10": "There were coins under the carpet.",
    "c_collect_20": "You mend a neighbour's joystick.",
    "c_collect_25": "A magazine prints your high score.",
    "c_collect_50": "A box of spare buttons finds a buyer.",
    "c_collect_100": "A museum borrows your best cabinet.",
    "c_collect_100b": "Your side art wins best in show.",
    "c_collect_200": "You find a prototype in a barn.",
    "c_collect_from_each_10": "You host the club's games night.",
    "c_pay_or_draw_10": "You are caught with a coin on a string.",
}


def options(chosen: Options) -> tuple[str, str]:
    goal = (
        f"The richest after {counted(chosen.rounds, 'round')} wins"
        if chosen.rounds
        else "The last owner in business wins"
    )
    deal = f"; each player starts by buying {counted(chosen.deal, 'dealt machine')}" if chosen.deal else ""
    return "Short game" if chosen.rounds else "Full game", f"{goal}{deal}."


def card_text(card_id: str) -> str:
    return f"{_NEWS[card_id]} {_instruction(CARDS[card_id])}"


def _instruction(card: Card) -> str:
    amount = pounds(card.amount)
    return {
        "advance": f"Go on to {SQUARES[card.to].name}.",
        "back": f"Go back {card.steps} squares.",
        "back_to": f"Go back to {SQUARES[card.to].name}.",
        "go_to_hospital": "Off to Hospital, with no salary.",
        "discharge_pass": "Keep this discharge pass.",
        "repairs": f"Pay {pounds(card.arcade)} an arcade and {pounds(card.emporium)} an emporium.",
        "pay": f"Pay {amount}.",
        "collect": f"Collect {amount}.",
        "collect_from_each": f"Collect {amount} from each rival.",
        "pay_or_draw": f"Pay {amount}, or draw from the {CLUBS[card.draw]}.",
    }[card.effect]


def lot_name(lot: int | str) -> str:
    return MACHINES[lot].name if isinstance(lot, int) else with_article(lot)


def buildings(level: int) -> str:
    return "an emporium" if level == EMPORIUM else counted(level, "arcade") if level else "no arcade"


def goods(what: Goods) -> str:
    parts = [MACHINES[square].name for square in what.squares]
    parts += [counted(what.passes, "discharge pass", "discharge passes")] * bool(what.passes)
    parts += [pounds(what.cash)] * bool(what.cash)
    return listed(parts or ["nothing"])


def terms(square: int) -> list[tuple[str, str]]:
    """The lines of a machine's papers."""
    machine = MACHINES[square]
    if machine.kind == "video":
        charges = [
            ("Credits", pounds(machine.credits[0])),
            ("With the full set", pounds(2 * machine.credits[0])),
        ]
        charges += [(f"With {buildings(n)}", pounds(machine.credits[n])) for n in range(1, EMPORIUM + 1)]
        charges.append(("Each building costs", pounds(machine.build)))
    else:
        charge = (lambda times: f"{times} × the throw") if machine.kind == "amusement" else pounds
        charges = [(f"Credits with {n} owned", charge(due)) for n, due in enumerate(machine.credits, start=1)]
    return [("Price", pounds(machine.price)), *charges, ("Pawn value", pounds(machine.pawn))]
