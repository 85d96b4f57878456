"""Opening a table: in the channel if it is free, and else or in the games channel in a new thread."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from weakref import WeakValueDictionary

import discord

from cogs.channel import permissions, threads
from cogs.channel.publisher import Publisher
from cogs.interactions import powers, showing
from cogs.interactions.context import Context
from cogs.interactions.requests import request_of, whereabouts
from cogs.interactions.showing import show
from cogs.interactions.welcome import welcome
from cogs.kit.box import AnyBox
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.links import message_link
from cogs.kit.markup import channel_link, mention, mentioned_in
from cogs.kit.new_command import Wanted
from cogs.kit.screens import Button, ButtonStyle, Link, Screen
from cogs.kit.shared_controls import OpenThread
from engines.game import AnyGame, AnyOptions
from engines.refusals import Illegal, NotAllowed, NotUnderstood
from engines.structs import replace
from engines.tables import deadlines, lobby
from engines.tables.change import Change
from engines.tables.lobby import Terms
from engines.tables.server import ServerSettings
from engines.tables.stored.tables import ChannelTaken, Tables
from engines.tables.table import NO_SERVER, Admission, Table, Thread
from engines.text import _, listed, sentences
from engines.text.language import LANGUAGES, Language, nearest, speaking
from engines.typed.languages import read_language

_LONGEST_CONJUNCTION = 3


class Opening:
    def __init__(
        self,
        tables: Tables,
        boxes: Mapping[str, AnyBox],
        publisher: Publisher,
        languages: Sequence[Language] = LANGUAGES,
    ) -> None:
        self._languages = languages
        self._tables = tables
        self._boxes = boxes
        self._publisher = publisher
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def here(
        self,
        interaction: discord.Interaction,
        box: AnyBox,
        options: AnyOptions,
        deadline: str,
        wanted: Wanted | None = None,
    ) -> Screen | None:
        (guild_id, channel_id), wanted = whereabouts(interaction), wanted or Wanted()
        settings = await self._tables.servers.settings(guild_id)
        terms, channel_id = await _terms_here(interaction, settings, options)
        terms = replace(
            terms,
            time_limit=deadlines.read_time_limit(deadline) if deadline else terms.time_limit,
            admission=replace(terms.admission, seats=wanted.seats, reliability=wanted.reliability or 0),
            invited=_invitees(interaction, wanted.invite) if wanted.invite else (),
        )
        terms = _in_language(terms, wanted.language and read_language(wanted.language, self._languages))
        if guild_id == NO_SERVER and (terms.invited or wanted.reliability or (deadline and terms.time_limit)):
            raise Illegal(_("Here you practise against the computer, with no deadline. For people, go to a server."))
        try:
            return await self._open(interaction, box, terms, channel_id)
        except ChannelTaken:
            games = {channel: game for _id, channel, game in await self._tables.open_tables(guild_id)}
            return _offer_of_a_thread(interaction, box, terms, games.get(channel_id, box.game.id))

    async def in_games_channel(self, interaction: discord.Interaction, box: AnyBox) -> Screen | None:
        """From anywhere in the server."""
        settings = await self._tables.servers.settings(whereabouts(interaction)[0])
        if not (home := powers.games_channel(interaction, settings)):
            raise Illegal(_("This server has no games channel. Open a table with `/{game} new`.", game=box.game.id))
        return await self._open(
            interaction, box, replace(_usual(settings, box.game.variants[0]), in_thread=True), home.id
        )

    async def _open(
        self, interaction: discord.Interaction, box: AnyBox, terms: Terms, channel_id: int
    ) -> Screen | None:
        guild_id, request = whereabouts(interaction)[0], request_of(interaction, self._tables.now())
        opening = lobby.open_table(box.game, terms, request.id, (guild_id, channel_id), request)
        table = await show(self._publisher, interaction, await self._tables.create(opening, request))
        greeting = await welcome(self._tables.people, box, guild_id, request.person.id, table.id)
        return replace(await way_to(self._tables, interaction, table), then=greeting) if table.home else greeting

    async def in_thread(self, interaction: discord.Interaction, table_id: int, offer: OpenThread) -> Screen:
        """The offer names the table to be, so a second tap finds it and opens nothing."""
        request, channel = request_of(interaction, self._tables.now()), interaction.channel
        if offer.game not in self._boxes or not isinstance(channel, discord.TextChannel):
            raise UnknownControl
        box, settings = self._boxes[offer.game], await self._tables.servers.settings(channel.guild.id)
        terms = _offered_terms(box.game, settings, offer, interaction.message)
        powers.require_tables_allowed(interaction, settings)
        try:
            powers.require_to_open_threads(interaction)
        except NotAllowed as refusal:
            raise refusal.followed_by(_("Use `/{game} new` in a free channel or thread.", game=offer.game)) from None
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            if not (table := await self._tables.find(table_id)):
                opening = lobby.open_table(box.game, terms, table_id, (channel.guild.id, channel.id), request)
                await self._tables.require_room(channel.guild.id)
                await self._tables.servers.require_welcome(channel.guild.id, request.person.id, offer.reliability)
                with speaking(nearest(opening.table.language, self._languages)):
                    name = threads.name_with(box, request.person)
                thread = Thread(await threads.open_one(self._publisher.line, channel, box, name), request.person.id)
                in_thread = replace(opening.table, channel_id=thread.channel_id, thread=thread)
                table = await self._tables.create(Change(in_thread, *opening.entries), request)
        if table.guild_id != channel.guild.id:
            raise UnknownControl
        await show(self._publisher, interaction, table)
        return Screen(_("Your table is in {channel}.", channel=channel_link(table.channel_id)))


async def way_to(tables: Tables, interaction: discord.Interaction, table: Table) -> Screen:
    """For one that is elsewhere. It gives a thread that is being opened a moment."""
    if table.awaits_thread:
        await showing.briefly_wait(interaction)
        table = await tables.get(table.id)
    if table.awaits_thread:
        return Screen(_("Your table will get a thread in {channel}.", channel=channel_link(table.channel_id)))
    link = Link(_("Go to the table"), message_link(table.guild_id, table.channel_id))
    return Screen(_("Your table is in {channel}.", channel=channel_link(table.channel_id)), [[link]])


async def rematch(context: Context) -> Screen | None:
    """Whoever asks for one that is already open joins it."""
    game, request, interaction = context.game, context.request, context.interaction
    settings = await context.tables.servers.settings(context.table.guild_id)
    may_stay = interaction.channel_id == context.table.channel_id
    usual, here = await _terms_here(interaction, settings, game.variants[0], may_stay)
    # The old table is held so that two who ask at once get one lobby, and nobody forgotten meanwhile is invited.
    async with context.holding() as held:
        occupant = await context.tables.table_in(here)
        if occupant and occupant.stage == "lobby" and occupant.rematch_of == held.table.id:
            table = await context.tables.change(
                occupant.id, request, lambda table, _all: lobby.join(game, table, request)
            )
        else:
            table = await context.tables.create(lobby.rematch(game, held.table, request, here, usual), request)
    await context.show(table)
    return await way_to(context.tables, interaction, table) if table.awaits_thread else None


def _usual(settings: ServerSettings, options: AnyOptions) -> Terms:
    admission = Admission(is_locked=settings.games_channel is not None)
    return Terms(options, settings.time_limit, admission, language=settings.language)


def _in_language(terms: Terms, chosen: str | None) -> Terms:
    return replace(terms, language=chosen, is_language_chosen=True) if chosen else terms


async def _terms_here(
    interaction: discord.Interaction, settings: ServerSettings, options: AnyOptions, may_stay: bool = False
) -> tuple[Terms, int]:
    """The usual ones, and the channel. `may_stay` lets it into a thread that was opened for another table."""
    is_for_a_thread = powers.is_in_games_channel(interaction, settings) and not may_stay
    if is_for_a_thread and (home := powers.games_channel(interaction, settings)):
        return replace(_usual(settings, options), in_thread=True), home.id
    powers.require_tables_allowed(interaction, settings)
    await permissions.require_a_way_in(interaction)
    return _usual(settings, options), whereabouts(interaction)[1]


def require_people(interaction: discord.Interaction, user_ids: Iterable[int]) -> None:
    """As far as Discord has said who they are."""
    data: dict[str, Any] = dict(interaction.data or {})
    known = data.get("resolved", {}).get("users", {})
    if any(known.get(str(user), {}).get("bot") or discord.Object(user) == interaction.client.user for user in user_ids):
        raise Illegal(_("A bot cannot take a seat. Choose a person."))


def _invitees(interaction: discord.Interaction, typed: str) -> tuple[int, ...]:
    user_ids, rest = mentioned_in(typed)
    if "@" in rest or not user_ids or any(len(word) > _LONGEST_CONJUNCTION for word in rest.replace(",", " ").split()):
        raise NotUnderstood(_("To `invite` somebody, type @ and pick them from Discord's list. A role will not do."))
    require_people(interaction, user_ids)
    return tuple(user_ids)


def _offered_terms(game: AnyGame, settings: ServerSettings, offer: OpenThread, shown: discord.Message | None) -> Terms:
    """Those who are invited would not fit into its control, so they are read from its text."""
    if isinstance(written := offer.options, list):
        written = game.options.unpacked(written) if game.options else {}
    usual = _in_language(_usual(settings, game.read_options(written)), offer.language)
    return replace(
        usual,
        time_limit=offer.time_limit or None,
        admission=replace(usual.admission, seats=offer.seats or None, reliability=offer.reliability),
        invited=tuple(mentioned_in(shown.content if shown else "")[0]),
    )


def _offer_of_a_thread(interaction: discord.Interaction, box: AnyBox, terms: Terms, playing: str) -> Screen:
    taken = _("This channel already has a table. `/{game} board` shows it, and `/table end` ends it.", game=playing)
    if interaction.guild_id is None:
        return Screen(taken)
    if not isinstance(interaction.channel, discord.TextChannel):
        return Screen(sentences(taken, _("For a second table, use another channel or thread.")))
    game, players = box.game, listed(map(mention, terms.invited))
    options = game.options.packed(terms.options) if game.options else game.write_options(terms.options)
    offer = OpenThread(game.id, options, terms.time_limit or 0, terms.admission.seats or 0, terms.admission.reliability)
    offer = replace(offer, language=terms.language or "") if terms.is_language_chosen else offer
    invited = _("I will invite {players}.", players=players) if players else None
    return Screen(
        sentences(taken, _("Or play {game} in a thread.", game=box.title), invited),
        [[Button(_("Open a thread"), offer, ButtonStyle.PRIMARY)]],
        table_id=interaction.id,
    )
