"""Controls that are named by strings, as the first release's games have them.

Only `engines/released/names.py` leads here. A new game declares its controls: see `cogs/kit/controls.py`.
"""

import inspect
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import msgspec
from discord import Interaction
from msgspec import Struct

from cogs.game import GameCog
from cogs.interactions.answering import Answering, Reply
from cogs.interactions.context import Context
from cogs.interactions.flooding import Flooding
from cogs.kit import box, custom_ids, screens
from cogs.kit.controls import AnyTime, Control, Decision, OrderChange, OrdersPage, Panel
from cogs.kit.custom_ids import UnknownControl
from cogs.kit.place import Place
from cogs.kit.screens import ButtonStyle, Screen
from cogs.table.panels import show as show_panel
from engines.game import AnyGame
from engines.released.adapters import as_class
from engines.structs import replace
from engines.tables.settings import Settings, checked_quiet
from engines.text.language import LANGUAGES
from engines.typed.times import read_quiet_hours, read_zone

Functions = Mapping[str, Callable[..., Any]]


class Action(Control, frozen=True):
    verb: str
    arguments: tuple[str, ...] = ()


class Choice(Struct, frozen=True):
    label: str
    value: str
    description: str = ""
    emoji: str | None = None
    chosen: bool = False


def action(verb: str, *arguments: object) -> Action:
    return Action(verb, tuple(map(str, arguments)))


def panel(name: str, *arguments: object) -> Action:
    return action("panel", name, *arguments)


def order(*arguments: object) -> Action:
    return action("order", *arguments)


def deed(place: Place[Any], name: str, *arguments: object) -> Action:
    return action("deed", place.seat, place.decision, name, *arguments)


def _button(
    label: str, action: Control, style: ButtonStyle = ButtonStyle.PLAIN, emoji: str | None = None
) -> screens.Button:
    return screens.Button(label, action, style, emoji)


def _menu(placeholder: str, action: Control, choices: Sequence[Choice], several: bool = False) -> screens.Menu:
    return screens.Menu(placeholder, [_whole(action, choice) for choice in choices], several)


def menus(placeholder: str, does: Control, choices: Iterable[Choice]) -> list[screens.Menu]:
    return screens.menus(placeholder, (_whole(does, choice) for choice in choices))


def move_menus(place: Place[Any], placeholder: str, choices: Iterable[Choice]) -> list[screens.Menu]:
    return menus(placeholder, action("move", place.seat, place.decision), choices)


def _whole(does: Control, choice: Choice) -> screens.Choice:
    control = action(*custom_ids.encode(does), choice.value)
    return screens.Choice(choice.label, control, choice.description, choice.emoji, choice.chosen)


def _box(
    *,
    plan: Callable[..., Screen],
    amendments: Functions,
    panels: Functions | None = None,
    deeds: Functions | None = None,
    anytime: Functions | None = None,
    **unchanged: Any,
) -> box.AnyBox:
    return box.Box(
        orders_panel=lambda place, orders: plan(place, orders, ()),
        orders_pages=_handlers(OrdersPage, {"": lambda place, orders, *page: plan(place, orders, page)}),
        order_changes=_handlers(OrderChange, amendments),
        panels=_handlers(Panel, panels),
        moves=[*_handlers(Decision, deeds), *_handlers(AnyTime, anytime)],
        **unchanged,
    )


Button, Menu, Box = as_class(screens.Button, _button), as_class(screens.Menu, _menu), as_class(box.Box, _box)


def _handlers(base: type[Control], functions: Functions | None) -> list[Callable[..., Any]]:
    return [_handler(base, name, function) for name, function in (functions or {}).items()]


def _handler(base: type[Control], name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def handler(*given: Any) -> Any:
        *own, control = given
        return _taking(function, *own, *control.arguments)(*own, *control.arguments)

    fields = [("arguments", tuple[str, ...], ())]
    handler.__annotations__ = {"control": msgspec.defstruct("Named", fields, bases=(base,), tag=name, frozen=True)}
    return handler


def _taking(function: Callable[..., Any], *arguments: object) -> Callable[..., Any]:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError as error:
        raise UnknownControl from error
    return function


def named(functions: Functions, name: str, arguments: tuple[str, ...]) -> Callable[..., Any]:
    if name not in functions:
        raise UnknownControl
    return _taking(functions[name], None, *arguments)


def write(table_id: int, place: int, does: Control) -> str:
    return custom_ids.custom_id(table_id, place, custom_ids.encode(does))


def read(custom_id: str) -> tuple[int, Action]:
    table_id, words = custom_ids.split(custom_id)
    return table_id, action(*words)


def number(argument: str) -> int:
    return int(read_json(argument if argument.isdigit() else "", int))


def written(value: Struct) -> str:
    return msgspec.json.encode(value).decode()


def read_json(argument: str, kind: Any) -> Any:
    try:
        return msgspec.json.decode(argument, type=kind)
    except ValueError as error:
        raise UnknownControl from error


def setting(field: str, value: object) -> str:
    return msgspec.json.encode({field: value}).decode()


def with_setting(orders: Any, written: str) -> Any:
    fields = msgspec.to_builtins(orders, str_keys=True) | read_json(written, dict[str, Any])
    return custom_ids.converted(fields, type(orders))


def with_zone(settings: Settings, typed: str) -> Settings:
    return replace(settings, zone=read_zone(typed), was_offered_zone=True)


def with_quiet(settings: Settings, *typed: str) -> Settings:
    return replace(settings, quiet=(hours := read_quiet_hours(*typed)) and checked_quiet(*hours))


async def open_panel(context: Context, name: str, *arguments: str) -> Screen:
    control = custom_ids.decode(["panel", name, *arguments], context.box.handlers)
    if not isinstance(control, Panel):
        raise UnknownControl
    return await show_panel(context, control)


class _Dealer:
    """What a game's cog had as `self.dealer`."""

    def __init__(self, cog: GameCog) -> None:
        self._dispatcher = cog._dispatcher
        self.answer, self.host, self.boxes = cog.answering.answer, cog._dispatcher._tables, cog._dispatcher._boxes

    async def visit_here(self, interaction: Interaction, game: AnyGame | None = None) -> Context:
        return await self._dispatcher.context_here(interaction, game.id if game else None)

    async def command(
        self, interaction: Interaction, game: AnyGame | None, handler: Callable[..., Reply], *arguments: object
    ) -> None:
        def bound(context: Context) -> Reply:
            return handler(context, *arguments)

        await self.answer(interaction, lambda: self._dispatcher.command(interaction, game.id if game else None, bound))


dealer = property(_Dealer)


async def open_table(cog: GameCog, interaction: Interaction, deadline: str, **options: object) -> None:
    given = {name: value for name, value in options.items() if value is not None}
    await cog.open_lobby(interaction, deadline, replace(cog.box.game.variants[0], **given))


async def answer(interaction: Interaction, work: Callable[[], Reply]) -> None:
    await Answering(Flooding(time.time), LANGUAGES).answer(interaction, work)
