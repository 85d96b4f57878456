"""A lobby's message."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs import names
from cogs.box import Box
from cogs.custom_ids import action, written
from cogs.screens import Button, Choice, Menu, Row, Screen, menus
from engines.tables import lobby
from engines.tables.table import Table
from engines.times import duration

_TIME_LIMITS = ("1 hour", "2 hours", "4 hours", "8 hours", "12 hours", "1 day", "2 days", "3 days", "7 days", "none")


def lobby_screen(box: Box, table: Table, pinged: Sequence[int]) -> Screen:
    counts, pieces = lobby.player_counts(box.game, table), box.look.pieces
    variant, about = box.look.options(lobby.options(box.game, table))
    seats = [
        f"{number}. {name}" + (f" as the {pieces[seat.piece]}" if pieces else "")
        for number, (name, seat) in enumerate(zip(names.in_text(table), table.seats, strict=True), start=1)
    ]
    lines = [
        f"## {box.game.title}",
        box.look.pitch,
        f"**{variant}**, for {counts[0]} to {counts[-1]} players. {about}",
        f"{f'{duration(table.time_limit)} for a turn' if table.time_limit else 'No deadlines'}."
        + f" The computer plays on {table.level}." * bool(lobby.computers(table)),
        "",
        *seats,
        *(f"<@{user}>, a rematch? Tap Join." for user in table.invited if table.seat_of(user) is None),
        "",
        "Tap Start when everyone is here." if len(table.seats) in counts else "Waiting for more players.",
        f"-# The dice can be checked. Their secret's SHA-256 is `{table.dice.commitment}`.",
    ]
    return Screen("\n".join(lines), [_buttons(table), *_menus(box, table)], table_id=table.id, mentions=pinged)


def _buttons(table: Table) -> Row:
    computers = lobby.computers(table)
    return [
        Button("Join", action("join"), ButtonStyle.primary),
        Button("Leave", action("stand_up")),
        Button("Add computer", action("add_computer", computers), emoji="🤖"),
        *([Button("Remove computer", action("remove_computer", computers))] if computers else []),
        Button("Start", action("start"), ButtonStyle.success),
    ]


def _menus(box: Box, table: Table) -> list[Menu]:
    chosen = lobby.options(box.game, table)
    variants = [
        Choice(name, written(options), about, chosen=options == chosen)
        for options in box.game.variants
        for name, about in [box.look.options(options)]
    ]
    levels = [Choice(level.capitalize(), level) for level in lobby.LEVELS]
    taken = {table.seats[seat].piece for seat in table.people}
    pieces = [Choice(name, str(piece)) for piece, name in enumerate(box.look.pieces) if piece not in taken]
    return [
        *menus("Change the game…", action("options"), variants if len(variants) > 1 else ()),
        *menus("Choose your character…", action("piece"), pieces),
        Menu(
            "Change the time for a turn…",
            action("deadline"),
            [Choice(limit.capitalize(), limit) for limit in _TIME_LIMITS],
        ),
        *menus("Change the computer's level…", action("level"), levels if lobby.computers(table) else ()),
    ]
