"""The position of a game record."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from engines.chocolatemilk.components import ATTRIBUTES, CENTRE, CRATE_SIZE, DRINKS, PLACES, SITES, STARTING_YEN
from engines.chocolatemilk.state import Options, Player, State

_Count = Annotated[int, Meta(ge=0, le=10**9)]
_Crate = Annotated[tuple[str, ...], Meta(max_length=CRATE_SIZE)]


class _Player(Struct, forbid_unknown_fields=True):
    yen: _Count = STARTING_YEN
    at: Annotated[int, Meta(ge=0, lt=len(SITES))] = CENTRE
    crates: Annotated[tuple[_Crate, ...], Meta(min_length=1, max_length=12)] = ((),)


class _Position(Struct, forbid_unknown_fields=True):
    players: list[_Player]
    turn: _Count = 0
    sites: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=len(SITES), max_length=len(SITES))] = ((),) * 9
    prices: dict[str, _Count] = {}
    stuck: tuple[str, ...] = ()
    passes: _Count = 0


def read_position(written: Mapping[str, Any], options: Options) -> State:
    position = msgspec.convert(written, _Position)
    players = tuple(Player(player.yen, player.at, player.crates) for player in position.players)
    if position.turn >= len(players):
        raise ValueError("`turn` must be one of the players' seats")
    if any(len(drinks) > places for drinks, places in zip(position.sites, PLACES, strict=True)):
        raise ValueError("a site holds one drink, and the centre two")
    if set(position.prices) - set(ATTRIBUTES):
        raise ValueError(f"`prices` are for {', '.join(ATTRIBUTES)}")
    drinks = [*position.stuck, *sum(position.sites, ()), *(drink for player in players for drink in player.drinks)]
    for drink in drinks:
        if drink not in DRINKS or drinks.count(drink) > 1:
            raise ValueError(f"{drink[:40]!r} must be a drink such as mint/stub, and lie in one place only")
    prices = dict.fromkeys(ATTRIBUTES, 0) | position.prices
    return State(
        options=options,
        players=players,
        turn=position.turn,
        sites=position.sites,
        prices=prices,
        stuck=position.stuck,
        passes=position.passes,
    )


def write_position(state: State) -> dict[str, Any]:
    written = msgspec.to_builtins(state)
    return {field: written[field] for field in ("turn", "players", "sites", "prices", "stuck", "passes")}
