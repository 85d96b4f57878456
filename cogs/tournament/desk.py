"""What players and organisers do at a tournament. A command and its control share one handler."""

from collections.abc import Callable, Mapping
from typing import get_args

import discord

from cogs.club.steward import Steward
from cogs.interactions import powers
from cogs.interactions.requests import request_of, server_of
from cogs.interactions.welcome import welcome
from cogs.kit import club_controls as taps
from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.markup import channel_link, mention
from cogs.kit.screens import Button, ButtonStyle, Screen
from cogs.kit.shared_controls import Close
from cogs.messages import standings, tournaments
from cogs.tournament.choosing import is_homeless, may_see
from engines.club import entries
from engines.club.stored.club import Club
from engines.club.tournament import Tournament
from engines.refusals import NotAllowed
from engines.structs import replace
from engines.tables.server import ServerSettings
from engines.text import _, sentences


class Desk:
    controls = get_args(taps.TournamentControl)

    def __init__(self, club: Club, boxes: Mapping[str, AnyBox], steward: Steward) -> None:
        self._club = club
        self._boxes = boxes
        self._steward = steward

    async def by_control(
        self, interaction: discord.Interaction, _table_id: int, control: taps.TournamentControl
    ) -> Screen:
        guild_id = server_of(interaction).id
        settings = await self._club.tables.servers.settings(guild_id)
        if isinstance(control, taps.StartTournament | taps.RemoveEntrant | taps.CancelTournament):
            powers.require_organiser(interaction, settings)
        tournament = await self._club.tournaments.get(control.tournament_id, guild_id)
        if not may_see(interaction, settings, tournament):
            raise NotAllowed(_("That tournament is in a channel that you cannot see. Ask an organiser."))
        match control:
            case taps.SignUp():
                return await self._sign_up(interaction, tournament)
            case taps.StartTournament():
                return await self._start(interaction, settings, tournament)
            case taps.Withdraw():
                return await self._withdraw(tournament, interaction.user.id, control)
            case taps.RemoveEntrant():
                return await self._remove(tournament, control)
            case taps.CancelTournament():
                return await self._cancel(tournament, control)
            case taps.ShowStandings(page=page):
                return await self._standings(tournament, interaction.user.id, page)

    async def _change(self, tournament: Tournament, rule: Callable[[Tournament], Tournament]) -> None:
        await self._club.tournaments.change(tournament.id, tournament.guild_id, rule)
        self._steward.prompt(tournament.guild_id)

    async def _sign_up(self, interaction: discord.Interaction, tournament: Tournament) -> Screen:
        tables, box = self._club.tables, self._boxes[tournament.format.game]
        await self._change(tournament, lambda latest: entries.sign_up(latest, request_of(interaction, tables.now())))
        text = _(
            "You are signed up for {tournament}. I will ping you when your first game starts.",
            tournament=_name(tournament),
        )
        return Screen(text, then=await welcome(tables.people, box, tournament.guild_id, interaction.user.id))

    async def _start(
        self, interaction: discord.Interaction, settings: ServerSettings, tournament: Tournament
    ) -> Screen:
        """Where its channel can no longer be used, it is only brought to this one."""
        if tournament.is_open and is_homeless(interaction, tournament):
            home = powers.home_here(interaction, settings).id
            await self._change(tournament, lambda latest: replace(latest, channel_id=home))
            return Screen(
                _("{tournament} goes on in {channel}.", tournament=_name(tournament), channel=channel_link(home))
            )
        await self._change(tournament, entries.start)
        return Screen(
            _("{tournament} has started. I run it from here on, and post the standings.", tournament=_name(tournament))
        )

    async def _withdraw(self, tournament: Tournament, user_id: int, control: taps.Withdraw) -> Screen:
        def rule(latest: Tournament) -> Tournament:
            return entries.leave(latest, user_id, "withdrew")

        if rule(tournament).stage == "running" and not control.is_sure:
            question = sentences(
                _("Withdraw from {tournament} for good?", tournament=_name(tournament)),
                _("A game that is still running scores 0, and you are placed below all who play on."),
            )
            return _confirming(question, _("Withdraw"), replace(control, is_sure=True))
        await self._change(tournament, rule)
        return Screen(_("You have withdrawn from {tournament}.", tournament=_name(tournament)))

    async def _remove(self, tournament: Tournament, control: taps.RemoveEntrant) -> Screen:
        def rule(latest: Tournament) -> Tournament:
            return entries.leave(latest, control.user_id, "removed")

        rule(tournament)
        player, name = mention(control.user_id), _name(tournament)
        if not control.is_sure:
            question = _("Take {player} out of {tournament} for good?", player=player, tournament=name)
            return _confirming(question, _("Take them out"), replace(control, is_sure=True))
        await self._change(tournament, rule)
        return Screen(_("{player} is out of {tournament}.", player=player, tournament=name))

    async def _cancel(self, tournament: Tournament, control: taps.CancelTournament) -> Screen:
        entries.cancel(tournament)
        if not control.is_sure:
            question = _(
                "Call {tournament} off? Its running games go on as ordinary ones.", tournament=_name(tournament)
            )
            return _confirming(question, _("Call it off"), replace(control, is_sure=True))
        await self._change(tournament, entries.cancel)
        return Screen(_("{tournament} is cancelled.", tournament=_name(tournament)))

    async def _standings(self, tournament: Tournament, user_id: int, page: int | None) -> Screen:
        progress = f"🏆 {_name(tournament)}\n{tournaments.progress(tournament)}"
        if not tournament.rounds:
            return Screen(progress)
        own = next((match for match in tournament.unfinished if tournament.number_of(user_id) in match.entrants), None)
        table = await self._club.tables.find(own.table_id) if own else None
        return await standings.private_page(
            self._boxes[tournament.format.game], tournament, progress, user_id, page, table
        )


def _name(tournament: Tournament) -> str:
    return names.bold(tournament.format.name)


def _confirming(question: str, label: str, control: taps.TournamentControl) -> Screen:
    return Screen(question, [[Button(label, control, ButtonStyle.DANGER), Button(_("Never mind"), Close())]])
