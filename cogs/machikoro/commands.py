"""`/machikoro`."""

from collections.abc import Iterable
from typing import Literal

from discord import Interaction, app_commands

from cogs.game import GameCog
from cogs.kit.new_command import new_command
from cogs.kit.place import Place, seat_alias
from cogs.kit.screens import Screen
from cogs.kit.typed_options import Suggestions, Typed
from cogs.machikoro import typed as typed_moves
from cogs.machikoro.box import BOX
from cogs.machikoro.cards import all_cards, card_screen
from cogs.machikoro.companies import renovation
from cogs.machikoro.typed import TypedCopy, legal
from engines.machikoro import GAME
from engines.machikoro.companies import takings
from engines.machikoro.moves import (
    Build,
    Demolish,
    Give,
    Harbor,
    Invest,
    Keep,
    Move,
    NoInvest,
    NoSwap,
    Pass,
    Renovate,
    Reroll,
    Roll,
    Swap,
)
from engines.machikoro.options import OPTIONS
from engines.machikoro.state import Options, State, Step
from engines.text import N_
from render.machikoro.wording import priced

_PASSES: dict[Step, Move] = {"swap": NoSwap(), "invest": NoInvest()}


class MachiKoro(GameCog[State, Move, Options], group_name=GAME.id, group_description=N_("Play Machi Koro")):
    box = BOX
    new = new_command(OPTIONS)

    @app_commands.command(description=N_("Roll to start your turn"))
    @app_commands.describe(dice=N_("One die, or two with a Train Station"))
    async def roll(self, interaction: Interaction, dice: Literal[1, 2] = 1) -> None:
        await self.play(interaction, Roll(dice))

    @app_commands.command(description=N_("Keep your throw instead of using your Radio Tower"))
    async def keep(self, interaction: Interaction) -> None:
        await self.play(interaction, Keep())

    @app_commands.command(description=N_("Throw again with your Radio Tower"))
    async def reroll(self, interaction: Interaction) -> None:
        await self.play(interaction, Reroll())

    @app_commands.command(description=N_("Choose whether your Harbor adds 2 to your throw"))
    @app_commands.describe(add=N_("True adds 2; False leaves the throw as it is"))
    async def harbor(self, interaction: Interaction, add: bool = True) -> None:
        await self.play(interaction, Harbor(add))

    @app_commands.command(description=N_("Take coins from a player with your TV Station"))
    @app_commands.describe(target=N_("The player who pays"))
    async def take(self, interaction: Interaction, target: Typed) -> None:
        await self.play(interaction, lambda place: typed_moves.take(place, target))

    @app_commands.command(description=N_("Swap a card with your Business Center"))
    @app_commands.describe(
        target=N_("The player to swap with"),
        give=N_("Your card"),
        take=N_("Their card"),
        give_closed=N_("True gives a copy that is closed for renovation"),
        take_closed=N_("True takes a copy that is closed for renovation"),
    )
    async def swap(
        self,
        interaction: Interaction,
        target: Typed,
        give: Typed,
        take: Typed,
        give_closed: bool | None = None,
        take_closed: bool | None = None,
    ) -> None:
        mine, theirs = TypedCopy.of(give, give_closed), TypedCopy.of(take, take_closed)
        await self.play(interaction, lambda place: typed_moves.swap(place, target, mine, theirs))

    @app_commands.command(description=N_("Pull down a landmark with your Demolition Company"))
    @app_commands.describe(card=N_("One of your landmarks"))
    async def demolish(self, interaction: Interaction, card: Typed) -> None:
        await self.play(interaction, lambda place: typed_moves.demolish(place, card))

    @app_commands.command(description=N_("Give a card away with your Moving Company"))
    @app_commands.describe(
        target=N_("The player who gets it"),
        card=N_("Your card"),
        closed=N_("True gives a copy that is closed for renovation"),
    )
    async def give(self, interaction: Interaction, target: Typed, card: Typed, closed: bool | None = None) -> None:
        await self.play(interaction, lambda place: typed_moves.give(place, target, TypedCopy.of(card, closed)))

    @app_commands.command(description=N_("Close every copy of a card with your Renovation Company"))
    @app_commands.describe(card=N_("A red, blue or green card"))
    async def renovate(self, interaction: Interaction, card: Typed) -> None:
        await self.play(interaction, lambda place: typed_moves.renovate(place, card))

    @app_commands.command(description=N_("Put 1 coin on your Tech Startup, and end your turn"))
    async def invest(self, interaction: Interaction) -> None:
        await self.play(interaction, Invest())

    @app_commands.command(description=N_("Build an establishment or a landmark, and end your turn"))
    @app_commands.describe(card=N_("What to build"))
    async def build(self, interaction: Interaction, card: Typed) -> None:
        await self.play(interaction, lambda place: typed_moves.build(place, card))

    @app_commands.command(name="pass", description=N_("Build nothing this turn, or decline a swap or an investment"))
    async def pass_(self, interaction: Interaction) -> None:
        await self.play(interaction, lambda place: _PASSES.get(place.view.step, Pass()))

    @app_commands.command(description=N_("Look at a card"))
    @app_commands.describe(card=N_("An establishment or a landmark"))
    async def card(self, interaction: Interaction, card: Typed) -> None:
        async def shown() -> Screen:
            return await card_screen(card, (await self.options_here(interaction)).expansions)

        await self.look_up(interaction, shown)

    @build.autocomplete("card")
    async def _buildable(self, interaction: Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, typed, lambda place: _priced(legal(place, Build)))

    @demolish.autocomplete("card")
    async def _standing(self, interaction: Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, typed, lambda place: _priced(legal(place, Demolish)))

    @give.autocomplete("card")
    async def _movable(self, interaction: Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, typed, lambda place: _priced(legal(place, Give)))

    @give.autocomplete("target")
    async def _takers(self, interaction: Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, typed, lambda place: _targets(place, legal(place, Give)))

    @renovate.autocomplete("card")
    async def _closable(self, interaction: Interaction, typed: str) -> Suggestions:
        def offers(place: Place[State]) -> dict[str, str]:
            ranked = sorted(legal(place, Renovate), key=lambda move: -takings(place.view, move.card))
            return {move.card: renovation(place, move).label for move in ranked}

        return await self.suggest(interaction, typed, offers)

    @take.autocomplete("target")
    async def _payers(self, interaction: Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, typed, typed_moves.payers)

    @swap.autocomplete("target")
    async def _partners(self, interaction: Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, typed, lambda place: _targets(place, _swaps(place)))

    @swap.autocomplete("give")
    async def _mine(self, interaction: Interaction, typed: str) -> Suggestions:
        return await self.suggest(interaction, typed, lambda place: {s.give: priced(s.give) for s in _swaps(place)})

    @swap.autocomplete("take")
    async def _theirs(self, interaction: Interaction, typed: str) -> Suggestions:
        target = interaction.namespace.target
        return await self.suggest(
            interaction, typed, lambda place: {s.take: priced(s.take) for s in _swaps(place, target)}
        )

    @card.autocomplete("card")
    async def _cards(self, interaction: Interaction, typed: str) -> Suggestions:
        return await self.suggest_anywhere(interaction, typed, all_cards)


def _priced(moves: Iterable[Build | Demolish | Give]) -> dict[str, str]:
    return {move.card: priced(move.card) for move in moves}


def _targets(place: Place[State], moves: Iterable[Swap | Give]) -> dict[str, str]:
    return {seat_alias(move.target): place.labels[move.target] for move in moves}


def _swaps(place: Place[State], target: str | None = None) -> list[Swap]:
    seats = place.read_player(target).candidates if target else None
    return [swap for swap in legal(place, Swap) if seats is None or swap.target in seats]
