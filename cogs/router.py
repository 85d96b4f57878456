"""Every button, menu and form comes in here, and is routed by its `custom_id` alone."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol, get_args

import discord
from discord import InteractionType
from discord.ext import commands

from cogs.interactions import replies
from cogs.interactions.answering import Answering, Reply
from cogs.interactions.context import Context
from cogs.interactions.dispatching import Dispatcher
from cogs.kit import custom_ids, payloads
from cogs.kit import shared_controls as shared
from cogs.kit.controls import AnyTime, Control, Decision, OrderChange, OrdersPage, Panel
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.forms import Form
from cogs.kit.screens import Screen
from cogs.table import clocks, hints, history, lobby, moves, opening, options, orders, panels, seats, votes
from cogs.table.guide import Guide
from cogs.turntable.forgetting import Forgetting
from cogs.turntable.holiday import Holiday
from cogs.turntable.settings import FORMS, PersonalSettings

_TABLELESS: Sequence[type[shared.TablelessControl]] = get_args(shared.TablelessControl)
_LOOKING_BACK: Sequence[type[shared.LookBackControl]] = get_args(shared.LookBackControl)
_GUIDING: Sequence[type[shared.GuideControl]] = get_args(shared.GuideControl)
_AT_ANY_TABLE = get_args(
    shared.PlayControl | shared.AheadControl | shared.LobbyControl | shared.OptionControl | shared.TableControl
)


class Personal(NamedTuple):
    """What answers the controls that are about a person rather than a table."""

    settings: PersonalSettings
    holiday: Holiday
    forgetting: Forgetting
    help: Callable[[bool], Reply]


class Looking(NamedTuple):
    """What answers the controls that change nothing, and work wherever their table is."""

    back: history.LookingBack
    guide: Guide


class Area(Protocol):
    """What answers one union of `cogs/kit/club_controls.py`."""

    @property
    def controls(self) -> Sequence[type[Control]]: ...

    def by_control(self, interaction: discord.Interaction, table_id: int, control: Any, /) -> Reply: ...


class Router(commands.Cog):
    def __init__(
        self,
        answering: Answering,
        dispatcher: Dispatcher,
        opening: opening.Opening,
        looking: Looking,
        personal: Personal,
        game_forms: Iterable[Form],
        areas: Sequence[Area],
    ) -> None:
        self._answering = answering
        self._dispatcher = dispatcher
        self._opening = opening
        self._looking = looking
        self._personal = personal
        self._areas = {control: area for area in areas for control in area.controls}
        self._forms = {form.name: form for form in (*FORMS, options.FORM, *game_forms)}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (InteractionType.component, InteractionType.modal_submit):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        if form := self._form(data["custom_id"]):
            await self._answering.look_up_quickly(interaction)
            with self._answering.speaking_to(interaction):
                await replies.open_form(interaction, form())
            return
        async with self._dispatcher.tapping(interaction, custom_ids.table_in(data["custom_id"]) or 0):
            await self._answering.answer(interaction, lambda: self._route(interaction, data))

    def _form(self, custom_id: str) -> Callable[[], discord.ui.Modal] | None:
        try:
            table_id, words = custom_ids.split(custom_id)
        except UnknownControl:
            return None
        if (asked := custom_ids.decode(words, [shared.OpenForm])) and asked.form in self._forms and asked.then:
            return partial(payloads.modal, self._forms[asked.form], table_id, asked.then)
        return None

    async def _route(self, interaction: discord.Interaction, data: dict[str, Any]) -> Screen | None:
        table_id, words = custom_ids.split(data["custom_id"])
        words += [*data.get("values", ()), *payloads.answers(data)]
        if asked := custom_ids.decode(words, _GUIDING):
            return await self._looking.guide.by_control(interaction, table_id, asked)
        if look := custom_ids.decode(words, _LOOKING_BACK):
            return await self._looking.back.by_control(interaction, table_id, look)
        if above := custom_ids.decode(words, self._areas):
            return await self._areas[type(above)].by_control(interaction, table_id, above)
        match control := custom_ids.decode(words, _TABLELESS):
            case None:
                return await self._dispatcher.control(interaction, table_id, lambda context: _at_table(context, words))
            case shared.Close():
                return None
            case shared.ShowHelp(is_more):
                return await self._personal.help(is_more)
            case shared.Forget():
                return await self._personal.forgetting.forget(interaction)
            case shared.SetHoliday(typed):
                return await self._personal.holiday.take(interaction.user.id, typed)
            case shared.OpenThread():
                return await self._opening.in_thread(interaction, table_id, control)
            case _:
                return await self._personal.settings.change(interaction.user.id, [control], interaction.locale.value)


def _at_table(context: Context, words: Sequence[str]) -> Reply:
    control = custom_ids.decode(words, (*_AT_ANY_TABLE, *context.box.handlers), context.game.move_type)
    if isinstance(control, shared.MoveControl | Decision | AnyTime):
        return moves.tapped(context, control)
    if isinstance(control, Panel):
        return panels.show(context, control)
    if isinstance(control, shared.ShowHint):
        return hints.hint(context)
    if isinstance(control, shared.ShowOrders | OrdersPage):
        return orders.show(context, control if isinstance(control, OrdersPage) else None)
    if isinstance(control, OrderChange):
        return orders.change(context, control)
    if isinstance(control, shared.AheadControl):
        return _planning_ahead(context, control)
    if isinstance(control, shared.LobbyControl):
        return _in_lobby(context, control)
    if isinstance(control, shared.OptionControl):
        return _choosing_options(context, control)
    if isinstance(control, shared.TableControl):
        return _about_table(context, control)
    raise UnknownControl


def _planning_ahead(context: Context, control: shared.AheadControl) -> Reply:
    match control:
        case shared.SuggestPlan():
            return orders.suggest(context)
        case shared.AcceptPlan():
            return orders.accept(context, control)
        case shared.CarryOn():
            return orders.carry_on(context)
        case shared.MoreOrders():
            return orders.more(context)
        case shared.KeepOrders(wanted):
            return orders.keep(context, wanted)


def _in_lobby(context: Context, control: shared.LobbyControl) -> Reply:
    match control:
        case shared.Join():
            return lobby.join(context)
        case shared.StandUp():
            return lobby.stand_up(context)
        case shared.AddComputer(seen):
            return lobby.add_computer(context, seen)
        case shared.RemoveComputer(seen) | shared.ChangeComputers(seen, "remove"):
            return lobby.remove_computer(context, seen)
        case shared.ChoosePiece(piece):
            return lobby.choose_piece(context, piece)
        case shared.ChooseTimeLimit(typed):
            return lobby.choose_time_limit(context, typed)
        case shared.ChooseLevel(level) | shared.ChangeComputers(_, level):
            assert level != "remove"
            return lobby.choose_level(context, level)
        case shared.ChooseFriendly(wanted):
            return lobby.choose_friendly(context, wanted)
        case shared.Start():
            return lobby.start(context)


def _choosing_options(context: Context, control: shared.OptionControl) -> Reply:
    match control:
        case shared.ChooseOptions(fields):
            return options.choose(context, fields)
        case shared.ChangeOptions(changes):
            return options.change(context, changes)
        case shared.TypeOption():
            return options.typed(context, control)


def _about_table(context: Context, control: shared.TableControl) -> Reply:
    match control:
        case shared.Resume():
            return clocks.resume(context)
        case shared.Agree(vote):
            return votes.agree(context, vote)
        case shared.Oppose(vote):
            return votes.oppose(context, vote)
        case shared.Leave():
            return seats.leave(context)
        case shared.ComeBack():
            return seats.come_back(context)
        case shared.TakeSeat():
            return seats.take_seat(context)
        case shared.DeclineSeat():
            return seats.decline_seat(context)
        case shared.Undo():
            return moves.undo(context)
        case shared.Rematch():
            return opening.rematch(context)
