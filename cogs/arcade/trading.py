"""The private Trade panel: a partner, and what goes each way."""

from cogs.arcade import typed
from cogs.arcade.controls import DraftPanel, PickCash, PickMachines, ReviewPanel, Side, TradePanel, TypeCash
from cogs.arcade.drafts import Draft
from cogs.kit.forms import Field, Form
from cogs.kit.place import Place
from cogs.kit.screens import MENU_LIMIT, Button, ButtonStyle, Choice, Menu, Row, Screen
from engines.arcade.board import MACHINES, SQUARES
from engines.arcade.moves import Offer
from engines.arcade.state import Goods, State
from engines.arcade.trading import tradable, traded
from engines.refusals import Illegal
from engines.structs import replace
from engines.text import N_, _, commas, ngettext, pgettext
from render.arcade.earnings import earns, holders
from render.arcade.icons import emoji, pictured
from render.arcade.position import machine_state
from render.arcade.wording import goods, pounds, square_name

FORM = Form(
    "arcade_cash",
    N_("Cash in this trade"),
    [Field(N_("You pay"), N_("£150"), required=False), Field(N_("They pay"), N_("£0"), required=False)],
)
_SUMS = (10, 25, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 1500)
_MOST_DESCRIBED = 4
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


def machines_in(place: Place[State], terms: Offer) -> list[str]:
    """What the dearest few would earn, and how their sets would be held, once they had changed hands."""
    squares = sorted((*terms.take.squares, *terms.give.squares), key=lambda square: -MACHINES[square].price)
    after = traded(
        place.view, place.seat, Offer(terms.to, Goods(squares=terms.give.squares), Goods(squares=terms.take.squares))
    )
    lines = [
        f"• {pictured(square)} ({pounds(MACHINES[square].price)}) · {earns(after, square)} · "
        + holders(after, square, place.names)
        for square in squares[:_MOST_DESCRIBED]
    ]
    if (more := len(squares) - _MOST_DESCRIBED) > 0:
        give, take = (sum(MACHINES[square].price for square in side.squares) for side in (terms.give, terms.take))
        lines += [
            ngettext("Look up, under Rules, has the {n} other.", "Look up, under Rules, has the {n} others.", more),
            _("At listed prices, you give machines worth £{give} and get £{take}.", give=give, take=take),
        ]
    return [_("After this trade:"), *lines] if lines else []


def _after_picking(squares: frozenset[int], picked: PickMachines) -> frozenset[int]:
    return frozenset({*picked.squares, *(square for square in squares if not picked.low <= square < picked.high)})


def _draft_screen(place: Place[State], draft: Draft) -> Screen:
    view = place.view
    if draft.to == place.seat or draft.to not in view.in_turn_order():
        raise Illegal(_("Choose another player who is still in the game."))
    mine, theirs = tradable(view, place.seat), tradable(view, draft.to)
    draft = replace(draft, give=draft.give.intersection(mine), take=draft.take.intersection(theirs))
    rows: list[Row] = [
        *_machine_menus(place, draft, "give", _("Machines that you give…"), mine),
        *_machine_menus(place, draft, "take", _("Machines that you get…"), theirs),
        _cash_menu(place, draft),
        [
            Button(pgettext("an offer, before it is sent", "Review"), ReviewPanel(draft), ButtonStyle.PRIMARY),
            Button(_("Type cash…"), FORM.then(TypeCash(draft))),
            *_pass_button(place, draft),
            *[Button(_("Another partner"), TradePanel())] * (len(view.in_turn_order()) > 2),
        ],
    ]
    heading = _("🤝 **Your offer to** {name}", name=place.names[draft.to])
    terms = draft.offer()
    return Screen("\n".join([heading, both_sides(terms), *machines_in(place, terms)]), rows)


def _machine_menus(place: Place[State], draft: Draft, side: Side, placeholder: str, squares: list[int]) -> list[Menu]:
    view, end = place.view, len(SQUARES)
    found = []
    for low, high in [(0, end)] if len(squares) <= MENU_LIMIT else [(0, _UPPER_HALF), (_UPPER_HALF, end)]:
        choices = [
            Choice(
                machine_state(view, square),
                PickMachines(draft, side, low, high, (square,)),
                " · ".join((pounds(MACHINES[square].price), earns(view, square), holders(view, square, place.labels))),
                emoji(square),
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
