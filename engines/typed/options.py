"""A game's options as people type them: `harbor=true`, `rounds: 30, deal 2`, or a bare `harbor`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

import msgspec
from msgspec import Struct

from engines.game import AnyGame
from engines.typed.amounts import whole_number
from engines.typed.spelling import tidied

_BETWEEN = re.compile(r"[\s;=:]+|,(?!\d{3})")
_ANSWERS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


def converted(game: AnyGame, typed: Mapping[str, str]) -> dict[str, object]:
    """Each value as its option's type. What cannot be read is left for the option's own refusal."""
    return {name: _value(value, _kinds(game).get(name)) for name, value in typed.items()}


def read_changes(game: AnyGame, text: str) -> dict[str, object]:
    words, typed = [word for word in _BETWEEN.split(tidied(text)) if word not in ("", "and")], dict[str, str]()
    while words:
        name = words.pop(0)
        typed[name] = words.pop(0) if words and words[0] not in _kinds(game) else "true"
    return converted(game, {name: _ANSWERS.get(value, value) for name, value in typed.items()})


def _kinds(game: AnyGame) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(cast(type[Struct], game.options_type))}


def _value(typed: str, kind: Any) -> object:
    with suppress(ValueError):
        return msgspec.convert(typed, kind, strict=False)
    return typed if (number := whole_number(typed)) is None else number
