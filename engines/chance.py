"""Where outcomes come from: a table's secret, or the list in a record."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from engines.game import Chance
from engines.refusals import Illegal
from engines.text import lazy

ItemT = TypeVar("ItemT")
_SPAN = 2**64


class Dice(Struct, frozen=True):
    """All that decides a table's outcomes. The hash is public from the start, the secret at the end."""

    secret: bytes
    joins: tuple[int, ...] = ()
    """The ids of the joining interactions, which nobody knew when the secret was chosen."""
    counter: int = 0

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.secret).hexdigest()


class SecretChance:
    """HMAC-SHA256 of the secret and a counter. `docs/records.md` promises this method to players."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.draws: list[tuple[int, int]] = []
        """The sides and the outcome of each draw so far."""

    def draw(self, sides: int) -> int:
        # Numbers in the last, incomplete run of `sides` would favour the low faces.
        while (number := self._next()) >= _SPAN - _SPAN % sides:
            pass
        outcome = number % sides + 1
        self.draws.append((sides, outcome))
        return outcome

    def _next(self) -> int:
        dice = self.dice
        self.dice = Dice(dice.secret, dice.joins, dice.counter + 1)
        message = f"{','.join(map(str, dice.joins))}:{dice.counter}"
        return int.from_bytes(hmac.digest(dice.secret, message.encode(), "sha256")[:8], "big")


class ListedChance:
    """The outcomes that a record lists for one move."""

    def __init__(self, outcomes: Sequence[int]) -> None:
        self._left = list(reversed(outcomes))

    def draw(self, sides: int) -> int:
        if not self._left:
            raise Illegal(lazy("The move draws more outcomes than `chance` lists."))
        outcome = self._left.pop()
        if not 1 <= outcome <= sides:
            raise Illegal(lazy("`chance` lists {outcome} for a draw from 1 to {sides}.", outcome=outcome, sides=sides))
        return outcome

    def check_used_up(self) -> None:
        if self._left:
            raise Illegal(lazy("The move draws fewer outcomes than `chance` lists."))


def shuffled(items: Sequence[ItemT], chance: Chance) -> list[ItemT]:
    """Draws the items one by one, each from those that are left, in their first order."""
    left = list(items)
    return [left.pop(chance.draw(len(left)) - 1 if len(left) > 1 else 0) for _ in items]
