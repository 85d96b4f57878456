"""What must be true of any translation, whatever it says."""

import re
import unicodedata
from collections import Counter

from engines.text.catalogue import forms, placeholders

LONGEST_LABEL = 100
"""Of a command's description, or of a menu or its choice."""
_KEPT = re.compile(r"`[^`]*`|\*\*|\n|^-# |…$|[£¥]")
"""Commands, option names, bold, line breaks, small print, the mark of what opens a panel, and money."""


def marks(text):
    emoji = [character for character in text if unicodedata.category(character) == "So"]
    kept = [mark for mark in _KEPT.findall(text) if mark != "`not set`"]
    return Counter(mark for mark in kept + emoji if mark[0] != "`" or re.search(r"[/{]|^`[a-z ]+`$", mark))


def faults(message, plurals):
    english, translated = forms(message.id), forms(message.string)
    if message.fuzzy:
        yield "it is fuzzy"
    if len(translated) != (plurals if message.pluralizable else 1):
        yield f"it needs {plurals if message.pluralizable else 1} forms"
    for number, text in enumerate(translated):
        # The one form of a language without plurals stands for any number.
        original = english[-1] if number or plurals == 1 else english[0]
        yield from _faults_of(original, text, message)


def _faults_of(original, text, message):
    if original.startswith("typed, ") or (message.context or "").startswith("between"):
        if not text and message.context != "between sentences":
            yield "it is empty"
        return
    if not text.strip():
        yield "it is empty"
    optional = {"n"} if message.pluralizable and "{n}" not in original else set()
    if placeholders(text) - optional != placeholders(original):
        yield f"its placeholders must be {sorted(placeholders(original))}"
    if lost := marks(original) - marks(text):
        yield f"it lacks {list(lost)}"
    if text.count("**") % 2 or text.count("`") % 2:
        yield "its markup is not closed"
    if len(original) <= LONGEST_LABEL < len(text) and original[-1] not in ".?!:":
        yield f"it has {len(text)} characters, and a label {LONGEST_LABEL} at most"
