"""The private Manage panel: building, selling, pawning and buying back."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from cogs.arcade import debts
from cogs.arcade.controls import BidPanel, BuildUp, Manage, ManagePanel, ResignPanel, Section, SetLevel
from cogs.kit.markup import clipped
from cogs.kit.place import Batch, Intent, Place
from cogs.kit.screens import CONTENT_LIMIT, Button, ButtonStyle, Choice, Row, Screen, menus
from engines.arcade import rules, shortcuts
from engines.arcade.board import EMPORIUM, MACHINES, SET_OF, VIDEO_SETS
from engines.arcade.building import why_not_build
from engines.arcade.moves import Build, EstateMove, Pawn, Redeem, Sell, SellSet, WaitToBuild
from engines.arcade.pawning import buy_back_price
from engines.arcade.shortage import why_not_wait
from engines.arcade.state import State
from engines.refusals import Refused
from engines.text import Phrase, _, commas, sentences
from render.arcade.position import estate
from render.arcade.wording import MARKS, buildings, pounds, set_name, square_name


def manage_panel(place: Place[State], opened: ManagePanel) -> Screen:
    view, seat = place.view, place.seat
    offered = {section: choices for section, (_label, find) in _SECTIONS.items() if (choices := list(find(place)))}
    shown = opened.section if opened.section in offered else next(iter(offered), None)
    lines = [
        _("**You have £{cash}.**", cash=view.players[seat].cash),
        *(estate(view, seat) or [_("You own no machines yet.")]),
    ]
    rows: list[Row] = [*menus(f"{_heading(shown)}…", offered[shown])] if shown else []
    others = [Button(_heading(section), ManagePanel(section)) for section in offered if section != shown]
    rows.append([*others, Button(_("Resign…"), ResignPanel())])
    if view.debt and view.debt.debtor == seat:
        advice, button = debts.advice(place, view.debt.amount)
        lines.insert(1, advice)
        rows.insert(0, [button])
    elif view.auction and seat in view.auction.bidders:
        rows.append([Button(_("Back to the bid"), BidPanel(), ButtonStyle.PRIMARY, "🔨")])
    return Screen(clipped("\n".join(lines), CONTENT_LIMIT), rows)


def manage(place: Place[State], chosen: Manage | BuildUp) -> Batch[State]:
    """The panel stays open, unless a debt has now been raised."""

    def reopened(after: Place[State]) -> Screen | None:
        return None if place.view.debt and not after.view.debt else manage_panel(after, ManagePanel(chosen.section))

    if isinstance(chosen, Manage):
        return Batch([chosen.move], reopened)
    return Batch(shortcuts.build_up(place.view, place.seat, chosen.goal.square, chosen.goal.level), reopened)


def build(place: Place[State], square: int, level: int | None) -> Intent[State]:
    """`/arcade build`, which offers to wait in a shortage."""
    view, seat = place.view, place.seat
    if why_not_wait(view, seat, square):
        return Batch(shortcuts.build_up(view, seat, square, level)) if level else Build(square)
    label = _("Wait to build on {machine}", machine=square_name(square))
    text = sentences(why_not_build(view, seat, square), _("It is paid for when it comes."))
    return Screen(text, [[place.button(label, WaitToBuild(square), ButtonStyle.PRIMARY, "⏳")]])


def _heading(section: Section) -> str:
    return _SECTIONS[section][0]()


def _choice(place: Place[State], section: Section, move: EstateMove, label: str, detail: str) -> Choice:
    return Choice(label, Manage(place.seat, place.decision, section, move), detail, MARKS[MACHINES[move.square].set])


def _builds(place: Place[State]) -> Iterator[Choice]:
    for squares in VIDEO_SETS:
        for level in range(1, EMPORIUM + 1):
            with suppress(Refused):
                if (count := len(shortcuts.build_up(place.view, place.seat, squares[0], level))) > 1:
                    yield _whole_set(place, SetLevel(squares[0], level), count)
    for kind, wording in (
        (Build, Phrase("{machine}: {buildings} · £{cost}")),
        (WaitToBuild, Phrase("Wait for {machine}: {buildings} · £{cost}")),
    ):
        for square in rules.squares_for(kind, place.view, place.seat):
            machine, level = MACHINES[square], place.view.machines[square].arcades + 1
            label = wording(machine=square_name(square), buildings=buildings(level), cost=machine.build)
            yield _choice(
                place, "build", kind(square), label, _("Credits: {sums}", sums=pounds(machine.credits[level]))
            )


def _whole_set(place: Place[State], goal: SetLevel, count: int) -> Choice:
    machine = MACHINES[goal.square]
    sums = commas(pounds(MACHINES[square].credits[goal.level]) for square in SET_OF[goal.square])
    return Choice(
        _(
            "All of {set} to {buildings} · £{cost}",
            set=set_name(goal.square),
            buildings=buildings(goal.level),
            cost=count * machine.build,
        ),
        BuildUp(place.seat, place.decision, "build", goal),
        _("Credits: {sums}", sums=sums),
        MARKS[machine.set],
    )


def _pawns(place: Place[State]) -> Iterator[Choice]:
    for square in rules.squares_for(Pawn, place.view, place.seat):
        label = f"{square_name(square)} · +{pounds(MACHINES[square].pawn)}"
        yield _choice(place, "pawn", Pawn(square), label, _("It charges nothing while pawned"))


def _sales(place: Place[State]) -> Iterator[Choice]:
    view, seat = place.view, place.seat
    for square in rules.squares_for(Sell, view, seat):
        label = f"{square_name(square)} · +{pounds(MACHINES[square].sale_price())}"
        left = _("Leaves {buildings}", buildings=buildings(view.machines[square].arcades - 1))
        yield _choice(place, "sell", Sell(square), label, left)
    one_of_each_set = {SET_OF[square]: square for square in reversed(rules.squares_for(SellSet, view, seat))}
    for sale in map(SellSet, sorted(one_of_each_set.values())):
        label = _("All of {set} · +£{amount}", set=set_name(sale.square), amount=shortcuts.proceeds(view, seat, [sale]))
        yield _choice(place, "sell", sale, label, _("Sells every building of the set"))


def _buy_backs(place: Place[State]) -> Iterator[Choice]:
    for square in rules.squares_for(Redeem, place.view, place.seat):
        label = f"{square_name(square)} · {pounds(buy_back_price(place.view, square))}"
        detail = _("Dearer once you next roll") if place.view.machines[square].rises else ""
        yield _choice(place, "redeem", Redeem(square), label, detail)


_SECTIONS: dict[Section, tuple[Phrase, Callable[[Place[State]], Iterator[Choice]]]] = {
    "build": (Phrase("Build"), _builds),
    "redeem": (Phrase("Buy back"), _buy_backs),
    "pawn": (Phrase("Pawn"), _pawns),
    "sell": (Phrase("Sell buildings"), _sales),
}
