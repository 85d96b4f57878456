"""The position, and the decision at hand, as text."""

from engines.arcade.board import MACHINES, SETS
from engines.arcade.credits import is_waived, raisable, worth
from engines.arcade.hospital import LAST_TRY
from engines.arcade.movement import PAY_OR_DRAW
from engines.arcade.routine import reason_to_stay
from engines.arcade.shortcuts import within_reach
from engines.arcade.state import State
from engines.text import Phrase, _, commas, labelled, listed, ngettext, pgettext, sentences, translated
from render.arcade.earnings import about_machine, credits_of
from render.arcade.icons import pictured
from render.arcade.wording import MARKS, buildings, club_name, goods, house_rules, lot_name, one_stop, square_name
from render.look import Names

_BEFORE_ENDING = {
    "build": Phrase("{players}, you can build, under Manage, before you end your turn."),
    "offer": Phrase("{players}, you have a new offer. Look at it, then end your turn."),
    "buy_back": Phrase("{players}, buying back is cheaper before your next roll. End your turn when ready."),
    None: Phrase("{players}, end your turn."),
}


def ask(view: State, names: Names, players: str) -> str:
    if sale := view.auction:
        return one_stop(_bidding(view, sale.lot, names, players))
    if debt := view.debt:
        cash = view.players[debt.debtor].cash
        return sentences(
            _("{players}, you owe £{owed} and have £{cash}.", players=players, owed=debt.amount, cash=cash),
            _("Selling and pawning cannot cover it: trade, or go bankrupt.")
            if raisable(view, debt.debtor) < debt.amount
            else _("Raise the rest by pawning machines or selling buildings."),
        )
    if view.step == "buy":
        return sentences(_buying(view, players), about_machine(view, view.players[view.turn].at, names, view.turn))
    return sentences(
        _decision(view, players),
        _("You have £{cash}.", cash=view.players[view.turn].cash),
        _("This is the last round.") if view.round == view.rounds and view.step == "roll" else None,
    )


def _bidding(view: State, lot: int | str, names: Names, players: str) -> str:
    if not isinstance(lot, int):
        return _("{players}, you have yet to bid for {lot}.", players=players, lot=lot_name(lot))
    return sentences(
        _("{players}, you have yet to bid for {lot}.", players=players, lot=pictured(lot)),
        _("It lists at £{price}.", price=MACHINES[lot].price),
        about_machine(view, lot, names),
    )


def _buying(view: State, players: str) -> str:
    player, has_auctions = view.players[view.turn], view.house.auctions
    price = MACHINES[player.at].price
    if player.cash >= price:
        either = Phrase("{players}, buy {machine} for £{price}, or auction it? You have £{cash}.")
        other = Phrase("{players}, buy {machine} for £{price}, or leave it? You have £{cash}.")
    elif within_reach(view, view.turn):
        either = Phrase("{players}, {machine} costs £{price} and you have £{cash}. Raise £{short}, or auction it?")
        other = Phrase("{players}, {machine} costs £{price} and you have £{cash}. Raise £{short}, or leave it?")
    else:
        either = Phrase("{players}, you have £{cash} and cannot raise £{price} for {machine}. Auction it; you may bid.")
        other = Phrase("{players}, you have £{cash} and cannot raise £{price} for {machine}. Trade, or leave it.")
    machine, short = pictured(player.at), price - player.cash
    told = either if has_auctions else other
    return one_stop(told(players=players, machine=machine, price=price, cash=player.cash, short=short))


def _decision(view: State, players: str) -> str:
    player = view.players[view.turn]
    if view.step == "choose":
        return _(
            "{players}, pay £{amount}, or draw from the {club}?",
            players=players,
            amount=PAY_OR_DRAW.amount,
            club=club_name(PAY_OR_DRAW.draw),
        )
    if view.step == "end":
        return _BEFORE_ENDING[reason_to_stay(view, view.turn)](players=players)
    if player.hospital:
        return _in_hospital(view, players)
    return (
        _("{players}, a double: roll again.", players=players)
        if view.doubles
        else _("{players}, your turn to roll.", players=players)
    )


def _in_hospital(view: State, players: str) -> str:
    if within_reach(view, view.turn):
        choice = Phrase(
            "{players}, you are in Hospital. Roll for a double (try {this} of {last}), or raise the £{fine} fine."
        )
    elif view.players[view.turn].cash < view.house.fine:
        choice = Phrase(
            "{players}, you are in Hospital, and cannot raise £{fine}. Roll for a double (try {this} of {last})."
        )
    elif view.house.fine:
        choice = Phrase("{players}, you are in Hospital. Roll for a double (try {this} of {last}), or pay £{fine}.")
    else:
        choice = Phrase("{players}, you are in Hospital. Roll for a double (try {this} of {last}), or leave for free.")
    has_useful_pass = view.house.fine and view.players[view.turn].passes
    earns_nothing = not view.house.hospital_credits and view.owned_by(view.turn)
    return sentences(
        choice(players=players, this=view.players[view.turn].hospital, last=LAST_TRY, fine=view.house.fine),
        _("Your discharge pass lets you leave without paying.") if has_useful_pass else None,
        _("Your machines earn nothing until you leave.") if earns_nothing else None,
    )


def machine_state(view: State, square: int) -> str:
    holding, name = view.machines[square], square_name(square)
    if holding.pawned:
        return _("{machine} (pawned)", machine=name)
    return f"{name} ({buildings(holding.arcades)})" if holding.arcades else name


def _with_credits(view: State, square: int) -> str:
    holding, name, due = view.machines[square], square_name(square), credits_of(view, square)
    if holding.pawned:
        return machine_state(view, square)
    due = _("free for now") if is_waived(view, holding.owner) else due
    return f"{name} ({commas([*[buildings(holding.arcades)] * bool(holding.arcades), due])})"


def estate(view: State, seat: int) -> list[str]:
    """A line for each set in which the seat owns anything, with what each machine charges."""
    mine = view.owned_by(seat)
    return [
        labelled(
            f"{MARKS[name]} {translated(name)} {len(held)}/{len(squares)}", commas(_with_credits(view, s) for s in held)
        )
        for name, squares in SETS.items()
        if (held := [square for square in squares if square in mine])
    ]


def describe(view: State, names: Names) -> list[str]:
    lines = [
        *(standing(view, seat, name) for seat, name in enumerate(names)),
        _("Round {round} of {rounds}.", round=view.round, rounds=view.rounds)
        if view.rounds
        else _("Round {round}.", round=view.round),
        *[_pot(view.pot)] * view.house.jackpot,
        *(
            _("{name} owns {machines}.", name=name, machines=commas(_with_credits(view, square) for square in owned))
            for seat, name in enumerate(names)
            if (owned := view.owned_by(seat))
        ),
        _bank(view),
        *(
            _("{name} waits to build on {machine}.", name=names[w.seat], machine=square_name(w.square))
            for w in view.waiters
        ),
        *(
            _(
                "{offerer} offers {other} {give} for {take}.",
                offerer=names[made.offerer],
                other=names[made.to],
                give=goods(made.give),
                take=goods(made.take),
            )
            for made in view.offers
        ),
        *house_rules(view.house),
    ]
    return list(map(one_stop, lines))


def standing(view: State, seat: int, name: str) -> str:
    player = view.players[seat]
    if player.out:
        return _("{name}: out.", name=name)
    facts = [
        _("£{cash} cash", cash=player.cash),
        _("worth £{worth}", worth=worth(view, seat)),
        _("in Hospital") if player.hospital else _("on {square}", square=square_name(player.at)),
        *[ngettext("{n} pass", "{n} passes", len(player.passes))] * bool(player.passes),
    ]
    return one_stop(_("{name}: {facts}.", name=name, facts=commas(facts)))


def _pot(pot: int) -> str:
    return _("The pot holds £{pot}.", pot=pot) if pot else _("The pot is empty.")


def _bank(view: State) -> str:
    stock = [
        ngettext("{n} arcade", "{n} arcades", view.in_bank("arcade")),
        ngettext("{n} emporium", "{n} emporiums", view.in_bank("emporium")),
    ]
    unowned = commas(square_name(square) for square in MACHINES if square not in view.machines)
    return sentences(
        _("The Bank has {buildings}.", buildings=listed(stock)) if view.house.shortages else None,
        _("Unowned: {machines}.", machines=unowned) if unowned else _("Unowned: none."),
    )


def score(view: State, seat: int) -> str:
    player = view.players[seat]
    if player.out:
        return pgettext("of the game", "out")
    return _("worth £{worth}, of which £{cash} in cash", worth=worth(view, seat), cash=player.cash)
