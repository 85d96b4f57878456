"""The controls under the board: the game's own, and then the table's."""

from cogs.kit.box import AnyBox
from cogs.kit.place import place_of
from cogs.kit.screens import ROW_LIMIT, Button, ButtonStyle, Menu, Row, chunks
from cogs.kit.shared_controls import Agree, ComeBack, DeclineSeat, Oppose, Rematch, Resume, ShowOrders, TakeSeat
from engines.tables.table import Table
from engines.text import _


def under_board(box: AnyBox, table: Table) -> list[Row]:
    if not table.is_open:
        return [[Button(_("Rematch"), Rematch(), emoji="🔁")]] if table.result else []
    places = [place_of(box.game, table, seat, in_public=True) for seat in table.waited_people]
    rows, buttons = [row for row in (box.controls(places) if places else ()) if row], _table_buttons(table)
    # Plan shares the last row where it can, which leaves more of a phone's screen to the board.
    if rows and len(buttons) == 1 and not isinstance(last := rows[-1], Menu) and len(last) < ROW_LIMIT:
        return [*rows[:-1], [*last, *buttons]]
    return [*rows, *chunks(buttons, ROW_LIMIT)]


def _table_buttons(table: Table) -> list[Button]:
    buttons = [Button(_("Plan"), ShowOrders(), emoji="📝")]
    if any(seat.is_away for seat in table.seats):
        buttons.append(Button(_("I'm back"), ComeBack(), ButtonStyle.SUCCESS))
    if table.pause and table.pause.why == "asked":
        buttons.append(Button(_("Resume"), Resume(), ButtonStyle.SUCCESS))
    if vote := table.vote:
        buttons += [Button(_("Agree"), Agree(vote.id), ButtonStyle.DANGER), Button(_("Object"), Oppose(vote.id))]
    if table.invitation:
        buttons += [Button(_("Take the seat"), TakeSeat(), ButtonStyle.SUCCESS), Button(_("No thanks"), DeclineSeat())]
    return buttons
