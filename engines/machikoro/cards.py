"""The cards, read from `cards.toml`."""

from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct

Colour = Literal["red", "blue", "green", "purple"]


class Establishment(Struct, frozen=True):
    id: str
    name: str
    colour: Colour
    icon: str
    cost: int
    rolls: tuple[int, ...]
    supply: int
    effect: Literal["bank", "from_roller", "from_each", "from_one", "swap"]
    amount: int = 0
    per_icon: str | None = None
    """The amount is paid once for each of the owner's cards with this icon."""


class Landmark(Struct, frozen=True):
    id: str
    name: str
    cost: int


Card = Establishment | Landmark


class _Box(Struct):
    establishments: list[Establishment]
    landmarks: list[Landmark]


_BOX = msgspec.toml.decode(files(__package__).joinpath("cards.toml").read_bytes(), type=_Box)

ESTABLISHMENTS = {card.id: card for card in _BOX.establishments}
LANDMARKS = {card.id: card for card in _BOX.landmarks}
CARDS: dict[str, Card] = {**ESTABLISHMENTS, **LANDMARKS}

STARTING_COINS = 3
STARTING_CARDS = {"wheat_field": 1, "bakery": 1}
MALL_ICONS = ("cup", "bread")
"""The cards that pay 1 more with a Shopping Mall."""
