"""Which tournament a command means: the one that is named, or else the only one that it could be for."""

from collections.abc import Callable

import discord

from cogs.channel import permissions
from cogs.interactions import powers
from cogs.interactions.requests import server_of
from cogs.kit import club_controls as taps
from cogs.kit.markup import escaped
from cogs.kit.screens import ROW_LIMIT, Button, ButtonStyle, Screen
from cogs.kit.typed_options import value_of
from engines.club import entries
from engines.club.stored.club import Club
from engines.club.tournament import Tournament
from engines.refusals import Illegal
from engines.tables.server import ServerSettings
from engines.text import Phrase, _
from engines.typed.names import Kind, read

_TOURNAMENT = Kind(
    Phrase("Which tournament do you mean: {candidates}?"), Phrase("There is no tournament of that name.")
)
_MOST_OVER = 10


def may_see(interaction: discord.Interaction, settings: ServerSettings, tournament: Tournament) -> bool:
    is_in_it = tournament.number_of(interaction.user.id) is not None
    channel = powers.visible(interaction.guild, tournament.channel_id)
    return is_in_it or powers.is_organiser(interaction, settings) or powers.can_see(interaction, channel)


def is_homeless(interaction: discord.Interaction, tournament: Tournament) -> bool:
    home = powers.visible(interaction.guild, tournament.channel_id)
    return not isinstance(home, powers.Home) or permissions.why_no_threads_under(home) is not None


class Choosing:
    def __init__(self, club: Club) -> None:
        self._club = club

    async def labels(self, interaction: discord.Interaction) -> dict[str, str]:
        return {str(one.id): _label(one) for one in await self._seen(interaction)}

    async def choose(
        self, interaction: discord.Interaction, typed: str, control: Callable[[int], taps.TournamentControl]
    ) -> taps.TournamentControl | Screen:
        """The control for it, or a question with one for each candidate."""
        if not (found := await self._seen(interaction)):
            raise Illegal(_("There is no tournament here. An organiser can open one with `/tournament new`."))
        if typed:
            named = {one.id: (escaped(one.format.name), one.format.name, str(one.id)) for one in found}
            reading = read(value_of(typed, {str(one.id): _label(one) for one in found}), named, _TOURNAMENT)
            found = [one for one in found if one.id in reading.candidates]
        here = await self._club.tables.table_in(interaction.channel_id or 0)
        for fits in (
            lambda one: here and here.fixture and here.fixture.tournament_id == one.id,
            lambda one: one.is_open,
            lambda one: _is_for(control(one.id), one, interaction),
        ):
            found = list(filter(fits, found)) or found
        is_unsure = bool(typed) and reading.doubt is not None and len(reading.candidates) == 1
        if (len(found) == 1 or not found[0].is_open) and not is_unsure:
            return control(found[0].id)
        rows = [[Button(_label(one), control(one.id), ButtonStyle.PRIMARY)] for one in found[:ROW_LIMIT]]
        return Screen(_("Which tournament do you mean?"), rows)

    async def _seen(self, interaction: discord.Interaction) -> list[Tournament]:
        guild_id = server_of(interaction).id
        settings = await self._club.tables.servers.settings(guild_id)
        return [
            one
            for one in await self._club.tournaments.of_guild(guild_id, _MOST_OVER)
            if may_see(interaction, settings, one)
        ]


def _is_for(control: taps.TournamentControl, tournament: Tournament, interaction: discord.Interaction) -> bool:
    match control:
        case taps.StartTournament():
            return tournament.stage == "sign_up" or is_homeless(interaction, tournament)
        case taps.RemoveEntrant(user_id=entrant):
            return entries.has_entered(tournament, entrant)
        case taps.CancelTournament():
            return True
    return entries.has_entered(tournament, interaction.user.id)


def _label(tournament: Tournament) -> str:
    stage = {"sign_up": _("signing up"), "running": _("running")}.get(tournament.stage) or _("over")
    return f"{tournament.format.name} · {stage}"
