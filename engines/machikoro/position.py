"""The position of a game record."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from engines.machikoro.cards import ESTABLISHMENTS, LANDMARKS, STARTING_CARDS, STARTING_COINS
from engines.machikoro.state import Options, State, Town
from engines.machikoro.turn import is_complete

_Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class _Player(Struct, forbid_unknown_fields=True):
    coins: _Count = STARTING_COINS
    cards: dict[str, _Count] = msgspec.field(default_factory=STARTING_CARDS.copy)
    landmarks: tuple[str, ...] = ()


class _Position(Struct, forbid_unknown_fields=True):
    players: Annotated[list[_Player], Meta(min_length=1)]
    turn: _Count = 0
    market: dict[str, _Count] = {}


def read_position(written: Mapping[str, Any], _options: Options) -> State:
    position = msgspec.convert(written, _Position)
    towns = tuple(_town(player) for player in position.players)
    if position.turn >= len(towns):
        raise ValueError(f"`turn` must be a seat from 0 to {len(towns) - 1}")
    _check_ids(position.market, ESTABLISHMENTS, "an establishment")
    market = {card: position.market.get(card, _left_in_pile(card, towns)) for card in ESTABLISHMENTS}
    return State(towns, market, position.turn, "over" if any(map(is_complete, towns)) else "roll")


def write_position(state: State) -> dict[str, Any]:
    return {"turn": state.turn, "players": msgspec.to_builtins(state.towns), "market": dict(state.market)}


def _town(player: _Player) -> Town:
    _check_ids(player.cards, ESTABLISHMENTS, "an establishment")
    _check_ids(player.landmarks, LANDMARKS, "a landmark")
    cards = {card: player.cards[card] for card in ESTABLISHMENTS if player.cards.get(card)}
    return Town(player.coins, cards, tuple(dict.fromkeys(player.landmarks)))


def _left_in_pile(card: str, towns: tuple[Town, ...]) -> int:
    bought = sum(max(0, town.cards.get(card, 0) - STARTING_CARDS.get(card, 0)) for town in towns)
    return max(0, ESTABLISHMENTS[card].supply - bought)


def _check_ids(ids: Iterable[str], known: Mapping[str, object], kind: str) -> None:
    for card in ids:
        if card not in known:
            raise ValueError(f"{card[:40]!r} is not {kind}; they are {', '.join(known)}")
