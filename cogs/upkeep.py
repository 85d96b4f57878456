"""Keeping a running table going: undo, nudges, pauses, votes, and who has each seat."""

import discord
from discord import ButtonStyle

from cogs import opening, seating, settings
from cogs.custom_ids import action, number
from cogs.dealer import Handler, Visit
from cogs.place import place_of
from cogs.screens import Button, Screen
from engines.game import Refused
from engines.tables import pausing, pings, play, seats, votes
from engines.times import read_duration


async def undo(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: play.take_back(visit.game, table, visit.request))


async def nudge(visit: Visit) -> Screen | None:
    return await visit.change_with_settings(lambda table, everyone: pings.nudge(table, visit.request, everyone))


async def pause(visit: Visit, length: str) -> Screen | None:
    seconds = read_duration(length) if length else pausing.USUAL
    return await visit.change(lambda table: votes.pause(table, visit.request, seconds))


async def resume(visit: Visit) -> Screen | None:
    return await visit.change_with_settings(lambda table, everyone: pausing.resume(table, visit.request, everyone))


async def end(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: votes.end(table, visit.request))


async def agree(visit: Visit, vote: str) -> Screen | None:
    return await visit.change(lambda table: votes.agree(table, visit.request, number(vote)))


async def oppose(visit: Visit, vote: str) -> Screen | None:
    return await visit.change(lambda table: votes.oppose(table, visit.request, number(vote)))


async def ask_to_leave(visit: Visit) -> Screen | None:
    if visit.table.stage == "lobby":
        return await seating.stand_up(visit)
    last = visit.table.people == [visit.place().seat]
    outcome = "You are its last player, so it will end" if last else "The computer takes your seat for good"
    choices = [Button("Leave the game", action("leave"), ButtonStyle.danger), Button("Stay", action("close"))]
    return Screen(f"Leave this game? {outcome}, and it counts as a loss.", [choices])


async def leave(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: seats.leave(table, visit.request))


async def come_back(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: seats.come_back(table, visit.request))


async def offer_seat(visit: Visit, newcomer: discord.abc.User, player: str) -> Screen | None:
    table = visit.table
    table.require_stage("playing")
    if newcomer.bot:
        raise Refused("A bot cannot take a seat. Choose a person.")
    seat = (
        place_of(visit.game, table, 0, in_public=True).find_player(player)
        if player
        else table.seat_of(visit.request.person.id)
    )
    if seat is None:
        raise Refused("Say whose seat you mean, with the `player` option.")
    return await visit.change(lambda now: seats.invite(now, visit.request, seat, newcomer.id))


async def take_seat(visit: Visit) -> Screen | None:
    trouble = await visit.change(lambda table: seats.take_over(visit.game, table, visit.request))
    return trouble or await settings.offer_zone(visit.dealer, visit.interaction)


async def decline_seat(visit: Visit) -> Screen | None:
    return await visit.change(lambda table: seats.decline(table, visit.request))


VERBS: dict[str, Handler] = {
    "resume": resume,
    "agree": agree,
    "oppose": oppose,
    "leave": leave,
    "back": come_back,
    "take_seat": take_seat,
    "decline_seat": decline_seat,
    "rematch": opening.rematch,
}
