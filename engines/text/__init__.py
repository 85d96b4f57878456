"""All that a player reads passes through here: see "Text" in `docs/architecture.md`."""

from engines.text.catalogue import WORD_BREAK
from engines.text.formats import (
    commas,
    decimal,
    duration,
    labelled,
    listed,
    number,
    percent,
    semicolons,
    sentence_case,
    sentences,
    signed,
)
from engines.text.marking import N_, Phrase, Text, _, breakable, lazy, ngettext, pgettext, translated

__all__ = [
    "N_",
    "WORD_BREAK",
    "Phrase",
    "Text",
    "_",
    "breakable",
    "commas",
    "decimal",
    "duration",
    "labelled",
    "lazy",
    "listed",
    "ngettext",
    "number",
    "percent",
    "pgettext",
    "semicolons",
    "sentence_case",
    "sentences",
    "signed",
    "translated",
]
