"""Sums, machines and lists of goods, as people type them."""

import re
import unicodedata
from decimal import Decimal

from engines.arcade.board import MACHINES
from engines.arcade.state import Goods
from engines.refusals import NotUnderstood
from engines.text import Phrase, _
from engines.typed.names import Kind, find, in_both_languages

_MACHINE = Kind(Phrase("Which machine do you mean: {candidates}?"), Phrase("There is no machine of that name."))
_SUM = re.compile(
    r"£?\s*(?:(?P<whole>\d{1,3}(?:[, ]\d{3}){1,2}|\d{1,9})(?:\.00?)?|"
    r"(?P<k>\d{1,6}(?:\.\d{1,3})?)\s*k)\s*(?:£|pounds?|quid)?",
    re.ASCII,
)
_PASSES = re.compile(r"(?:(?P<count>[12])|an?)?\s*(?:discharge )?pass(?:es)?")
_BETWEEN_GOODS = re.compile(r"(?<!\d),|,(?!\d{3}\b)|[+;]")


def _tidy(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip().lower()


def amount(typed: str) -> int:
    if match := _SUM.fullmatch(_tidy(typed)):
        return int(Decimal(match["k"]) * 1000) if match["k"] else int(re.sub(r"\D", "", match["whole"]))
    raise NotUnderstood(_("Give a whole number of pounds, such as 120 or £1,200."))


def machine(typed: str) -> int:
    return find(typed, {square: in_both_languages(machine.name) for square, machine in MACHINES.items()}, _MACHINE)


def goods(typed: str) -> Goods:
    """Such as `pacman, £100, pass`. A bare 1942 is the machine."""
    cash, squares, passes = 0, set(), 0
    for item in filter(None, map(_tidy, _BETWEEN_GOODS.split(typed))):
        if _SUM.fullmatch(item) and all(item != known.name for known in MACHINES.values()):
            cash += amount(item)
        elif match := _PASSES.fullmatch(item):
            passes += int(match["count"] or 1)
        elif item != "nothing":
            squares.add(machine(item))
    return Goods(cash, tuple(sorted(squares)), passes)
