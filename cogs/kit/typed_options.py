"""A command's options that are typed, and what autocomplete suggests for them."""

from collections.abc import Callable, Mapping

from discord import app_commands

from cogs.kit.markup import clipped
from engines.text.language import speaking, understood
from engines.typed.names import matching

Typed = app_commands.Range[str, 1, 100]
"""A name or an amount as a player types it."""
Suggestions = list[app_commands.Choice[str]]

MOST_SUGGESTIONS = 25
LONGEST_LABEL = 100


def one_of(*marked: str) -> list[app_commands.Choice[str]]:
    """An option's fixed choices. Each is its own value, whatever language it is shown in."""
    return [app_commands.Choice(name=choice, value=choice) for choice in marked]


def suggestions(typed: str, offers: Mapping[str, str]) -> Suggestions:
    """`offers` maps each value to its label."""
    found = matching(typed, {value: (label,) for value, label in offers.items()})[:MOST_SUGGESTIONS]
    return [app_commands.Choice(name=clipped(offers[value], LONGEST_LABEL), value=value) for value in found]


def suggested_in_any_language(typed: str, offers: Callable[[], Mapping[str, str]]) -> Suggestions:
    """In the first of the languages understood in which anything fits."""
    for language in understood():
        with speaking(language):
            if found := suggestions(typed, offers()):
                return found
    return []


def value_of(typed: str, offers: Mapping[str, str]) -> str:
    """A Discord app may send a suggestion's label instead of its value. Any other text is left as it is."""
    values = [value for value, label in offers.items() if clipped(label, LONGEST_LABEL) == typed]
    return values[0] if len(values) == 1 else typed
