"""What a lobby's opener can do, and a moderator at any table. These controls work anywhere in its server."""

from typing import get_args

import discord

from cogs.interactions.context import Context
from cogs.interactions.dispatching import Dispatcher
from cogs.kit import club_controls as club
from cogs.kit import names
from cogs.kit.screens import Button, ButtonStyle, Screen
from cogs.messages import managing
from cogs.table import clocks, votes
from cogs.table.opening import require_people
from engines.refusals import Illegal, NotAllowed, Stale
from engines.structs import replace
from engines.tables import admission, lobby, seats
from engines.tables.change import Change
from engines.tables.table import Table
from engines.text import _, sentences


class Managing:
    controls = get_args(club.ManagingControl)

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    async def by_control(
        self, interaction: discord.Interaction, table_id: int, control: club.ManagingControl
    ) -> Screen:
        context = await (await self._dispatcher.context_of(interaction, table_id)).with_powers()
        _require_a_power(context)
        question = None
        if isinstance(control, club.HostingControl):
            await context.change(lambda table: _hosted(context, table, control))
        elif not isinstance(control, club.ShowManaging):
            question = await _moderate(context, control)
        return replace(question or await _panel(context), table_id=table_id)


async def panel(context: Context) -> Screen:
    _require_a_power(context := await context.with_powers())
    return await _panel(context)


def _require_a_power(context: Context) -> None:
    table, request = context.table, context.request
    if table.is_practice:
        raise Illegal(_("Practice has nobody to manage. `/table end` ends it."))
    if table.is_moderator(request):
        table.require_stage("lobby", "playing")
    elif table.stage == "lobby":
        admission.require_opener(table, request)
    else:
        table.require_stage("playing")
        raise NotAllowed(
            _("Once a game has started, that is for a moderator or organiser with no seat in it. Ask one.")
        )


async def _panel(context: Context) -> Screen:
    standing, user = await context.tables.standing(context.table.id), context.request.person.id
    if standing.table.is_moderator(context.request):
        return managing.for_a_moderator(context.box, standing, context.request.at)
    if standing.table.stage != "lobby":
        return Screen(_("The game has started.") if standing.table.is_open else _("This lobby is closed."))
    own = await context.tables.servers.reliability(standing.table.guild_id, user)
    return managing.for_its_opener(context.box, standing.table, own.percent if own else 0)


def _hosted(context: Context, table: Table, control: club.HostingControl) -> Change:
    game, request = context.game, context.request
    match control:
        case club.TakeOut(user_id):
            return admission.take_out(table, request, user_id)
        case club.ChooseSeats(count):
            return admission.choose_seats(game, table, request, count or None)
        case club.AskReliability(least):
            return admission.choose_reliability(table, request, least)
        case club.Invite(user_ids):
            require_people(context.interaction, user_ids)
            return admission.reserve(game, table, request, user_ids)
        case club.Lock(wanted):
            return admission.lock(table, request, wanted)
        case club.SeatComputer(seen):
            return lobby.add_computer(game, table, request, seen)


async def _moderate(context: Context, control: club.Moderate | club.GiveToComputer) -> Screen | None:
    """Gives the question, for what cannot be taken back."""
    table = context.table
    if not table.is_moderator(context.request):
        raise NotAllowed(_("That is for a moderator or organiser with no seat at the table."))
    match control:
        case club.Moderate("nudge"):
            await clocks.nudge(context)
        case club.Moderate("pause"):
            await clocks.pause(context, "")
        case club.Moderate("resume"):
            await clocks.resume(context)
        case club.Moderate(is_sure=True):
            await votes.end(context)
        case club.Moderate():
            question = (
                _("Have the computer finish this game now?") if table.fixture else _("End this table with no winner?")
            )
            return _confirming(question, _("End it"), replace(control, is_sure=True))
        case club.GiveToComputer(True, user_id):
            await context.change(lambda table: seats.to_the_computer(table, context.request, _seat_of(table, user_id)))
        case club.GiveToComputer(False, user_id):
            name = names.in_text(table)[_seat_of(table, user_id)]
            question = _("Give the seat of {name} to the computer for good? It counts as their loss.", name=name)
            question = sentences(question, _("They are then out of the tournament.") if table.fixture else None)
            return _confirming(question, _("Give it to the computer"), replace(control, is_sure=True))
    return None


def _seat_of(table: Table, user_id: int) -> int:
    if (seat := table.seat_of(user_id)) is None:
        raise Stale(_("They no longer have a seat at this table."))
    return seat


def _confirming(question: str, label: str, control: club.ManagingControl) -> Screen:
    return Screen(question, [[Button(label, control, ButtonStyle.DANGER), Button(_("Back"), club.ShowManaging())]])
