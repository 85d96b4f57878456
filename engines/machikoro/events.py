"""What can happen."""

from typing import ClassVar

from engines import game


class GoesFirst(game.Event, frozen=True, tag="goes_first"):
    seat: int


class Rolled(game.Event, frozen=True, tag="rolled"):
    seat: int
    dice: tuple[int, ...]
    reroll: bool = False


class Kept(game.Event, frozen=True, tag="kept"):
    seat: int
    dice: tuple[int, ...]


class Harbored(game.Event, frozen=True, tag="harbored"):
    seat: int
    added: bool
    total: int


class TunaThrow(game.Event, frozen=True, tag="tuna_throw"):
    dice: tuple[int, ...]


class Dealt(game.Event, frozen=True, tag="dealt"):
    reveals: ClassVar[bool] = True
    new_piles: tuple[str, ...]


class Paid(game.Event, frozen=True, tag="paid"):
    """What all of one player's copies of a card brought in from one payer."""

    card: str
    """An establishment, `airport` or `city_hall`."""
    payer: int | None
    """None for the bank."""
    payee: int
    due: int
    paid: int


class NothingPaid(game.Event, frozen=True, tag="nothing_paid"):
    pass


class Swapped(game.Event, frozen=True, tag="swapped"):
    seat: int
    target: int
    gave: str
    took: str


class NotSwapped(game.Event, frozen=True, tag="not_swapped"):
    seat: int


class Built(game.TurnEnd, frozen=True, tag="built"):
    card: str
    cost: int


class Passed(game.TurnEnd, frozen=True, tag="passed"):
    could_build: bool


class ExtraTurn(game.Event, frozen=True, tag="extra_turn"):
    seat: int


Event = (
    GoesFirst
    | Rolled
    | Kept
    | Harbored
    | TunaThrow
    | Dealt
    | Paid
    | NothingPaid
    | Swapped
    | NotSwapped
    | Built
    | Passed
    | ExtraTurn
)
