"""The private Trade panel: a partner, and what goes each way."""

from cogs.arcade import typed
from cogs.arcade.controls import DraftPanel, PickCash, PickMachines, ReviewPanel, Side, TradePanel, TypeCash
from cogs.arcade.drafts import Draft
from cogs.kit.forms import Field, Form
from cogs.kit.place import Place
from cogs.kit.screens import MENU_LIMIT, Button, ButtonStyle, Choice, Menu, Row, Screen
from engines.arcade.board import MACHINES, SQUARES
from engines.arcade.moves import Offer
from engines.arcade.state import State
from engines.arcade.trading import tradable
from engines.refusals import Illegal
from engines.structs import replace
from engines.text import N_, _, commas, ngettext
from render.arcade.position import machine_state
from render.arcade.wording import MARKS, goods, pounds, set_name, square_name

FORM = Form(
    "arcade_cash",
    N_("Cash in this trade"),
    [Field(N_("You pay"), N_("£150"), required=False), Field(N_("They pay"), N_("£0"), required=False)],
)
_SUMS = (10, 25, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 1500)
_UPPER_HALF = 20
"""An owner of more machines than a menu holds gets two menus, split at this square."""


def trade_panel(place: Place[State], chosen: TradePanel) -> Screen:
    view = place.view
    others = [seat for seat in sorted(view.in_turn_order()) if seat != place.seat]
    if chosen.partner is not None or len(others) == 1:
        return _draft_screen(place, Draft(others[0] if chosen.partner is None else chosen.partner))
    choices = [
        Choice(
            place.labels[seat],
            TradePanel(seat),
            commas([pounds(view.players[seat].cash), *map(square_name, view.owned_by(seat))]),
        )
        for seat in others
    ]
    return Screen(_("🤝 Trade with whom?"), [Menu(_("Choose a partner…"), choices)])


def draft_panel(place: Place[State], change: DraftPanel | PickMachines | PickCash | TypeCash) -> Screen:
    """The draft, after a change to one part of it."""
    draft = change.draft
    match change:
        case PickMachines(side="give"):
            draft = replace(draft, give=_after_picking(draft.give, change))
        case PickMachines():
            draft = replace(draft, take=_after_picking(draft.take, change))
        case PickCash(net=net):
            draft = replace(draft, cash=net)
        case TypeCash(mine=mine, theirs=theirs):
            draft = replace(draft, cash=typed.amount(mine or "0") - typed.amount(theirs or "0"))
    return _draft_screen(place, draft)


def both_sides(terms: Offer) -> str:
    give, take = _("**You give:** {goods}", goods=goods(terms.give)), _("**You get:** {goods}", goods=goods(terms.take))
    return f"{give}\n{take}"


def _after_picking(squares: frozenset[int], picked: PickMachines) -> frozenset[int]:
    return frozenset({*picked.squares, *(square for square in squares if not picked.low <= square < picked.high)})


def _draft_screen(place: Place[State], draft: Draft) -> Screen:
    view = place.view
    if draft.to == place.seat or draft.to not in view.in_turn_order():
        raise Illegal(_("Choose another player who is still in the game."))
    mine, theirs = tradable(view, place.seat), tradable(view, draft.to)
    draft = replace(draft, give=draft.give.intersection(mine), take=draft.take.intersection(theirs))
    rows: list[Row] = [
        *_machine_menus(view, draft, "give", _("Machines that you give…"), mine),
        *_machine_menus(view, draft, "take", _("Machines that you get…"), theirs),
        _cash_menu(place, draft),
        [
            Button(_("Review"), ReviewPanel(draft), ButtonStyle.PRIMARY),
            Button(_("Type cash…"), FORM.then(TypeCash(draft))),
            *_pass_button(place, draft),
            *[Button(_("Another partner"), TradePanel())] * (len(view.in_turn_order()) > 2),
        ],
    ]
    heading = _("🤝 **Your offer to** {name}", name=place.names[draft.to])
    return Screen(f"{heading}\n{both_sides(draft.offer())}", rows)


def _machine_menus(view: State, draft: Draft, side: Side, placeholder: str, squares: list[int]) -> list[Menu]:
    end = len(SQUARES)
    found = []
    for low, high in [(0, end)] if len(squares) <= MENU_LIMIT else [(0, _UPPER_HALF), (_UPPER_HALF, end)]:
        choices = [
            Choice(
                machine_state(view, square),
                PickMachines(draft, side, low, high, (square,)),
                f"{set_name(square)} · {pounds(MACHINES[square].price)}",
                MARKS[MACHINES[square].set],
                chosen=square in draft.give | draft.take,
            )
            for square in squares
            if low <= square < high
        ]
        found += [Menu(placeholder, choices, several=True)] * bool(choices)
    return found


def _cash_menu(place: Place[State], draft: Draft) -> Menu:
    mine, theirs = (place.view.players[seat].cash for seat in (place.seat, draft.to))
    choices = [
        Choice(_("No cash"), PickCash(draft, 0)),
        *(Choice(_("You pay £{amount}", amount=n), PickCash(draft, n)) for n in _SUMS if n <= mine),
        *(Choice(_("They pay £{amount}", amount=n), PickCash(draft, -n)) for n in _SUMS if n <= theirs),
    ]
    return Menu(_("Cash: you have £{mine}, they have £{theirs}…", mine=mine, theirs=theirs), choices)


def _pass_button(place: Place[State], draft: Draft) -> list[Button]:
    """Steps through every number of passes that could change hands."""
    mine, theirs = (len(place.view.players[seat].passes) for seat in (place.seat, draft.to))
    following = draft.passes + 1 if draft.passes < mine else -theirs
    if following == draft.passes:
        return []
    if following > 0:
        label = ngettext("Give {n} pass", "Give {n} passes", following)
    else:
        label = ngettext("Ask for {n} pass", "Ask for {n} passes", -following) if following else _("No passes")
    return [Button(label, DraftPanel(replace(draft, passes=following)))]
