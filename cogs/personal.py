"""A person's own games and figures, the leaderboard, and being forgotten."""

import logging
from contextlib import suppress

import discord
from discord import ButtonStyle

from cogs import names
from cogs.custom_ids import action
from cogs.dealer import Dealer, whereabouts
from cogs.screens import Button, Page, Screen
from cogs.status import moment
from engines.tables import seats
from engines.tables.figures import Figures, rating
from engines.tables.snapshots import UnreadableTable
from engines.tables.table import Table
from engines.times import duration
from render.words import counted

log = logging.getLogger(__name__)

_MOST_TABLES = 25
_MOST_LEADERS = 10


async def games(dealer: Dealer, interaction: discord.Interaction) -> Screen:
    user, mine = interaction.user.id, []
    for table_id in await dealer.host.people.table_ids(user):
        with suppress(UnreadableTable):
            table = await dealer.host.get(table_id)
            if (seat := table.seat_of(user)) is not None:
                wait = table.seats[seat].wait
                mine.append((wait is None, (wait and wait.deadline) or float("inf"), _line(dealer, table, seat)))
    if not mine:
        return Screen("You are not at any table. `/turntable help` says how to start one.")
    lines = [line for *_, line in sorted(mine)[:_MOST_TABLES]]
    return Screen(
        page=Page("Your games", "\n".join(lines + [f"…and {len(mine) - len(lines)} more"] * (len(mine) > len(lines))))
    )


def _line(dealer: Dealer, table: Table, seat: int) -> str:
    wait, standing = table.seats[seat].wait, "waiting for others"
    if table.stage == "lobby" or table.pause:
        standing = "paused" if table.pause else "in the lobby"
    elif wait:
        standing = "**your move**" + (f", by {moment(wait.deadline)}" if wait.deadline else "")
    return f"{'👉' if wait else '▫️'} <#{table.channel_id}> {dealer.boxes[table.game].game.title}: {standing}"


async def stats(dealer: Dealer, interaction: discord.Interaction, player: discord.abc.User) -> Screen:
    found = await dealer.host.people.figures(whereabouts(interaction)[0], player.id)
    lines = [f"**{dealer.boxes[f.game].game.title}**: {_summary(f)}" for f in found if f.game in dealer.boxes]
    name = names.escaped(names.plain(player.display_name, player.name))
    return Screen("\n".join([f"📊 **{name}** in this server", *(lines or ["No finished games yet."])]))


async def leaderboard(dealer: Dealer, interaction: discord.Interaction) -> Screen:
    lines = []
    for game, box in dealer.boxes.items():
        leaders = await dealer.host.people.leaders(whereabouts(interaction)[0], game, _MOST_LEADERS)
        lines += [f"## {box.game.title}"] * bool(leaders)
        lines += [
            f"`{n}` **{names.escaped(names.plain(f.name, 'player'))}**: {_summary(f)}" for n, f in enumerate(leaders, 1)
        ]
    return Screen(page=Page("Leaderboard", "\n".join(lines or ["No game has been finished in this server yet."])))


def _summary(figures: Figures) -> str:
    parts = [f"rated {rating(figures):,}" if figures.rated else "unrated"]
    parts.append(f"{counted(figures.wins, 'win')} in {counted(figures.games, 'game')}")
    parts += [f"{duration(figures.seconds / max(1, figures.answers))} to move"] * bool(figures.answers)
    return ", ".join(parts)


async def ask_to_forget() -> Screen:
    text = (
        "Forget you? You leave all your games in every server, your settings, standing orders and figures are "
        "deleted, and your seats in stored games become anonymous. Messages that were posted remain, and so do "
        "backups that the bot's host has made."
    )
    return Screen(
        text, [[Button("Forget me", action("forget"), ButtonStyle.danger), Button("Cancel", action("close"))]]
    )


async def forget(dealer: Dealer, interaction: discord.Interaction) -> Screen:
    request, skipped = dealer.request(interaction), 0
    for table_id in await dealer.host.people.table_ids(request.person.id, only_open=False):
        try:
            await dealer.host.change(table_id, None, lambda table, _everyone: seats.forget(table, request))
        except UnreadableTable:
            log.error("Table %s cannot be read, so it still names a user who asked to be forgotten", table_id)
            skipped += 1
        else:
            await dealer.publisher.catch_up(table_id)
    await dealer.host.people.forget(request.person.id)
    exception = f" But {counted(skipped, 'stored game')} could not be read; ask the bot's host." * bool(skipped)
    return Screen(f"I have forgotten you.{exception} Messages that were posted, and backups, remain.")
