"""A person's figures in a server, and its leaderboard."""

from collections.abc import Mapping

import discord

from cogs.interactions.requests import whereabouts
from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.screens import Page, Screen
from engines.tables.stored.figures import Figures, rating
from engines.tables.stored.people import People
from engines.text import _, commas, duration, ngettext

_MOST_LEADERS = 10


async def of_player(
    people: People, boxes: Mapping[str, AnyBox], interaction: discord.Interaction, player: discord.abc.User
) -> Screen:
    found = await people.figures(whereabouts(interaction)[0], player.id)
    lines = [f"**{boxes[figures.game].title}**: {_summary(figures)}" for figures in found if figures.game in boxes]
    heading = _("📊 {name} in this server", name=names.bold(names.plain(player.display_name, player.name)))
    return Screen("\n".join([heading, *(lines or [_("No finished games yet.")])]))


async def leaderboard(people: People, boxes: Mapping[str, AnyBox], interaction: discord.Interaction) -> Screen:
    lines, nameless = list[str](), _("player")
    for game, box in boxes.items():
        leaders = await people.leaders(whereabouts(interaction)[0], game, _MOST_LEADERS)
        lines += [f"## {box.title}"] * bool(leaders)
        lines += [
            f"`{rank}` {names.bold(names.plain(figures.name, nameless))}: {_summary(figures)}"
            for rank, figures in enumerate(leaders, start=1)
        ]
    return Screen(page=Page(_("Leaderboard"), "\n".join(lines or [_("No game has been finished in this server yet.")])))


def _summary(figures: Figures) -> str:
    wins = ngettext("{n} win", "{n} wins", figures.wins)
    facts = [
        _("rated {rating}", rating=rating(figures)) if figures.rated else _("unrated"),
        ngettext("{wins} in {n} game", "{wins} in {n} games", figures.games, wins=wins),
    ]
    if figures.answers:
        facts.append(_("{time} to move", time=duration(figures.seconds / figures.answers)))
    return commas(facts)
