"""The private Manage panel: building, selling, pawning, buying back, and raising a debt."""

from collections.abc import Callable, Iterator

from discord import ButtonStyle
from msgspec.structs import replace

from cogs.custom_ids import action, number, read_json, written
from cogs.place import Deed, Place, panel
from cogs.screens import CONTENT_LIMIT, Button, Choice, Row, Screen, clipped, menus
from engines.arcade import bankruptcy, plans, rules
from engines.arcade.board import EMPORIUM, MACHINES, SET_OF, VIDEO_SETS, pounds
from engines.arcade.building import why_not_build
from engines.arcade.moves import Bankrupt, Build, EstateMove, Pawn, Redeem, Resign, Sell, SellSet, Wait
from engines.arcade.pawning import buy_back_price
from engines.arcade.play import Play
from engines.arcade.state import State
from engines.game import Refused
from engines.names import listed
from render.arcade.text import estate
from render.arcade.wording import MARKS, buildings

_WHOLE_SET = "set"


def manage_panel(place: Place[State], section: str = "") -> Screen:
    view, seat = place.view, place.seat
    offered = {name: choices for name, (_, find) in _SECTIONS.items() if (choices := list(find(view, seat)))}
    section = section if section in offered else next(iter(offered), "")
    lines = [
        f"**You have {pounds(view.players[seat].cash)}.**",
        *(estate(view, seat) or ["You own no machines yet."]),
    ]
    rows: list[Row] = []
    if section:
        rows += menus(f"{_SECTIONS[section][0]}…", place.deed("manage", section), offered[section])
    others = [Button(_SECTIONS[name][0], panel("manage", name)) for name in offered if name != section]
    rows.append([*others, Button("Resign…", panel("resign"))])
    if view.debt and view.debt.debtor == seat:
        advice, button = _debt(place, view.debt.amount)
        lines.insert(1, advice)
        rows.insert(0, [button])
    elif view.auction and seat in view.auction.bidders:
        rows.append([Button("Back to the bid", panel("bid"), ButtonStyle.primary, "🔨")])
    return Screen(clipped("\n".join(lines), CONTENT_LIMIT), rows)


def manage(place: Place[State], section: str, chosen: str) -> Deed:
    """`chosen` is a written move, or a set's square and the level to build it up to."""
    match chosen.split():
        case [kind, square, level] if kind == _WHOLE_SET and number(square) in MACHINES:
            deed = build_up(place, number(square), number(level))
        case _:
            deed = Deed([read_json(chosen, EstateMove)])
    had_debt = place.view.debt is not None
    return replace(deed, then=lambda after: None if had_debt and not after.view.debt else manage_panel(after, section))


def build_up(place: Place[State], square: int, level: int) -> Deed:
    """Every machine of the set, evenly, or nothing."""
    if isinstance(builds := plans.build_up(place.view, place.seat, square, level), str):
        raise Refused(builds)
    return Deed(builds)


def raise_debt(place: Place[State]) -> Deed:
    debt = place.view.debt
    if not debt or debt.debtor != place.seat:
        raise Refused("You owe nothing now.")
    return Deed(plans.raising(place.view, place.seat, debt.amount))


def bankrupt_panel(place: Place[State]) -> Screen:
    if reason := bankruptcy.why_not_bankrupt(place.view, place.seat):
        raise Refused(reason)
    return _confirm(place, "Go bankrupt", Bankrupt())


def resign_panel(place: Place[State]) -> Screen:
    return _confirm(place, "Resign", Resign())


def wait_panel(place: Place[State], square: int) -> Screen:
    """What `/arcade build` offers in a shortage."""
    wait = place.button(f"Wait to build on {MACHINES[square].name}", Wait(square), ButtonStyle.primary, "⏳")
    return Screen(f"{why_not_build(place.view, place.seat, square)} It is paid for when it comes.", [[wait]])


def _confirm(place: Place[State], label: str, move: Bankrupt | Resign) -> Screen:
    debt = place.view.debt
    heir = debt.creditor if debt and debt.debtor == place.seat else None
    creditor = "the Bank" if heir is None else place.names[heir]
    text = f"{label}? All that you own goes to {creditor}, and you are out for good."
    return Screen(text, [[place.button(label, move, ButtonStyle.danger), Button("Not yet", action("close"))]])


def _debt(place: Place[State], owed: int) -> tuple[str, Button]:
    view, seat = place.view, place.seat
    if not bankruptcy.why_not_bankrupt(view, seat):
        advice = f"⚠️ You owe {pounds(owed)}, more than selling and pawning can raise. Only a trade can save you."
        return advice, Button("Go bankrupt…", panel("bankrupt"), ButtonStyle.danger)
    play, steps = Play(view), plans.raising(view, seat, owed)
    for step in steps:
        rules.manage(play, seat, step)
    raised = pounds(play.state.players[seat].cash - view.players[seat].cash)
    pawned = [MACHINES[step.square].name for step in steps if isinstance(step, Pawn)]
    sold = list(dict.fromkeys(MACHINES[step.square].set for step in steps if not isinstance(step, Pawn)))
    how = [
        *([f"pawn {listed(pawned)}"] if pawned else []),
        *([f"sell buildings on {listed(sold)}"] if sold else []),
    ]
    advice = f"⚠️ You owe {pounds(owed)}. For {raised} at the least cost in credits: {'; '.join(how)}."
    return advice, Button(f"Raise {raised} that way", place.deed("raise"), ButtonStyle.success)


def _choice(move: EstateMove, label: str, detail: str) -> Choice:
    return Choice(label, written(move), detail, MARKS[MACHINES[move.square].set])


def _builds(view: State, seat: int) -> Iterator[Choice]:
    for squares in VIDEO_SETS:
        machine = MACHINES[squares[0]]
        for level in range(1, EMPORIUM + 1):
            if not isinstance(builds := plans.build_up(view, seat, squares[0], level), str) and len(builds) > 1:
                label = f"All of {machine.set} to {buildings(level)} · {pounds(len(builds) * machine.build)}"
                detail = f"Credits: {', '.join(pounds(MACHINES[square].credits[level]) for square in squares)}"
                yield Choice(label, f"{_WHOLE_SET} {squares[0]} {level}", detail, MARKS[machine.set])
    for kind, wording in ((Build, "{}: {} · {}"), (Wait, "Wait for {}: {} · {}")):
        for square in rules.squares_for(kind, view, seat):
            machine, level = MACHINES[square], view.machines[square].arcades + 1
            label = wording.format(machine.name, buildings(level), pounds(machine.build))
            yield _choice(kind(square), label, f"Credits: {pounds(machine.credits[level])}")


def _pawns(view: State, seat: int) -> Iterator[Choice]:
    for machine in map(MACHINES.__getitem__, rules.squares_for(Pawn, view, seat)):
        yield _choice(
            Pawn(machine.index),
            f"{machine.name} · +{pounds(machine.pawn)}",
            "It charges nothing while pawned",
        )


def _sales(view: State, seat: int) -> Iterator[Choice]:
    for machine in map(MACHINES.__getitem__, rules.squares_for(Sell, view, seat)):
        left = buildings(view.machines[machine.index].arcades - 1)
        yield _choice(Sell(machine.index), f"{machine.name} · +{pounds(machine.build // 2)}", f"Leaves {left}")
    for squares in dict.fromkeys(SET_OF[square] for square in rules.squares_for(SellSet, view, seat)):
        mine = [square for square in squares if square in view.owned_by(seat)]
        machine, steps = MACHINES[mine[0]], sum(view.machines[square].arcades for square in mine)
        label = f"All of {machine.set} · +{pounds(steps * machine.build // 2)}"
        yield _choice(SellSet(mine[0]), label, "Sells every building of the set")


def _buy_backs(view: State, seat: int) -> Iterator[Choice]:
    for square in rules.squares_for(Redeem, view, seat):
        detail = "Dearer once you next roll" if view.machines[square].rises else ""
        yield _choice(Redeem(square), f"{MACHINES[square].name} · {pounds(buy_back_price(view, square))}", detail)


_SECTIONS: dict[str, tuple[str, Callable[[State, int], Iterator[Choice]]]] = {
    "build": ("Build", _builds),
    "redeem": ("Buy back", _buy_backs),
    "pawn": ("Pawn", _pawns),
    "sell": ("Sell buildings", _sales),
}
