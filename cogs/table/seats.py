"""Leaving a seat, coming back to it, and handing it on."""

import discord

from cogs.interactions.context import Context
from cogs.interactions.zone_offer import offer_zone
from cogs.kit.place import place_of
from cogs.kit.screens import Button, ButtonStyle, Screen
from cogs.kit.shared_controls import Close, Leave
from cogs.table import lobby, votes
from engines.refusals import Illegal, NotUnderstood
from engines.tables import seats
from engines.text import _


async def ask_to_leave(context: Context) -> Screen | None:
    if context.table.stage == "lobby" and not context.table.is_arranged:
        await lobby.stand_up(context)
        return None
    context.table.require_stage("lobby", "playing")
    seat = context.table.require_seat(context.request.person.id)
    if context.table.is_practice:
        question = _("Leave this game? It will end, and counts for nothing.")
    elif context.table.fixture:
        question = _("Leave this game? It scores 0 and counts as a loss, and you are out of the tournament.")
    elif context.table.people == [seat]:
        question = _("Leave this game? You are its last player, so it will end, and it counts as a loss.")
    else:
        question = _("Leave this game? The computer takes your seat for good, and it counts as a loss.")
    return Screen(question, [[Button(_("Leave the game"), Leave(), ButtonStyle.DANGER), Button(_("Stay"), Close())]])


async def leave(context: Context) -> None:
    await context.change(lambda table: seats.leave(table, context.request))


async def come_back(context: Context) -> None:
    await context.change(lambda table: seats.come_back(table, context.request))


async def offer_seat(context: Context, newcomer: discord.abc.User | None, player: str) -> None:
    context.table.require_stage("playing")
    if newcomer and newcomer.bot:
        raise Illegal(_("A bot cannot take a seat. Choose a person."))
    seat = (
        place_of(context.game, context.table, 0, in_public=True).find_player(player)
        if player
        else context.table.seat_of(context.request.person.id)
    )
    if seat is None:
        raise NotUnderstood(_("Say whose seat you mean, with the `player` option."))
    if newcomer is None and seat == context.table.seat_of(context.request.person.id):
        raise NotUnderstood(_("Name a `newcomer` for your seat, or leave it to the computer with `/table leave`."))
    context = await context.with_powers()
    await votes.drop_if_pointless(context)
    if newcomer:
        await context.change(lambda table: seats.invite(table, context.request, seat, newcomer.id))
    else:
        await context.change(lambda table: seats.to_the_computer(table, context.request, seat))


async def take_seat(context: Context) -> Screen | None:
    await context.change(lambda table: seats.take_over(context.game, table, context.request))
    return await offer_zone(context.tables.people, context.request.person.id)


async def decline_seat(context: Context) -> None:
    await context.change(lambda table: seats.decline(table, context.request))
