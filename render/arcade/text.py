"""The position, and the decision at hand, as text."""

from engines.arcade.board import FINE, MACHINES, SET_OF, SETS, SQUARES, pounds
from engines.arcade.credits import raisable, worth
from engines.arcade.hospital import LAST_TRY
from engines.arcade.movement import PAY_OR_DRAW
from engines.arcade.routine import reason_to_stay
from engines.arcade.state import State
from engines.names import listed
from render.arcade.wording import CLUBS, MARKS, buildings, goods, lot_name
from render.look import Names
from render.words import counted

_BEFORE_ENDING = {
    "build": "you can build before you end your turn.",
    "offer": "you have a new offer. Look at it, then end your turn.",
    "buy_back": "buying back is cheaper before your next roll. End your turn when ready.",
    None: "end your turn.",
}


def prompt(view: State, names: Names) -> str:
    if sale := view.auction:
        about = f" {about_machine(view, sale.lot, names)}" if isinstance(sale.lot, int) else ""
        return f"you have yet to bid for {lot_name(sale.lot)}.{about}"
    if debt := view.debt:
        short = raisable(view, debt.debtor) < debt.amount
        advice = "Selling and pawning cannot cover it: trade, or go bankrupt." if short else "Raise the rest."
        return f"you owe {pounds(debt.amount)} and have {pounds(view.players[debt.debtor].cash)}. {advice}"
    player = view.players[view.turn]
    return f"{_decision(view, names)} You have {pounds(player.cash)}."


def _decision(view: State, names: Names) -> str:
    player = view.players[view.turn]
    if view.step == "buy":
        return f"buy {MACHINES[player.at].name}, or auction it? {about_machine(view, player.at, names)}"
    if view.step == "choose":
        return f"pay {pounds(PAY_OR_DRAW.amount)}, or draw from the {CLUBS[PAY_OR_DRAW.draw]}?"
    if view.step == "end":
        return _BEFORE_ENDING[reason_to_stay(view, view.turn)]
    if player.hospital:
        return f"you are in Hospital. Roll for a double (try {player.hospital} of {LAST_TRY}), or pay {pounds(FINE)}."
    return "a double: roll again." if view.doubles else "your turn to roll."


def about_machine(view: State, square: int, names: Names) -> str:
    """Its price and its set, with who holds the rest."""
    machine = MACHINES[square]
    rest = (
        f"{MACHINES[other].name} ({names[view.machines[other].owner] if other in view.machines else 'unowned'})"
        for other in SET_OF[square]
        if other != square
    )
    return f"It lists at {pounds(machine.price)}. The rest of {MARKS[machine.set]} {machine.set}: {listed(rest)}."


def machine_state(view: State, square: int) -> str:
    holding = view.machines[square]
    note = " (pawned)" if holding.pawned else f" ({buildings(holding.arcades)})" if holding.arcades else ""
    return MACHINES[square].name + note


def estate(view: State, seat: int) -> list[str]:
    """A line for each set in which the seat owns anything."""
    mine = view.owned_by(seat)
    return [
        f"{MARKS[name]} {name} {len(held)}/{len(squares)}: {', '.join(machine_state(view, s) for s in held)}"
        for name, squares in SETS.items()
        if (held := [square for square in squares if square in mine])
    ]


def describe(view: State, names: Names) -> list[str]:
    unowned = [machine.name for square, machine in MACHINES.items() if square not in view.machines]
    stock = f"{counted(view.in_bank('arcade'), 'arcade')} and {counted(view.in_bank('emporium'), 'emporium')}"
    return [
        *(f"{name}: {_standing(view, seat)}." for seat, name in enumerate(names)),
        f"Round {view.round}{f' of {view.rounds}' if view.rounds else ''}.",
        *(
            f"{name} owns {', '.join(machine_state(view, square) for square in owned)}."
            for seat, name in enumerate(names)
            if (owned := view.owned_by(seat))
        ),
        f"The Bank has {stock}. Unowned: {', '.join(unowned) or 'none'}.",
        *(f"{names[w.seat]} waits to build on {MACHINES[w.square].name}." for w in view.waiters),
        *(f"{names[o.offerer]} offers {names[o.to]} {goods(o.give)} for {goods(o.take)}." for o in view.offers),
    ]


def _standing(view: State, seat: int) -> str:
    player = view.players[seat]
    if player.out:
        return "out"
    where = "in Hospital" if player.hospital else f"on {SQUARES[player.at].name}"
    passes = f", {counted(len(player.passes), 'pass', 'passes')}" if player.passes else ""
    return f"{pounds(player.cash)} cash, worth {pounds(worth(view, seat))}, {where}{passes}"


def score(view: State, seat: int) -> str:
    player = view.players[seat]
    return "out" if player.out else f"worth {pounds(worth(view, seat))}, of which {pounds(player.cash)} in cash"
