"""The queue's panel: what somebody would play, and joining and leaving it."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import get_args

import discord

from cogs.channel.publisher import Publisher
from cogs.club.steward import Steward
from cogs.interactions import powers
from cogs.interactions.requests import request_of, server_of
from cogs.interactions.showing import show
from cogs.interactions.zone_offer import offer_zone
from cogs.kit import club_controls as taps
from cogs.kit.box import AnyBox
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.markup import channel_link, moment
from cogs.kit.screens import Button, ButtonStyle, Choice, Menu, Row, Screen
from cogs.table.opening import way_to
from engines.club import matching
from engines.club.matching import Kind, Wish
from engines.club.stored.club import Club
from engines.structs import replace
from engines.tables.table import Request
from engines.text import _, duration, ngettext, sentences


class Queueing:
    controls = get_args(taps.QueueControl)

    def __init__(self, club: Club, boxes: Mapping[str, AnyBox], publisher: Publisher, steward: Steward) -> None:
        self._queue, self._tables = club.queue, club.tables
        self._boxes = boxes
        self._publisher = publisher
        self._steward = steward

    async def by_control(self, interaction: discord.Interaction, _table_id: int, control: taps.QueueControl) -> Screen:
        guild_id, request = server_of(interaction).id, request_of(interaction, self._tables.now())
        user = request.person.id
        if isinstance(control, taps.ShowQueue):
            wishes = await self._queue.wishes(guild_id)
            own = next((wish for wish in wishes if wish.person.id == user), None)
            return await self._panel(guild_id, own or self._queue.first_wish(request.person))
        wish, seated = await self._queue.change(
            guild_id, request.person, await self._rule(interaction, request, control)
        )
        self._steward.prompt(guild_id)
        zone = await offer_zone(self._tables.people, user) if isinstance(control, taps.JoinQueue) else None
        if not (own_table := next((table for table in seated if table.seat_of(user) is not None), None)):
            return replace(await self._panel(guild_id, wish), then=zone)
        await show(self._publisher, interaction, own_table)
        way = await way_to(self._tables, interaction, own_table)
        return replace(way, text=sentences(_("🎲 I have found you a game."), way.text), then=zone)

    async def _rule(
        self, interaction: discord.Interaction, request: Request, control: taps.QueueControl
    ) -> Callable[[Wish], Wish]:
        counts = self._queue.counts
        match control:
            case taps.WishGames(games) if set(games) <= counts.keys():
                return lambda wish: matching.checked(replace(wish, games=games), counts)
            case taps.WishSizes(sizes) if set(sizes) <= set(matching.SIZES):
                return lambda wish: matching.checked(replace(wish, sizes=sizes), counts)
            case taps.WishPaces(paces) if set(paces) <= set(matching.PACES):
                return lambda wish: matching.checked(replace(wish, paces=paces), counts)
            case taps.JoinQueue(seen):
                settings = await self._tables.servers.settings(server_of(interaction).id)
                home = powers.games_channel(interaction, settings) or powers.home_here(interaction, settings)
                return lambda wish: matching.joined(wish, request, home.id, seen, counts)
            case taps.LeaveQueue():
                return matching.left
            case taps.AcceptFewer(game, size, pace):
                return lambda wish: matching.accepting(wish, Kind(game, size, pace), counts)
        raise UnknownControl

    async def _panel(self, guild_id: int, wish: Wish) -> Screen:
        others = [one for one in await self._queue.wishes(guild_id) if one.since and one.person.id != wish.person.id]
        others = [one for one in others if wish.since is None or one.home == wish.home]
        ticks = Counter(tick for one in others for tick in (*one.games, *one.sizes, *one.paces))

        def waiting(tick: str | int) -> str:
            count = ticks[tick]
            return ngettext("{n} in the queue has ticked it", "{n} in the queue have ticked it", count) if count else ""

        games = [
            Choice(box.title, taps.WishGames((game,)), waiting(game), chosen=game in wish.games)
            for game, box in self._boxes.items()
        ]
        sizes = [
            Choice(
                ngettext("{n} player", "{n} players", size),
                taps.WishSizes((size,)),
                waiting(size),
                chosen=size in wish.sizes,
            )
            for size in matching.SIZES
        ]
        paces = [
            Choice(
                _("{time} a turn", time=duration(pace)),
                taps.WishPaces((pace,)),
                waiting(pace),
                chosen=pace in wish.paces,
            )
            for pace in matching.PACES
        ]
        if wish.since is None:
            text = _(
                "🔎 **The queue.** Tick all that you would play. When others fit, your game starts, and I ping you."
            )
            button = Button(_("Join the queue"), taps.JoinQueue(wish.waits), ButtonStyle.SUCCESS)
        else:
            text = sentences(
                _("⏳ **You are in the queue**, until {time}.", time=moment(wish.lapses_at)),
                _("You would also take the smaller table, once the others agree.") if wish.accepted else None,
                _("I will ping you when your game starts, under {channel}.", channel=channel_link(wish.home or 0)),
            )
            button = Button(_("Leave the queue"), taps.LeaveQueue())
        rows: list[Row] = [
            Menu(_("Which games?"), games, several=True),
            Menu(_("How many players?"), sizes, several=True),
            Menu(_("How fast?"), paces, several=True),
            [button, Button(_("Back"), taps.FindGame())],
        ]
        return Screen(text, rows)
