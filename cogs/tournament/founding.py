"""`/tournament new`: from what an organiser typed to an open sign-up."""

from collections.abc import Mapping
from typing import NamedTuple

import discord

from cogs.club.steward import Steward
from cogs.interactions import powers
from cogs.interactions.requests import request_of, server_of
from cogs.kit import games, names
from cogs.kit.box import AnyBox
from cogs.kit.markup import channel_link
from cogs.kit.screens import Screen
from cogs.messages.standings import LONGEST_NAME
from engines.club import entries
from engines.club.stored.club import Club
from engines.club.tournament import USUAL_ROUND_LIMIT, Format
from engines.game import AnyOptions
from engines.refusals import Refused
from engines.structs import replace
from engines.tables.deadlines import read_time_limit
from engines.text import _, sentences
from engines.typed.options import read_changes
from engines.typed.spelling import joined
from engines.typed.times import read_duration


class Asked(NamedTuple):
    """Any text may be empty."""

    game: str
    name: str
    size: int
    rounds: int
    has_final: bool
    deadline: str
    limit: str
    options: str


class Founding:
    def __init__(self, club: Club, boxes: Mapping[str, AnyBox], steward: Steward) -> None:
        self._club = club
        self._boxes = boxes
        self._steward = steward

    def games(self) -> dict[str, str]:
        return games.titles(self._boxes)

    def variants(self, typed_game: str) -> dict[str, str]:
        try:
            return {name: name for name in _variants(games.read_game(typed_game, self._boxes))}
        except Refused:
            return {}

    async def found(self, interaction: discord.Interaction, asked: Asked) -> Screen:
        guild_id, tables = server_of(interaction).id, self._club.tables
        settings = await tables.servers.settings(guild_id)
        powers.require_organiser(interaction, settings)
        home, box = powers.home_here(interaction, settings), games.read_game(asked.game, self._boxes)
        chosen = Format(
            name=names.plain(asked.name, _("{game} tournament", game=box.title), LONGEST_NAME),
            game=box.game.id,
            options=box.game.write_options(_options(box, asked.options)),
            time_limit=read_time_limit(asked.deadline) if asked.deadline else settings.time_limit,
            size=asked.size,
            rounds=asked.rounds,
            has_final=asked.has_final,
            round_limit=read_duration(asked.limit) if asked.limit else USUAL_ROUND_LIMIT,
        )
        tournament = entries.opened(box.game, chosen, (guild_id, home.id), request_of(interaction, tables.now()))
        await self._club.tournaments.create(replace(tournament, language=settings.language or tournament.language))
        self._steward.prompt(guild_id)
        return Screen(
            sentences(
                _("Sign-up is open in {channel}.", channel=channel_link(home.id)),
                _("Tap Start there when enough have signed up. I run it from then on."),
            )
        )


def _variants(box: AnyBox) -> dict[str, AnyOptions]:
    """By name. Of several with the same, the first."""
    return {box.look.options(options)[0]: options for options in reversed(box.game.variants)}


def _options(box: AnyBox, typed: str) -> AnyOptions:
    by_name = next(
        (options for name, options in _variants(box).items() if typed and joined(name) == joined(typed)), None
    )
    return by_name or box.game.with_options(box.game.variants[0], read_changes(box.game, typed))
