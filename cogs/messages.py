"""A table as the message that its channel sees."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs import names, story
from cogs.box import Box
from cogs.custom_ids import action
from cogs.easel import drawn
from cogs.place import place_of
from cogs.screens import CONTENT_LIMIT, Button, Picture, Row, Screen, length
from engines.names import listed
from engines.tables import ending, lobby
from engines.tables.log import Entry
from engines.tables.table import Table

RECENT = 12
"""How many log entries a board looks back over, to mark what changed."""


async def table_screen(box: Box, table: Table, entries: Sequence[Entry], news: int) -> Screen:
    """`entries` end at the table's version, and the last `news` of them are told."""
    if table.stage == "lobby":
        return _lobby(box, table)
    closing = "\n".join(_waiting(box, table) if table.is_open else _outcome(box, table))
    lines = story.told(box, table, entries[len(entries) - news :], CONTENT_LIMIT - length(closing) - 1)
    return Screen(
        "\n".join([*lines, closing]),
        _controls(box, table),
        await _board(box, table, entries) if table.state is not None else None,
        table_id=table.id,
        mentions=[user for seat in _waited_people(table) if (user := table.seats[seat].user_id)],
    )


def _lobby(box: Box, table: Table) -> Screen:
    counts, computers = lobby.player_counts(box.game, table), lobby.computers(table)
    lines = [
        f"## {box.game.title}",
        box.look.pitch,
        f"{box.look.options(lobby.options(box.game, table))} For {counts[0]} to {counts[-1]} players.",
        "",
        *(f"{number}. {name}" for number, name in enumerate(names.in_text(table), start=1)),
        "",
        "Tap Start when everyone is here." if len(table.seats) in counts else "Waiting for more players.",
        f"-# The dice can be checked. Their secret's SHA-256 is `{table.dice.commitment}`.",
    ]
    buttons = [
        Button("Join", action("join"), ButtonStyle.primary),
        Button("Leave", action("stand_up")),
        Button("Add computer", action("add_computer", computers), emoji="🤖"),
        *([Button("Remove computer", action("remove_computer", computers))] if computers else []),
        Button("Start", action("start"), ButtonStyle.success),
    ]
    return Screen("\n".join(lines), [buttons], table_id=table.id)


def _waited_people(table: Table) -> list[int]:
    return [seat for seat in table.waiting if table.seats[seat].is_person]


def _waiting(box: Box, table: Table) -> list[str]:
    called = names.in_text(table)
    lines = []
    if table.vote:
        others = listed(called[seat] for seat in ending.yet_to_vote(table))
        lines.append(
            f"🗳️ End the game with no winner? It is up to {others}, by <t:{int(table.vote.lapses_at)}:f>."
        )
    if people := _waited_people(table):
        mentions = listed(f"<@{table.seats[seat].user_id}>" for seat in people)
        prompt = box.look.prompt(box.game.view(table.state, None), people[0] if len(people) == 1 else None)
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
            lines.append(f"`{rank}` {called[seat]}: {box.look.score(score)}")
    lines.append(f"This channel is free for a new game: `/{table.game} new`.")
    if table.state is not None:
        joins = ",".join(map(str, table.dice.joins))
        lines.append(
            f"-# To check the dice: the secret was `{table.dice.secret.hex()}`, the joins `{joins}`."
        )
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
