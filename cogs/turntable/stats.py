"""A person's figures in a server, or in the bot's DM their own in all."""

from collections.abc import Mapping

import discord

from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.screens import Screen
from engines.refusals import NotAllowed
from engines.tables.reliability import Reliability
from engines.tables.stored.figures import Figures, rating
from engines.tables.stored.tables import Tables
from engines.text import _, commas, duration, labelled, ngettext, percent


async def of_player(
    tables: Tables, boxes: Mapping[str, AnyBox], interaction: discord.Interaction, player: discord.abc.User
) -> Screen:
    if interaction.guild_id is None:
        return await _everywhere(tables, boxes, interaction.user.id, player.id)
    found = await tables.people.figures(interaction.guild_id, player.id)
    lines = [
        labelled(f"**{boxes[figures.game].title}**", summary(figures)) for figures in found if figures.game in boxes
    ]
    if own := await tables.servers.reliability(interaction.guild_id, player.id):
        lines.append(_reliability(own))
    heading = _("📊 {name} in this server", name=names.bold(names.plain(player.display_name, player.name)))
    return Screen("\n".join([heading, *(lines or [_("No finished games yet.")])]))


async def _everywhere(tables: Tables, boxes: Mapping[str, AnyBox], asker: int, user_id: int) -> Screen:
    if user_id != asker:
        raise NotAllowed(_("Other people's figures belong to a server. Ask in one of its channels."))
    found, lines = await tables.people.figures_everywhere(user_id), []
    for game, box in boxes.items():
        if own := [figures for figures in found if figures.game == game]:
            lines.append(
                labelled(f"**{box.title}**", record(sum(one.wins for one in own), sum(one.games for one in own)))
            )
    return Screen("\n".join([_("📊 You in all servers, without practice"), *(lines or [_("No finished games yet.")])]))


def _reliability(own: Reliability) -> str:
    return _(
        "⭐ **{share} reliable**: finished {finished} of the last {games} games, and met {met} of deadlines",
        share=percent(own.percent / 100),
        finished=own.finished,
        games=own.games,
        met=percent(own.deadlines_met / 100),
    )


def record(wins: int, games: int) -> str:
    return ngettext("{wins} in {n} game", "{wins} in {n} games", games, wins=ngettext("{n} win", "{n} wins", wins))


def summary(figures: Figures) -> str:
    facts = [
        _("rated {rating}", rating=rating(figures)) if figures.rated else _("unrated"),
        record(figures.wins, figures.games),
    ]
    if figures.answers:
        facts.append(_("{time} to move", time=duration(figures.seconds / figures.answers)))
    return commas(facts)
