"""`/machikoro`."""

from typing import Literal

from discord import Interaction, app_commands

from cogs.box import Box
from cogs.easel import drawn
from cogs.game import DEADLINE, GameCog, Suggestions, Typed, suggestions
from cogs.machikoro import plan
from cogs.machikoro.controls import controls, priced, swap_panel, takings
from cogs.place import Place, seat_alias
from cogs.screens import Attachment, Screen
from engines.machikoro import GAME
from engines.machikoro.cards import CARDS
from engines.machikoro.moves import Build, Harbor, Keep, NoSwap, Pass, Reroll, Roll, Swap, Take
from engines.machikoro.state import State
from engines.names import find
from render.machikoro import LOOK
from render.machikoro.cards import large_card
from render.machikoro.wording import effect, mark

_CARD_NAMES = {card.id: (card.name,) for card in CARDS.values()}


class MachiKoro(GameCog, group_name=GAME.id, group_description="Play Machi Koro"):
    box = Box(
        game=GAME,
        look=LOOK,
        controls=controls,
        plan=plan.plan,
        amendments={"queue": plan.queue, "unqueue": plan.unqueue},
        panels={"swap": swap_panel},
    )

    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(
        harbor="Add the Harbor expansion", piles="All piles on sale, or ten at a time", deadline=DEADLINE
    )
    async def new(
        self,
        interaction: Interaction,
        harbor: bool = False,
        piles: Literal["all", "ten"] | None = None,
        deadline: Typed = "",
    ) -> None:
        await self.open_table(interaction, deadline, harbor=harbor, piles=piles or ("ten" if harbor else "all"))

    @app_commands.command(description="Roll to start your turn")
    @app_commands.describe(dice="One die, or two with a Train Station")
    async def roll(self, interaction: Interaction, dice: Literal[1, 2] = 1) -> None:
        await self.play(interaction, Roll(dice))

    @app_commands.command(description="Keep your throw instead of using your Radio Tower")
    async def keep(self, interaction: Interaction) -> None:
        await self.play(interaction, Keep())

    @app_commands.command(description="Throw again with your Radio Tower")
    async def reroll(self, interaction: Interaction) -> None:
        await self.play(interaction, Reroll())

    @app_commands.command(description="Choose whether your Harbor adds 2 to your throw")
    @app_commands.describe(add="True adds 2; False leaves the throw as it is")
    async def harbor(self, interaction: Interaction, add: bool = True) -> None:
        await self.play(interaction, Harbor(add))

    @app_commands.command(description="Take coins from a player with your TV Station")
    @app_commands.describe(target="The player who pays")
    async def take(self, interaction: Interaction, target: Typed) -> None:
        await self.play(interaction, lambda place: Take(place.find_player(target)))

    @app_commands.command(description="Swap a card with your Business Center")
    @app_commands.describe(target="The player to swap with", give="Your card", take="Their card")
    async def swap(self, interaction: Interaction, target: Typed, give: Typed, take: Typed) -> None:
        await self.play(interaction, lambda place: Swap(place.find_player(target), _card(give), _card(take)))

    @app_commands.command(description="Build an establishment or a landmark, and end your turn")
    @app_commands.describe(card="What to build")
    async def build(self, interaction: Interaction, card: Typed) -> None:
        await self.play(interaction, lambda _place: Build(_card(card)))

    @app_commands.command(name="pass", description="Build nothing this turn, or decline a swap")
    async def pass_(self, interaction: Interaction) -> None:
        await self.play(interaction, lambda place: NoSwap() if place.view.step == "swap" else Pass())

    @app_commands.command(description="Look at a card")
    @app_commands.describe(card="An establishment or a landmark")
    async def card(self, interaction: Interaction, card: Typed) -> None:
        await self.dealer.answer(interaction, lambda: _card_screen(card))

    @build.autocomplete("card")
    async def _buildable(self, interaction: Interaction, typed: str) -> Suggestions:
        def offers(place: Place[State]) -> dict[str, str]:
            return {m.card: priced(m.card) for m in GAME.moves(place.view, place.seat) if isinstance(m, Build)}

        return await self.suggest(interaction, typed, offers)

    @take.autocomplete("target")
    async def _payers(self, interaction: Interaction, typed: str) -> Suggestions:
        def offers(place: Place[State]) -> dict[str, str]:
            targets = [m.target for m in GAME.moves(place.view, place.seat) if isinstance(m, Take)]
            return {seat_alias(target): takings(place, target) for target in targets}

        return await self.suggest(interaction, typed, offers)

    @swap.autocomplete("target")
    async def _partners(self, interaction: Interaction, typed: str) -> Suggestions:
        return await self.suggest(
            interaction,
            typed,
            lambda place: {seat_alias(s.target): place.labels[s.target] for s in _swaps(place)},
        )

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
    async def _cards(self, _interaction: Interaction, typed: str) -> Suggestions:
        return suggestions(typed, {card: priced(card) for card in CARDS})


def _card(typed: str) -> str:
    return find(typed, _CARD_NAMES, "card")


def _swaps(place: Place[State], target: str | None = None) -> list[Swap]:
    swaps = [move for move in GAME.moves(place.view, place.seat) if isinstance(move, Swap)]
    seat = place.find_player(target) if target else None
    return [swap for swap in swaps if seat in (None, swap.target)]


async def _card_screen(typed: str) -> Screen:
    card = CARDS[_card(typed)]
    png = await drawn(lambda: large_card(card.id))
    picture = Attachment("card.png", png, f"The {card.name} card.")
    return Screen(f"{mark(card)} **{priced(card.id)}**\n{effect(card)}", attachments=[picture])
