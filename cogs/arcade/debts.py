"""Raising a debt, going bankrupt, and resigning."""

from cogs.arcade.controls import BankruptPanel, RaiseDebt, ResignPanel
from cogs.kit.place import Batch, Place
from cogs.kit.screens import Button, ButtonStyle, Screen
from cogs.kit.shared_controls import Close
from engines.arcade import bankruptcy, shortcuts
from engines.arcade.moves import Bankrupt, Pawn, Resign
from engines.arcade.state import State
from engines.refusals import Stale
from engines.text import Phrase, _, listed, sentences
from render.arcade.wording import set_name, square_name


def advice(place: Place[State], owed: int) -> tuple[str, Button]:
    """What a debtor can do, and the button that does it."""
    view, seat = place.view, place.seat
    if not bankruptcy.why_not_bankrupt(view, seat):
        hopeless = _(
            "⚠️ You owe £{owed}, more than selling and pawning can raise. Only a trade can save you.", owed=owed
        )
        return hopeless, bankrupt_button()
    steps = shortcuts.raising(view, seat, owed)
    raised = shortcuts.proceeds(view, seat, steps)
    pawned = listed(square_name(step.square) for step in steps if isinstance(step, Pawn))
    sold = listed(dict.fromkeys(set_name(step.square) for step in steps if not isinstance(step, Pawn)))
    if pawned and sold:
        how = Phrase("For £{raised} at the least cost in credits: pawn {machines}; sell buildings on {sets}.")
    elif pawned:
        how = Phrase("For £{raised} at the least cost in credits: pawn {machines}.")
    else:
        how = Phrase("For £{raised} at the least cost in credits: sell buildings on {sets}.")
    text = sentences(_("⚠️ You owe £{owed}.", owed=owed), how(raised=raised, machines=pawned, sets=sold))
    return text, Button(
        _("Raise £{raised} that way", raised=raised), RaiseDebt(seat, place.decision), ButtonStyle.SUCCESS
    )


def raise_debt(place: Place[State], _control: RaiseDebt) -> Batch[State]:
    debt = place.view.debt
    if not debt or debt.debtor != place.seat:
        raise Stale(_("You owe nothing now."))
    return Batch(shortcuts.raising(place.view, place.seat, debt.amount))


def bankrupt_button() -> Button:
    return Button(_("Go bankrupt…"), BankruptPanel(), ButtonStyle.DANGER)


def bankrupt_panel(place: Place[State], _control: BankruptPanel) -> Screen:
    if refusal := bankruptcy.why_not_bankrupt(place.view, place.seat):
        raise refusal
    return _confirm(place, _("Go bankrupt?"), place.button(_("Go bankrupt"), Bankrupt(), ButtonStyle.DANGER))


def resign_panel(place: Place[State], _control: ResignPanel) -> Screen:
    return _confirm(place, _("Resign?"), place.button(_("Resign"), Resign(), ButtonStyle.DANGER))


def _confirm(place: Place[State], question: str, yes: Button) -> Screen:
    if (heir := bankruptcy.heir(place.view, place.seat)) is None:
        outcome = _("All that you own goes to the Bank, and you are out for good.")
    else:
        outcome = _("All that you own goes to {name}, and you are out for good.", name=place.names[heir])
    return Screen(sentences(question, outcome), [[yes, Button(_("Not yet"), Close())]])
