"""`/chocolatemilk`."""

import re
from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from cogs.box import Box
from cogs.chocolatemilk import controls, plan
from cogs.game import DEADLINE, GameCog, Suggestions, Typed
from cogs.place import Place
from engines.chocolatemilk import GAME
from engines.chocolatemilk.components import ATTRIBUTES, DRINK_PRICE, DRINKS, spoken, yen
from engines.chocolatemilk.moves import BuyCrate, Move, Pass, Sell
from engines.chocolatemilk.selling import matching
from engines.chocolatemilk.state import State
from engines.names import find
from render.chocolatemilk import LOOK

_DRINK_NAMES = {drink: (spoken(drink), f"{shape} {colour}") for drink, (colour, shape) in DRINKS.items()}
_ATTRIBUTE_NAMES = {attribute: (spoken(attribute),) for attribute in ATTRIBUTES}


class ChocolateMilk(GameCog, group_name=GAME.id, group_description="Play Chocolate Milk"):
    box = Box(
        game=GAME,
        look=LOOK,
        controls=controls.controls,
        plan=plan.plan,
        amendments={"queue": plan.queue},
        panels={"some": controls.some_panel},
        deeds={"buy": controls.pick, "sell": controls.sell},
    )

    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(
        machine="False is the strategic game", refresh="How new drinks are picked", deadline=DEADLINE
    )
    async def new(
        self,
        interaction: Interaction,
        machine: bool = True,
        refresh: Literal["dice", "draw"] = "dice",
        deadline: Typed = "",
    ) -> None:
        await self.open_table(interaction, deadline, machine=machine, refresh=refresh)

    @app_commands.command(description="Step to a neighbouring site and buy a drink")
    @app_commands.describe(drink="Such as: mint stub", crate="Which of your crates, from 1")
    async def buy(self, interaction: Interaction, drink: Typed, crate: Range[int, 1, 12] | None = None) -> None:
        number = None if crate is None else crate - 1
        await self.play(
            interaction, lambda place: controls.buy(place, _drink(drink, controls.in_reach(place.view)), number)
        )

    @app_commands.command(description="Sell drinks at one colour's or shape's price")
    @app_commands.describe(attribute="A colour or a shape", drinks="Only these, such as: mint stub, mint tallest")
    async def sell(self, interaction: Interaction, attribute: Typed, drinks: Range[str, 1, 200] = "") -> None:
        def sale(place: Place[State]) -> Move:
            stock = find(attribute, _ATTRIBUTE_NAMES, "colour or shape")
            held = list(matching(place.view.players[place.seat], stock))
            return Sell(stock, tuple(_drink(name, held) for name in re.split("[,;+]", drinks) if name.strip()) or None)

        await self.play(interaction, sale)

    @app_commands.command(description="Buy another crate")
    async def crate(self, interaction: Interaction) -> None:
        await self.play(interaction, BuyCrate())

    @app_commands.command(name="pass", description="Do nothing this turn")
    async def pass_(self, interaction: Interaction) -> None:
        await self.play(interaction, Pass())

    @buy.autocomplete("drink")
    async def _in_reach(self, interaction: Interaction, typed: str) -> Suggestions:
        def offers(place: Place[State]) -> dict[str, str]:
            drinks = controls.in_reach(place.view) if place.seat == place.view.turn else []
            return {drink: f"{spoken(drink).capitalize()} · {yen(DRINK_PRICE)}" for drink in drinks}

        return await self.suggest(interaction, typed, offers)

    @sell.autocomplete("attribute")
    async def _sellable(self, interaction: Interaction, typed: str) -> Suggestions:
        def offers(place: Place[State]) -> dict[str, str]:
            stocks = controls.sellable(place.view) if place.seat == place.view.turn else []
            return {stock: controls.sale_label(place.view, Sell(stock)) for stock in stocks}

        return await self.suggest(interaction, typed, offers)


def _drink(typed: str, likely: list[str]) -> str:
    return find(typed, _DRINK_NAMES, "drink", likely)
