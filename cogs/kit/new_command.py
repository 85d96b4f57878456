"""A game's `new` command, with an option for each that the game declares."""

from inspect import Parameter, Signature
from typing import Any, NamedTuple

from discord import Interaction, app_commands

from cogs.kit.languages import suggest_languages
from cogs.kit.typed_options import Suggestions, Typed, one_of
from engines.options import Declared, Number, Option
from engines.text import N_

DEADLINE = N_("Time for a turn, such as 5m, 2h, 3 days or none; usually 1 day")
_ADMISSION = {
    "seats": (app_commands.Range[int, 2, 8], N_("How many play; the game starts as soon as they are seated")),
    "invite": (app_commands.Range[str, 1, 250], N_("Who to keep a seat for; type @ and pick each of them")),
    "reliability": (app_commands.Range[int, 1, 100], N_("The least that players must have, in %; yours at most")),
    "language": (Typed, N_("Of the table's messages and pictures; the server's or yours if left out")),
}


class Wanted(NamedTuple):
    """Whom a lobby's opener wants in it, and what they speak."""

    seats: int | None = None
    invite: str | None = None
    reliability: int | None = None
    language: str | None = None


def new_command(declared: Declared[Any]) -> app_commands.Command[Any, ..., None]:
    """To be an attribute of a `GameCog`."""

    async def new(cog: Any, interaction: Interaction, deadline: str = "", **given: Any) -> None:
        wanted = Wanted(**{name: given.pop(name, None) for name in admission})
        changes = {field: one for field, one in given.items() if one is not None}
        await cog.open_with(interaction, deadline, changes, wanted)

    # A game's own option of the same name comes first.
    admission = {name: about for name, about in _ADMISSION.items() if all(name != o.field for o in declared.options)}
    last = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        for name, (kind, _about) in admission.items()
    ]
    usual = [_parameter(option) for option in declared.options if not option.is_extra]
    extra = [_parameter(option) for option in declared.options if option.is_extra]
    first = [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in ("cog", "interaction")]
    deadline = Parameter("deadline", Parameter.KEYWORD_ONLY, default="", annotation=Typed)
    # discord.py reads a command's options from its signature, and tells a method by its qualified name.
    vars(new)["__signature__"] = Signature([*first, *usual, deadline, *last, *extra])
    new.__qualname__ = "GameCog.new"
    app_commands.describe(deadline=DEADLINE, **{option.field: option.about for option in declared.options})(new)
    app_commands.describe(**{name: about for name, (_kind, about) in admission.items()})(new)
    app_commands.choices(**{one.field: one_of(*words) for one in declared.options if (words := _words(one))})(new)
    if "language" in admission:
        app_commands.autocomplete(language=_languages)(new)
    return app_commands.command(description=N_("Open a table in this channel"))(new)


async def _languages(interaction: Interaction[Any], typed: str) -> Suggestions:
    return suggest_languages(typed, interaction.client.answering.languages)


def _words(option: Option) -> list[str]:
    return [] if isinstance(option, Number) else [value for value in option.values if isinstance(value, str)]


def _parameter(option: Option) -> Parameter:
    ranged: Any = app_commands.Range
    kind = ranged[int, option.least, option.most] if isinstance(option, Number) else str if _words(option) else bool
    return Parameter(option.field, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
