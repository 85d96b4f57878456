"""The private Trade panel: a partner, what goes each way, and a review before sending."""

from discord import ButtonStyle
from msgspec.structs import replace

from cogs.arcade import typed
from cogs.arcade.drafts import Draft, read_draft
from cogs.custom_ids import number
from cogs.forms import Field, Form
from cogs.place import Deed, Place, panel
from cogs.screens import MENU_LIMIT, Button, Choice, Menu, Row, Screen
from engines.arcade import trading
from engines.arcade.board import MACHINES, SETS, pounds
from engines.arcade.building import is_built_on
from engines.arcade.credits import has_full_set
from engines.arcade.moves import Move, Offer, Reject
from engines.arcade.state import State
from engines.game import Refused
from engines.names import listed
from render.arcade.text import machine_state
from render.arcade.wording import MARKS, goods

FORM = Form("arcade_cash", "Cash in this trade", [Field("You pay", "£150", False), Field("They pay", "£0", False)])
_SUMS = (10, 25, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 1500)
_UPPER_HALF = 20
"""An owner of more machines than a menu holds gets two menus, split at this square."""


def trade_panel(place: Place[State], partner: str = "") -> Screen:
    view = place.view
    others = [seat for seat in sorted(view.in_turn_order()) if seat != place.seat]
    if partner or len(others) == 1:
        return draft_screen(place, Draft(number(partner) if partner else others[0]))
    choices = [
        Choice(
            place.labels[seat],
            str(seat),
            ", ".join([pounds(view.players[seat].cash), *(MACHINES[s].name for s in view.owned_by(seat))]),
        )
        for seat in others
    ]
    return Screen("🤝 Trade with whom?", [Menu("Choose a partner…", panel("trade"), choices)])


def draft_panel(place: Place[State], written: str, part: str = "", *chosen: str) -> Screen:
    """The draft, after a change to one part of it."""
    draft = read_draft(written)
    match part, chosen:
        case (("give" | "take"), (low, high, *squares)):
            kept = {square for square in getattr(draft, part) if not number(low) <= square < number(high)}
            draft = replace(draft, **{part: frozenset(kept | (set(map(number, squares)) & MACHINES.keys()))})
        case "cash", (mine, theirs):
            draft = replace(draft, cash=typed.amount(mine or "0") - typed.amount(theirs or "0"))
        case "cash", (net,):
            draft = replace(draft, cash=-number(net[1:]) if net.startswith("-") else number(net))
    return draft_screen(place, draft)


def draft_screen(place: Place[State], draft: Draft) -> Screen:
    view = place.view
    if draft.to == place.seat or draft.to not in view.in_turn_order():
        raise Refused("Choose another player who is still in the game.")
    mine, theirs = _tradable(view, place.seat), _tradable(view, draft.to)
    draft = replace(draft, give=draft.give.intersection(mine), take=draft.take.intersection(theirs))
    rows: list[Row] = [
        *_machine_menus(view, draft, "give", "Machines that you give…", mine),
        *_machine_menus(view, draft, "take", "Machines that you get…", theirs),
        _cash_menu(place, draft),
        [
            Button("Review", panel("review", draft), ButtonStyle.primary),
            Button("Type cash…", FORM.then(panel("draft", draft, "cash"))),
            *_pass_button(place, draft),
            *[Button("Another partner", panel("trade"))] * (len(view.in_turn_order()) > 2),
        ],
    ]
    return Screen(f"🤝 **Your offer to** {place.names[draft.to]}\n{_terms(draft.offer())}", rows)


def review_panel(place: Place[State], written: str) -> Screen:
    return review(place, read_draft(written))


def review(place: Place[State], draft: Draft) -> Screen:
    if reason := trading.why_not_trade(place.view, place.seat, draft.offer()):
        raise Refused(reason)
    text = f"🤝 **Send this to** {place.names[draft.to]}?\n{consequences(place, draft.offer())}"
    send = Button("Send the offer", place.deed("offer", draft), ButtonStyle.success)
    return Screen(text, [[send, Button("Change it", panel("draft", draft))]])


def send(place: Place[State], written: str) -> Deed:
    """A counter-offer also rejects the offer that it answers, if that is still open."""
    draft = read_draft(written)
    answered: list[Move] = [Reject(made.offerer) for made in place.view.offers if made.revision == draft.counters]
    return Deed([*answered, draft.offer()])


def consequences(place: Place[State], terms: Offer) -> str:
    """The terms from the reader's side, with the sets that they complete and the machines that come pawned."""
    view, lines = place.view, [_terms(terms)]
    if trading.why_not_trade(view, place.seat, terms):
        return lines[0]
    after = trading.traded(view, place.seat, terms)
    for seat, who, got in ((place.seat, "you", terms.take), (terms.to, place.names[terms.to], terms.give)):
        completed = {MACHINES[square].set for square in got.squares if has_full_set(after, seat, square)}
        if completed:
            lines.append(f"⭐ It completes {listed(name for name in SETS if name in completed)} for {who}.")
    if pawned := [MACHINES[s].name for s in (*terms.give.squares, *terms.take.squares) if view.machines[s].pawned]:
        lines.append(f"🏷️ Pawned, and staying so: {listed(pawned)}.")
    return "\n".join([*lines, f"You would have {pounds(after.players[place.seat].cash)}."])


def _terms(terms: Offer) -> str:
    return f"**You give:** {goods(terms.give)}\n**You get:** {goods(terms.take)}"


def _tradable(view: State, seat: int) -> list[int]:
    return [square for square in view.owned_by(seat) if not is_built_on(view, square)]


def _machine_menus(view: State, draft: Draft, part: str, placeholder: str, squares: list[int]) -> list[Menu]:
    spans = [(0, 40)] if len(squares) <= MENU_LIMIT else [(0, _UPPER_HALF), (_UPPER_HALF, 40)]
    found = []
    for low, high in spans:
        choices = [
            Choice(
                machine_state(view, m.index),
                str(m.index),
                f"{m.set} · {pounds(m.price)}",
                MARKS[m.set],
                m.index in getattr(draft, part),
            )
            for m in (MACHINES[square] for square in squares if low <= square < high)
        ]
        found += [Menu(placeholder, panel("draft", draft, part, low, high), choices, several=True)] * bool(choices)
    return found


def _cash_menu(place: Place[State], draft: Draft) -> Menu:
    mine, theirs = (place.view.players[seat].cash for seat in (place.seat, draft.to))
    choices = [
        Choice("No cash", "0"),
        *(Choice(f"You pay {pounds(amount)}", str(amount)) for amount in _SUMS if amount <= mine),
        *(Choice(f"They pay {pounds(amount)}", str(-amount)) for amount in _SUMS if amount <= theirs),
    ]
    return Menu(f"Cash: you have {pounds(mine)}, they have {pounds(theirs)}…", panel("draft", draft, "cash"), choices)


def _pass_button(place: Place[State], draft: Draft) -> list[Button]:
    """Steps through every number of passes that could change hands."""
    mine, theirs = (len(place.view.players[seat].passes) for seat in (place.seat, draft.to))
    following = draft.passes + 1 if draft.passes < mine else -theirs
    if following == draft.passes:
        return []
    label = f"{'Give' if following > 0 else 'Ask for'} {abs(following)} pass{'es' * (abs(following) > 1)}"
    return [Button(label if following else "No passes", panel("draft", replace(draft, passes=following)))]
