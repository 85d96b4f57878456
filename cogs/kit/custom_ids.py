"""Controls to and from their `custom_id`, which is `1|table|index|words…`.

This form never changes; a new one gets a new first number. The index only keeps the ids in one message apart.
What is chosen in a menu or typed in a form is added to the words.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec.structs import FieldInfo

from cogs.kit.controls import Control, Packed, Signed
from engines.game import Move
from engines.refusals import NotUnderstood
from engines.text import lazy

ControlT = TypeVar("ControlT", bound=Control)
ValueT = TypeVar("ValueT")

VERSION = "1"
_SEPARATOR = "|"
_LARGEST = 2**63 - 1


class UnknownControl(NotUnderstood):
    def __init__(self) -> None:
        super().__init__(lazy("I don't know that control. Use the newest message, or the game's `board` command."))


def custom_id(table_id: int, index: int, words: Sequence[str]) -> str:
    return _SEPARATOR.join((VERSION, str(table_id), str(index), *words))


def table_in(text: str) -> int | None:
    try:
        return split(text)[0]
    except UnknownControl:
        return None


def split(custom_id: str) -> tuple[int, list[str]]:
    """The table's id, and the words."""
    match custom_id.split(_SEPARATOR):
        case [version, table_id, _index, *words] if version == VERSION and words:
            with suppress(ValueError):
                return _whole_number(table_id), words
    raise UnknownControl


def encode(control: Control, whole: bool = False) -> list[str]:
    """Unless it is wanted whole, fields at the end are left out while they have their defaults."""
    layout = list(_layout(type(control)))
    while not whole and isinstance(last := layout[-1], FieldInfo) and getattr(control, last.name) == last.default:
        layout.pop()
    values = (slot if isinstance(slot, str) else getattr(control, slot.name) for slot in layout)
    return [_word(item) for value in values for item in (value if isinstance(value, tuple) else [value])]


def decode(words: Sequence[str], kinds: Iterable[type[ControlT]], move_type: object = None) -> ControlT | None:
    """The first of the kinds that the words fit. A field of type `Move` is read as `move_type`."""
    for kind in kinds:
        if words and isinstance(first := _layout(kind)[0], str) and first != words[0]:
            continue
        with suppress(ValueError):
            return kind(**_fields(words, _layout(kind), move_type))
    return None


def converted(fields: dict[str, Any], kind: type[ValueT]) -> ValueT:
    """A control's fields as one game's options or orders."""
    try:
        return msgspec.convert(fields, kind, str_keys=True)
    except ValueError as error:
        raise UnknownControl from error


@cache
def _layout(kind: type[Control]) -> tuple[str | FieldInfo, ...]:
    """For each word, what it always is or the field that it holds."""
    fields = {f"{{{field.name}}}": field for field in msgspec.structs.fields(kind)}
    placed = [
        word for part in (kind.prefix, kind.__struct_config__.tag) if part for word in str(part).split(_SEPARATOR)
    ]
    return (*(fields.get(word, word) for word in placed), *(fields[name] for name in fields if name not in placed))


def _word(value: object) -> str:
    if isinstance(value, Packed):
        return value.pack()
    return str(value) if isinstance(value, str | int) else msgspec.json.encode(value).decode()


def _fields(words: Sequence[str], layout: Sequence[str | FieldInfo], move_type: object) -> dict[str, Any]:
    left, fields = list(words), dict[str, Any]()
    for slot in layout:
        if isinstance(slot, str):
            if not left or left.pop(0) != slot:
                raise ValueError(slot)
        elif get_origin(slot.type) is tuple:
            fields[slot.name], left = tuple(_value(word, get_args(slot.type)[0]) for word in left), []
        elif left:
            fields[slot.name] = _value(left.pop(0), move_type if slot.type is Move else slot.type)
        elif slot.required:
            raise ValueError(slot.name)
    if left:
        raise ValueError(left)
    return fields


def _value(word: str, kind: Any) -> object:
    if get_origin(kind) in (Union, UnionType) and NoneType in get_args(kind):
        if word == _word(None):
            return None
        [kind] = set(get_args(kind)) - {NoneType}
    if kind == Signed:
        return -_whole_number(word[1:]) if word.startswith("-") else _whole_number(word)
    if kind is int:
        return _whole_number(word)
    if kind is bool:
        return bool([str(False), str(True)].index(word))
    if kind is str:
        return word
    if get_origin(kind) is Literal:
        return msgspec.convert(word, kind)
    if isinstance(kind, type) and issubclass(kind, Packed):
        return kind.unpack(word)
    return msgspec.json.decode(word, type=kind)


def _whole_number(word: str) -> int:
    if word.isascii() and word.isdigit() and len(word) < 20 and int(word) <= _LARGEST:
        return int(word)
    raise ValueError(word)
