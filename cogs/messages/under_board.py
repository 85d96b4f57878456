"""The controls under the board: the game's own, and then the table's."""

from cogs.kit.box import AnyBox
from cogs.kit.place import place_of
from cogs.kit.screens import MOST_ROWS, ROW_LIMIT, Button, ButtonStyle, Menu, Row, chunks
from cogs.kit.shared_controls import (
    Agree,
    CarryOn,
    ComeBack,
    DeclineSeat,
    Export,
    HistoryPage,
    Oppose,
    Rematch,
    Resume,
    ShowHint,
    ShowOrders,
    ShowReplay,
    ShowReview,
    ShowRules,
    TakeSeat,
    Undo,
    WhatHappened,
)
from cogs.messages.guide import rules_button
from cogs.messages.hints import has_hints
from engines.tables.table import Table
from engines.text import _


def under_board(box: AnyBox, table: Table) -> list[Row]:
    if not table.is_open:
        looks = [Button(_("History"), HistoryPage()), Button(_("Replay"), ShowReplay()), Button(_("Record"), Export())]
        review = [Button(_("Review"), ShowReview(), emoji="🎓")] * box.gives_advice
        return [[Button(_("Rematch"), Rematch(), emoji="🔁"), *review, *looks]] if table.state is not None else []
    places = [place_of(box.game, table, seat, in_public=True) for seat in table.waited_people]
    rows, buttons = [row for row in (box.controls(places) if places else ()) if row], _table_buttons(box, table)
    # The usual ones share the last row where they can, which leaves more of a phone's screen to the board.
    is_usual = all(
        isinstance(button.control, ShowHint | Undo | ShowOrders | ShowRules | WhatHappened) for button in buttons
    )
    if rows and is_usual and not isinstance(last := rows[-1], Menu) and len(last) + len(buttons) <= ROW_LIMIT:
        return [*rows[:-1], [*last, *buttons]]
    return [*rows, *chunks(buttons, ROW_LIMIT)][:MOST_ROWS]


def _table_buttons(box: AnyBox, table: Table) -> list[Button]:
    is_halted = any(table.seats[number].is_halted for number in table.waited_people)
    buttons = [Button(_("Carry on"), CarryOn(), ButtonStyle.SUCCESS)] * is_halted
    if has_hints(box, table) and table.waited_people:
        buttons.append(Button(_("Hint"), ShowHint(), emoji="💡"))
    if table.is_practice and table.undo:
        buttons.append(Button(_("Undo"), Undo(), emoji="↩️"))
    buttons.append(Button(_("Plan"), ShowOrders(), emoji="📝"))
    if any(seat.is_away for seat in table.seats):
        buttons.append(Button(_("I'm back"), ComeBack(), ButtonStyle.SUCCESS))
    if table.pause and table.pause.why == "asked":
        buttons.append(Button(_("Resume"), Resume(), ButtonStyle.SUCCESS))
    if vote := table.vote:
        buttons += [Button(_("Agree"), Agree(vote.id), ButtonStyle.DANGER), Button(_("Object"), Oppose(vote.id))]
    if table.invitation:
        buttons += [Button(_("Take the seat"), TakeSeat(), ButtonStyle.SUCCESS), Button(_("No thanks"), DeclineSeat())]
    return [*buttons, rules_button(table.game), Button(_("What happened"), WhatHappened())]
