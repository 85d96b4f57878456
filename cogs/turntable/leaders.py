"""A server's leaderboard: of all time by rating, and of a month by wins in rated games."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

import discord
from babel.dates import format_skeleton

from cogs.interactions import replies
from cogs.interactions.requests import server_of
from cogs.kit import club_controls as taps
from cogs.kit import games, names
from cogs.kit.box import AnyBox
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.screens import Button, Choice, Menu, Page, Row, Screen
from cogs.turntable import stats
from engines.club import periods
from engines.club.periods import Period
from engines.refusals import NotAllowed, Unavailable
from engines.tables.stored.tables import Tables
from engines.text import Phrase, _, labelled
from engines.text.language import LANGUAGES, in_force, nearest, speaking

ALL_GAMES = "*"
_MOST_LEADERS = 10
_PERIODS: dict[Period, Phrase] = {  # not shown: the keys
    "this month": Phrase("This month"),
    "last month": Phrase("Last month"),
    "all time": Phrase("All time"),
}


class _Leader(NamedTuple):
    rank: int
    user_id: int
    name: str
    facts: str


class Leaders:
    controls = get_args(taps.LeadersControl)

    def __init__(self, tables: Tables, boxes: Mapping[str, AnyBox]) -> None:
        self._tables = tables
        self._boxes = boxes

    async def by_command(self, interaction: discord.Interaction, typed: str, period: Period) -> Screen | None:
        game = games.read_game(typed, self._boxes).game.id if typed else ALL_GAMES
        return await self.by_control(interaction, 0, taps.ShowLeaders(period, game))

    async def by_control(
        self, interaction: discord.Interaction, _table_id: int, control: taps.LeadersControl
    ) -> Screen | None:
        guild_id, game, period = server_of(interaction).id, control.game, control.period
        if game not in (ALL_GAMES, *self._boxes):
            raise UnknownControl
        if not isinstance(control, taps.PostLeaders):
            return Screen(
                rows=self._rows(game, period), page=await self._page(guild_id, game, period, interaction.user.id)
            )
        in_thread = isinstance(interaction.channel, discord.Thread)
        if not (
            interaction.permissions.send_messages_in_threads if in_thread else interaction.permissions.send_messages
        ):
            raise NotAllowed(_("You cannot send messages here, so I will not post it. Try another channel."))
        servers = (await self._tables.servers.settings(guild_id)).language
        with speaking(nearest(servers, LANGUAGES) if servers else in_force()):
            page = await self._page(guild_id, game, period, None)
        if not await replies.post(interaction, Screen(page=page)):
            raise Unavailable(_("Discord would not take it. Try again soon."))
        return None

    def _rows(self, game: str, period: Period) -> list[Row]:
        titles = {ALL_GAMES: _("All games")} | games.titles(self._boxes)
        return [
            Menu(
                _("Which game?"),
                [Choice(title, taps.ShowLeaders(period, one), chosen=one == game) for one, title in titles.items()],
            ),
            [
                *(Button(label(), taps.ShowLeadersOf(game, one)) for one, label in _PERIODS.items() if one != period),
                Button(_("Post it here"), taps.PostLeaders(game, period), emoji="📣"),
            ],
        ]

    async def _page(self, guild_id: int, game: str, period: Period, reader: int | None) -> Page:
        """The reader's own place is added, however far down it is."""
        lines, nameless = list[str](), _("player")
        for box in (box for one, box in self._boxes.items() if game in (one, ALL_GAMES)):
            everybody = await self._leaders(guild_id, box.game.id, period)
            lines += [f"## {box.title}"] * bool(everybody)
            lines += [
                labelled(f"`{one.rank}` {names.bold(names.plain(one.name, nameless))}", one.facts)
                + " 👈" * (one.user_id == reader)
                for row, one in enumerate(everybody)
                if row < _MOST_LEADERS or one.user_id == reader
            ]
        if period == "all time":
            return Page(_("Leaderboard"), "\n".join(lines or [_("No game has been finished in this server yet.")]))
        month = format_skeleton("yMMMM", periods.month(period, self._tables.now())[0], locale=in_force().locale)
        lines = (
            [*lines, "-# " + _("By wins in rated games, and then by fewer games.")]
            if lines
            else [_("No rated game has ended in it.")]
        )
        return Page(_("Leaderboard: {month}", month=month), "\n".join(lines))

    async def _leaders(self, guild_id: int, game: str, period: Period) -> list[_Leader]:
        people = self._tables.people
        if period == "all time":
            best = enumerate(await people.leaders(guild_id, game), start=1)
            return [_Leader(rank, one.user_id, one.name, stats.summary(one)) for rank, one in best]
        since, until = periods.month(period, self._tables.now())
        tallies = await people.tallies(guild_id, game, since.timestamp(), until.timestamp())
        ranks = periods.ranks([(one.wins, one.games) for one in tallies])
        return [
            _Leader(rank, one.user_id, one.name, stats.record(one.wins, one.games))
            for rank, one in zip(ranks, tallies, strict=True)
        ]
