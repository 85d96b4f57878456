"""`/arcade`."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from cogs.arcade import bidding, machines, typed, typed_estate, typed_trade
from cogs.arcade.box import BOX
from cogs.arcade.controls import BankruptPanel, OffersPanel, ResignPanel
from cogs.game import GameCog
from cogs.kit.new_command import new_command
from cogs.kit.place import Place, seat_alias
from cogs.kit.screens import Screen
from cogs.kit.typed_options import Suggestions, Typed, one_of
from engines.arcade import GAME
from engines.arcade.moves import (
    Bid,
    Buy,
    Choose,
    Decline,
    End,
    Move,
    Pawn,
    PayFine,
    Redeem,
    Roll,
    Sell,
    SellSet,
    UsePass,
)
from engines.arcade.options import OPTIONS
from engines.arcade.state import Options, State
from engines.text import N_, _
from render.arcade.wording import pounds

_MACHINE = N_("One of your machines")
_GOODS = N_("Machines, cash and passes, such as: pacman, £100, pass")


class Arcade(
    GameCog[State, Move, Options], group_name=GAME.id, group_description=N_("Play The Video Game Arcade Trading Game")
):
    box = BOX
    new = new_command(OPTIONS)

    @app_commands.command(description=N_("Roll the dice"))
    async def roll(self, interaction: Interaction) -> None:
        await self.play(interaction, Roll())

    @app_commands.command(description=N_("Buy the machine that you landed on"))
    async def buy(self, interaction: Interaction) -> None:
        await self.play(interaction, Buy())

    @app_commands.command(
        description=N_("Do not buy the machine that you landed on; it goes to auction, if the table has them")
    )
    async def decline(self, interaction: Interaction) -> None:
        await self.play(interaction, Decline())

    @app_commands.command(description=N_("Answer the card that lets you pay or draw"))
    @app_commands.describe(option=N_("Pay, or draw another card"))
    @app_commands.choices(option=one_of(N_("pay"), N_("draw")))
    async def choose(self, interaction: Interaction, option: Literal["pay", "draw"]) -> None:
        await self.play(interaction, Choose(option))

    @app_commands.command(description=N_("Name your secret maximum in the auction"))
    @app_commands.describe(amount=N_("Such as 120 or £1,200; 0 passes"))
    async def bid(self, interaction: Interaction, amount: Typed) -> None:
        await self.play(interaction, lambda place: bidding.with_receipt(place, Bid(typed.bid(amount))))

    @app_commands.command(description=N_("Build on a machine, or evenly on its whole set"))
    @app_commands.describe(machine=_MACHINE, level=N_("Build the whole set up to so many arcades; 5 is emporiums"))
    async def build(self, interaction: Interaction, machine: Typed, level: Range[int, 1, 5] | None = None) -> None:
        await self.play(interaction, lambda place: typed_estate.build(place, machine, level))

    @app_commands.command(description=N_("Sell a building back to the Bank for half"))
    @app_commands.describe(machine=_MACHINE, whole_set=N_("Sell every building of its set"))
    async def sell(self, interaction: Interaction, machine: Typed, whole_set: bool = False) -> None:
        await self.play(interaction, lambda place: typed_estate.move(place, machine, SellSet if whole_set else Sell))

    @app_commands.command(description=N_("Pawn a machine for half its price"))
    @app_commands.describe(machine=_MACHINE)
    async def pawn(self, interaction: Interaction, machine: Typed) -> None:
        await self.play(interaction, lambda place: typed_estate.move(place, machine, Pawn))

    @app_commands.command(description=N_("Buy back a pawned machine"))
    @app_commands.describe(machine=_MACHINE)
    async def redeem(self, interaction: Interaction, machine: Typed) -> None:
        await self.play(interaction, lambda place: typed_estate.move(place, machine, Redeem))

    @app_commands.command(description=N_("Draw up an offer, and review it before it is sent"))
    @app_commands.describe(player=N_("Your partner"), give=_GOODS, take=_GOODS)
    async def trade(
        self,
        interaction: Interaction,
        player: Typed = "",
        give: Range[str, 1, 600] = "",
        take: Range[str, 1, 600] = "",
    ) -> None:
        await self.play(interaction, lambda place: typed_trade.trade(place, player, give, take))

    @app_commands.command(description=N_("Accept, reject, counter or withdraw an open offer"))
    async def offers(self, interaction: Interaction) -> None:
        await self.open_panel(interaction, OffersPanel())

    @app_commands.command(description=N_("Leave Hospital before you roll"))
    @app_commands.describe(by=N_("Paying the table's fine, or using a discharge pass"))
    @app_commands.choices(by=one_of(N_("fine"), N_("pass")))
    async def hospital(self, interaction: Interaction, by: Literal["fine", "pass"] = "fine") -> None:
        await self.play(interaction, PayFine() if by == "fine" else UsePass())

    @app_commands.command(description=N_("Go bankrupt over a debt that you cannot raise; asks first"))
    async def bankrupt(self, interaction: Interaction) -> None:
        await self.open_panel(interaction, BankruptPanel())

    @app_commands.command(description=N_("Give up all that you own and leave the game; asks first"))
    async def resign(self, interaction: Interaction) -> None:
        await self.open_panel(interaction, ResignPanel())

    @app_commands.command(description=N_("End your turn"))
    async def done(self, interaction: Interaction) -> None:
        await self.play(interaction, End())

    @app_commands.command(description=N_("Look at a machine's ownership papers"))
    @app_commands.describe(machine=N_("Any of the 28"))
    async def machine(self, interaction: Interaction, machine: Typed) -> None:
        async def papers() -> Screen:
            return await machines.papers_screen(machine, await self.watching_here(interaction))

        await self.look_up(interaction, papers)

    @build.autocomplete("machine")
    async def _to_build(self, interaction: Interaction, text: str) -> Suggestions:
        return await self.suggest(interaction, text, machines.to_build)

    @sell.autocomplete("machine")
    async def _to_sell(self, interaction: Interaction, text: str) -> Suggestions:
        return await self.suggest(interaction, text, machines.to_sell)

    @pawn.autocomplete("machine")
    async def _to_pawn(self, interaction: Interaction, text: str) -> Suggestions:
        return await self.suggest(interaction, text, machines.to_pawn)

    @redeem.autocomplete("machine")
    async def _to_redeem(self, interaction: Interaction, text: str) -> Suggestions:
        return await self.suggest(interaction, text, machines.to_redeem)

    @bid.autocomplete("amount")
    async def _amounts(self, interaction: Interaction, text: str) -> Suggestions:
        def amounts(place: Place[State]) -> dict[str, str]:
            sale = place.view.auction
            sums = bidding.presets(place.view, sale, place.seat) if sale and place.seat in sale.bidders else []
            return {"0": _("No bid"), **{str(amount): pounds(amount) for amount in sums}} if sums else {}

        # Once something is typed, a suggestion that merely begins like it would be a costly slip.
        return [] if text else await self.suggest(interaction, text, amounts)

    @trade.autocomplete("player")
    async def _partners(self, interaction: Interaction, text: str) -> Suggestions:
        def partners(place: Place[State]) -> dict[str, str]:
            return {seat_alias(seat): place.labels[seat] for seat in place.view.in_turn_order() if seat != place.seat}

        return await self.suggest(interaction, text, partners)

    @machine.autocomplete("machine")
    async def _all_machines(self, interaction: Interaction, text: str) -> Suggestions:
        return await self.suggest_anywhere(interaction, text, machines.all_machines)
