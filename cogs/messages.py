"""A table as the message that its channel sees."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs import names, story
from cogs.box import Box
from cogs.custom_ids import action
from cogs.easel import drawn
from cogs.lobby import lobby_screen
from cogs.place import place_of
from cogs.screens import CONTENT_LIMIT, Button, Picture, Row, Screen, length
from engines.names import listed
from engines.tables import ending
from engines.tables.log import Entry
from engines.tables.table import Table

RECENT = 12
"""How many log entries a board looks back over, to mark what changed."""


async def table_screen(box: Box, table: Table, entries: Sequence[Entry], news: int) -> Screen:
    """`entries` end at the table's version, and the last `news` of them are told."""
    if table.stage == "lobby":
        return lobby_screen(box, table)
    told = entries[len(entries) - news :]
    closing = "\n".join(_waiting(box, table, _called(table, told)) if table.is_open else _outcome(box, table))
    lines = story.told(box, table, told, CONTENT_LIMIT - length(closing) - 1)
    return Screen(
        "\n".join([*lines, closing]),
        _controls(box, table),
        await _board(box, table, entries) if table.state is not None else None,
        table_id=table.id,
        mentions=pinged(table, told),
    )


def pinged(table: Table, entries: Sequence[Entry]) -> list[int]:
    """The users whom a message that tells these entries should notify."""
    seats = {seat for entry in entries for seat in entry.pings} & set(_waited_people(table))
    return [table.seats[seat].user_id or 0 for seat in sorted(seats | _called(table, entries))]


def _called(table: Table, entries: Sequence[Entry]) -> set[int]:
    calls = {event.calls for entry in entries for event in entry.events}
    return {seat for seat in table.people if seat in calls and table.is_open}


def _waited_people(table: Table) -> list[int]:
    return [seat for seat in table.waiting if table.seats[seat].is_person]


def _waiting(box: Box, table: Table, wanted: set[int]) -> list[str]:
    called = names.in_text(table)
    lines = [f"📨 <@{table.seats[seat].user_id}>, there is an offer for you." for seat in sorted(wanted)]
    if table.vote:
        others = listed(called[seat] for seat in ending.yet_to_vote(table))
        lines.append(f"🗳️ End the game with no winner? It is up to {others}, by <t:{int(table.vote.lapses_at)}:f>.")
    if people := _waited_people(table):
        mentions = listed(f"<@{table.seats[seat].user_id}>" for seat in people)
        prompt = box.look.prompt(box.game.view(table.state, None), called)
        return [*lines, f"👉 {mentions}, {prompt}"]
    return [*lines, f"Waiting for {listed(called[seat] for seat in table.waiting)}."]


def _outcome(box: Box, table: Table) -> list[str]:
    lines = []
    if result := table.result:
        called = names.in_text(table)
        winners = listed(called[seat] for seat in result.winners)
        lines.append(f"## 🏆 {winners} {'wins' if len(result.winners) == 1 else 'share the win'}!")
        for seat, score in sorted(enumerate(result.scores), key=lambda standing: -standing[1]):
            rank = 1 + sum(other > score for other in result.scores)
            lines.append(f"`{rank}` {called[seat]}: {box.look.score(box.game.view(table.state, None), seat)}")
    lines.append(f"This channel is free for a new game: `/{table.game} new`.")
    if table.state is not None:
        joins = ",".join(map(str, table.dice.joins))
        lines.append(f"-# To check the dice: the secret was `{table.dice.secret.hex()}`, the joins `{joins}`.")
    return lines


def _controls(box: Box, table: Table) -> list[Row]:
    places = [place_of(box.game, table, seat, in_public=True) for seat in _waited_people(table)]
    rows = list(box.controls(places)) if places else []
    if table.vote:
        rows.append(
            [
                Button("End the game", action("agree"), ButtonStyle.danger),
                Button("Keep playing", action("oppose")),
            ]
        )
    return rows


async def _board(box: Box, table: Table, entries: Sequence[Entry]) -> Picture:
    view = box.game.view(table.state, None)
    events = [event for entry in entries[-RECENT:] for event in entry.events]
    players = names.players(table)
    png = await drawn(lambda: box.look.draw(view, events, players))
    summary = box.look.describe(view, names.labels(table))[: len(players)]
    return Picture(png, " ".join([f"The {box.game.title} board.", *summary]))
