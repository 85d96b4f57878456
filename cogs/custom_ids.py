"""What a control says when it is used: `1|table|place|verb|arguments`.

Buttons stay in channels for ever, so this form, its verbs and their arguments never change; a new form gets
a new first number. `place` only keeps the ids in one message apart.
"""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from engines.game import Refused

ResultT = TypeVar("ResultT")

VERSION = "1"
_SEPARATOR = "|"
_LARGEST = 2**63 - 1


class UnknownControl(Refused):
    def __init__(self) -> None:
        super().__init__("I don't know that control. Use the newest message, or the game's `board` command.")


class Action(Struct, frozen=True):
    """A verb and its arguments. What is chosen in a menu or typed in a form is added to them."""

    verb: str
    arguments: tuple[str, ...] = ()


def action(verb: str, *arguments: object) -> Action:
    return Action(verb, tuple(map(str, arguments)))


def write(table_id: int, place: int, does: Action) -> str:
    return _SEPARATOR.join((VERSION, str(table_id), str(place), does.verb, *does.arguments))


def read(custom_id: str) -> tuple[int, Action]:
    match custom_id.split(_SEPARATOR):
        case [version, table_id, _place, verb, *arguments] if version == VERSION:
            return number(table_id), Action(verb, tuple(arguments))
    raise UnknownControl


def number(argument: str) -> int:
    if argument.isascii() and argument.isdigit() and len(argument) < 20 and int(argument) <= _LARGEST:
        return int(argument)
    raise UnknownControl


def written(value: Struct) -> str:
    """A move, or a game's options, as an argument: the JSON that a record would hold."""
    return msgspec.json.encode(value).decode()


def read_json(argument: str, kind: Any) -> Any:
    try:
        return msgspec.json.decode(argument, type=kind)
    except ValueError as error:
        raise UnknownControl from error


def named(
    functions: Mapping[str, Callable[..., ResultT]], name: str, arguments: tuple[str, ...]
) -> Callable[..., ResultT]:
    """The function that a control names, if it takes these arguments after a first one of its own."""
    try:
        inspect.signature(functions[name]).bind(None, *arguments)
    except (KeyError, TypeError) as error:
        raise UnknownControl from error
    return functions[name]
