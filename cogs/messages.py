"""A table as the message that its channel sees."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs import pictures, status, story
from cogs.box import Box
from cogs.custom_ids import action
from cogs.lobby import lobby_screen
from cogs.place import place_of
from cogs.screens import CONTENT_LIMIT, ROW_LIMIT, Button, Menu, Row, Screen, chunks, clipped, length
from engines.tables import pings
from engines.tables.host import Host
from engines.tables.log import Entry
from engines.tables.table import Table

_LEAST_STORY = 300
"""Characters that the story keeps, however much else there is to say."""


async def table_screen(host: Host, box: Box, table: Table, entries: Sequence[Entry], news: int) -> Screen:
    """`entries` end at the table's version, and the last `news` of them are told."""
    told = entries[len(entries) - news :]
    if table.stage == "lobby":
        return lobby_screen(box, table, pinged(table, told))
    called = {seat for entry in told for seat in entry.calls if entry.what != "idle_warning"}
    closing = status.running(box, table, called) if table.is_open else status.outcome(box, table)
    text = clipped("\n".join(closing), CONTENT_LIMIT - _LEAST_STORY)
    lines = story.told(box, table, told, CONTENT_LIMIT - length(text) - 1)
    attachments = [await pictures.board(box, table, entries)] if table.state is not None else []
    if table.result:
        attachments.append(await pictures.fortunes(host, box, table))
    return Screen(
        "\n".join([*lines, text]), _controls(box, table), attachments, table_id=table.id, mentions=pinged(table, told)
    )


def pinged(table: Table, entries: Sequence[Entry]) -> list[int]:
    """The users whom a message that tells these entries should notify."""
    if not table.is_open:
        return []
    waited = {seat for seat in table.present if (wait := table.seats[seat].wait) and not wait.ping_at}
    free = {seat for seat in table.people if not table.seats[seat].call_at}
    seats = {seat for entry in entries for seat in (*waited.intersection(entry.pings), *free.intersection(entry.calls))}
    invites = {place for entry in entries for place in entry.invites}
    invitees = [user for place, user in enumerate(pings.invited(table)) if place in invites]
    return [*(table.seats[seat].user_id or 0 for seat in table.people if seat in seats), *invitees]


def _controls(box: Box, table: Table) -> list[Row]:
    if not table.is_open:
        return [[Button("Rematch", action("rematch"), emoji="🔁")]] if table.result else []
    places = [place_of(box.game, table, seat, in_public=True) for seat in status.waited_people(table)]
    buttons = [Button("Plan", action("plan"), emoji="📝")]
    if any(seat.is_away for seat in table.seats):
        buttons.append(Button("I'm back", action("back"), ButtonStyle.success))
    if table.pause and table.pause.why == "asked":
        buttons.append(Button("Resume", action("resume"), ButtonStyle.success))
    if vote := table.vote:
        buttons += [
            Button("Agree", action("agree", vote.id), ButtonStyle.danger),
            Button("Object", action("oppose", vote.id)),
        ]
    if table.invitation:
        buttons += [
            Button("Take the seat", action("take_seat"), ButtonStyle.success),
            Button("No thanks", action("decline_seat")),
        ]
    rows = [row for row in (box.controls(places) if places else ()) if row]
    # Plan shares the last row where it can, which leaves more of a phone's screen to the board.
    if rows and len(buttons) == 1 and not isinstance(last := rows[-1], Menu) and len(last) < ROW_LIMIT:
        return [*rows[:-1], [*last, *buttons]]
    return [*rows, *chunks(buttons, ROW_LIMIT)]
