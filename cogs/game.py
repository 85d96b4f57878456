"""The commands that every game has. A game's own cog adds `new`, from `new_command`, and its moves."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Generic, NamedTuple

from discord import Interaction, app_commands
from typing_extensions import TypeVar

from cogs.interactions.answering import Answering, Reply
from cogs.interactions.dispatching import Dispatcher
from cogs.kit.box import Box
from cogs.kit.controls import Panel
from cogs.kit.new_command import DEADLINE as DEADLINE  # noqa: PLC0414 - games import it from here
from cogs.kit.new_command import Wanted
from cogs.kit.place import Chooser, Place, place_of
from cogs.kit.screens import Screen
from cogs.kit.typed_options import Suggestions, suggested_in_any_language
from cogs.messages.guide import rules_page
from cogs.table import board, lobby, moves, orders, panels
from cogs.table.cog import AtTableCog
from cogs.table.opening import Opening
from engines.game import Move
from engines.refusals import Refused
from engines.store.errors import StoreError
from engines.tables.table import Table
from engines.text import N_
from engines.text.language import ENGLISH, Language, also_understanding, nearest

StateT = TypeVar("StateT", default=Any)
MoveT = TypeVar("MoveT", bound=Move, default=Any)
OptionsT = TypeVar("OptionsT", default=Any)


class Wiring(NamedTuple):
    """What a game's cog is made with. It only passes this on to `GameCog`."""

    answering: Answering
    dispatcher: Dispatcher
    opening: Opening


class GameCog(AtTableCog, Generic[StateT, MoveT, OptionsT]):
    box: Box[StateT, MoveT, Any, OptionsT, Any]

    def __init__(self, wiring: Wiring) -> None:
        super().__init__(wiring.answering, wiring.dispatcher, self.box.game.id)
        self._opening = wiring.opening

    @app_commands.command(description=N_("Take a seat at this channel's table"))
    async def join(self, interaction: Interaction) -> None:
        await self.handle(interaction, lobby.join)

    @app_commands.command(description=N_("Start the game with those who are seated"))
    async def start(self, interaction: Interaction) -> None:
        await self.handle(interaction, lobby.start)

    @app_commands.command(description=N_("See the board and its controls, privately"))
    @app_commands.describe(text=N_("Give the whole position as text instead of a picture"))
    async def board(self, interaction: Interaction, text: bool | None = None) -> None:
        await self.handle(interaction, board.private_board, text)

    @app_commands.command(description=N_("Set standing orders, so that the game need not wait for you"))
    async def plan(self, interaction: Interaction) -> None:
        await self.handle(interaction, orders.show)

    @app_commands.command(description=N_("Read how to play"))
    async def rules(self, interaction: Interaction) -> None:
        async def first_page() -> Screen:
            return await rules_page(self.box.erased(), await self._open_table(interaction), 0)

        await self.answering.answer(interaction, first_page)

    async def options_here(self, interaction: Interaction) -> OptionsT:
        """Those of this game's open table in the channel, or else the usual ones."""
        game, table = self.box.game, await self._open_table(interaction)
        return game.read_options(table.options) if table else game.variants[0]

    async def watching_here(self, interaction: Interaction) -> Place[StateT] | None:
        """What anybody sees of this game in the channel, if it is being played."""
        if (table := await self._open_table(interaction)) and table.stage == "playing":
            return self.box.own_place(place_of(self.box.erased().game, table, 0, in_public=True))
        return None

    async def _open_table(self, interaction: Interaction) -> Table | None:
        with suppress(Refused):
            if (table := (await self._dispatcher.context_here(interaction, self.box.game.id)).table).is_open:
                return table
        return None

    async def open_lobby(self, interaction: Interaction, deadline: str, options: OptionsT) -> None:
        """For a game that has a `new` of its own."""
        box, chosen = self.box.erased(), self.box.erased_options(options)
        await self.answering.answer(interaction, lambda: self._opening.here(interaction, box, chosen, deadline))

    async def open_with(
        self, interaction: Interaction, deadline: str, changes: Mapping[str, object], wanted: Wanted | None = None
    ) -> None:
        """The usual game, but for these options."""
        box = self.box.erased()

        def opening() -> Reply:
            options = box.game.with_options(box.game.variants[0], changes)
            return self._opening.here(interaction, box, options, deadline, wanted)

        await self.answering.answer(interaction, opening)

    async def play(self, interaction: Interaction, move: MoveT | Chooser[StateT]) -> None:
        """`move` may be a function, which names it from the player's place."""
        choose = move if callable(move) else lambda _place: move
        await self.handle(interaction, moves.make, self.box.erased_chooser(choose))

    async def open_panel(self, interaction: Interaction, panel: Panel) -> None:
        await self.handle(interaction, panels.show, panel)

    async def suggest(
        self, interaction: Interaction, typed: str, offers: Callable[[Place[StateT]], Mapping[str, str]]
    ) -> Suggestions:
        """Autocompletes from what the typist's place offers; for anybody with no place, from nothing."""
        return await self.suggest_at_table(
            interaction, typed, lambda context: offers(self.box.own_place(context.place()))
        )

    async def suggest_anywhere(
        self, interaction: Interaction, typed: str, offers: Callable[[], Mapping[str, str]]
    ) -> Suggestions:
        with self.answering.speaking_to(interaction), also_understanding(await self._language_here(interaction)):
            return suggested_in_any_language(typed, offers)

    async def look_up(self, interaction: Interaction, work: Callable[[], Reply]) -> None:
        """For a command that needs no table, but may be typed in the language of the one that is here."""

        async def understood() -> Screen | None:
            with also_understanding(await self._language_here(interaction)):
                return await work()

        await self.answering.answer(interaction, understood)

    async def _language_here(self, interaction: Interaction) -> Language:
        with suppress(StoreError):
            if table := await self._open_table(interaction):
                return nearest(table.language, self.answering.languages)
        return ENGLISH
