"""Sums, machines and lists of goods, as people type them."""

import re
from collections.abc import Collection

from msgspec import Struct

from engines.arcade.board import MACHINES
from engines.arcade.state import Goods
from engines.refusals import NotUnderstood
from engines.text import N_, Phrase
from engines.typed.amounts import SIGN, SUM, whole_number
from engines.typed.names import Kind, Reading, as_understood, read
from engines.typed.spelling import tidied
from engines.typed.vocabulary import GOODS, NONE, in_english

_MACHINE = Kind(Phrase("Which machine do you mean: {candidates}?"), Phrase("There is no machine of that name."))
_PASSES = re.compile(
    r"(?:(?P<two>2|two|both)|1|one|an?|my|your)?\s*(?:discharge |hospital )?pass(?:es)?(?:\s*(?P<after>x?2|two))?"
)
_BETWEEN_GOODS = re.compile(
    r"(?<!\d),|,(?!\d{3}\b|00\b|\d\d?k\b|-)|[+;&]|\b(?:and|plus|with)\b"
    rf"|(?<=[a-z])(?<!gbp|eur|usd)\s+(?={SIGN}\d)"
)
"""It cuts Track & Field in two, which does no harm: either half names that machine."""
_FRACTION = re.compile(r"\d(?<!1942),(?!00\b|1942)\d\d?(?![\dk])")
"""As in `1,5`, which is not two sums."""
_WHOLE_POUNDS = Phrase("Give a whole number of pounds, such as 120 or £1,200.")
_NOTHING = ("nothing", "none")


class TypedGoods(Struct, frozen=True):
    cash: int
    machines: tuple[Reading[int], ...]
    passes: int

    def with_squares(self, squares: Collection[int]) -> Goods:
        return Goods(self.cash, tuple(sorted(set(squares))), self.passes)


def amount(typed: str) -> int:
    if (pounds := whole_number(typed)) is None:
        raise NotUnderstood(_WHOLE_POUNDS())
    return pounds


def bid(typed: str) -> int:
    passes = map(tidied, (*as_understood(N_("No bid")), *as_understood(N_("Pass"))))
    return 0 if tidied(typed) in passes or in_english(typed, NONE) in _NOTHING else amount(typed)


def read_machine(typed: str) -> Reading[int]:
    names = {square: as_understood(machine.name) for square, machine in MACHINES.items()}
    return read(typed, names, _MACHINE)


def machine(typed: str) -> int:
    """A clear near miss is taken."""
    return read_machine(typed).clear


def read_goods(typed: str) -> TypedGoods:
    """Such as `pacman, £100 and a pass`. A bare 1942 is the machine."""
    if _FRACTION.search(tidied(typed)):
        raise NotUnderstood(_WHOLE_POUNDS())
    cash, machines, passes = 0, list[Reading[int]](), 0
    names = (name for known in MACHINES.values() for name in as_understood(known.name))
    for item in filter(None, map(str.strip, _BETWEEN_GOODS.split(in_english(typed, GOODS, names)))):
        if SUM.fullmatch(item) and all(item != known.name for known in MACHINES.values()):
            cash += amount(item)
        elif match := _PASSES.fullmatch(item):
            passes += 2 if match["two"] or match["after"] else 1
        elif item not in _NOTHING:
            machines.append(read_machine(item))
    return TypedGoods(cash, tuple(machines), passes)


def goods(typed: str) -> Goods:
    named = read_goods(typed)
    return named.with_squares([each.clear for each in named.machines])
