"""`/arcade`."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from cogs import playing
from cogs.arcade import bidding, managing, offers, plan, trading, typed
from cogs.arcade.controls import controls
from cogs.arcade.drafts import drafted
from cogs.box import Box
from cogs.easel import drawn
from cogs.game import DEADLINE, GameCog, Suggestions, Typed, suggestions
from cogs.place import Intent, Place, seat_alias
from cogs.screens import Attachment, Screen
from engines.arcade import GAME, rules
from engines.arcade.board import MACHINES, pounds
from engines.arcade.moves import (
    Bid,
    Build,
    Buy,
    Choose,
    Decline,
    End,
    EstateMove,
    Offer,
    Pawn,
    PayFine,
    Redeem,
    Roll,
    Sell,
    SellSet,
    UsePass,
    Wait,
)
from engines.arcade.pawning import buy_back_price
from engines.arcade.shortage import why_not_wait
from engines.arcade.state import State
from render.arcade import LOOK
from render.arcade.papers import papers
from render.arcade.wording import MARKS, terms

_MACHINE = "One of your machines"
_GOODS = "Machines, cash and passes, such as: pacman, £100, pass"


class Arcade(GameCog, group_name=GAME.id, group_description="Play The Video Game Arcade Trading Game"):
    box = Box(
        game=GAME,
        look=LOOK,
        controls=controls,
        plan=plan.plan,
        amendments={"maximum": plan.maximum},
        panels={
            "bid": bidding.bid_panel,
            "manage": managing.manage_panel,
            "bankrupt": managing.bankrupt_panel,
            "resign": managing.resign_panel,
            "trade": trading.trade_panel,
            "draft": trading.draft_panel,
            "review": trading.review_panel,
            "offers": offers.offers_panel,
        },
        deeds={"manage": managing.manage, "raise": managing.raise_debt, "offer": trading.send},
        anytime={"bid": bidding.bid},
        forms=(bidding.FORM, trading.FORM, plan.FORM),
    )

    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(
        rounds="The richest wins after so many (30); with 0, the last in business",
        deal="Machines dealt to each player at the start (2)",
        deadline=DEADLINE,
    )
    async def new(
        self,
        interaction: Interaction,
        rounds: Range[int, 0, 1000] | None = None,
        deal: Range[int, 0, 3] | None = None,
        deadline: Typed = "",
    ) -> None:
        await self.open_table(interaction, deadline, rounds=rounds, deal=deal)

    @app_commands.command(description="Roll the dice")
    async def roll(self, interaction: Interaction) -> None:
        await self.play(interaction, Roll())

    @app_commands.command(description="Buy the machine that you landed on")
    async def buy(self, interaction: Interaction) -> None:
        await self.play(interaction, Buy())

    @app_commands.command(description="Send the machine that you landed on to auction")
    async def decline(self, interaction: Interaction) -> None:
        await self.play(interaction, Decline())

    @app_commands.command(description="Answer the card that lets you pay or draw")
    @app_commands.describe(option="Pay, or draw another card")
    async def choose(self, interaction: Interaction, option: Literal["pay", "draw"]) -> None:
        await self.play(interaction, Choose(option))

    @app_commands.command(description="Name your secret maximum in the auction")
    @app_commands.describe(amount="Such as 120 or £1,200; 0 passes")
    async def bid(self, interaction: Interaction, amount: Typed) -> None:
        await self.play(interaction, lambda place: bidding.bidding(place, Bid(typed.amount(amount))))

    @app_commands.command(description="Build on a machine, or evenly on its whole set")
    @app_commands.describe(machine=_MACHINE, level="Build the whole set up to so many arcades; 5 is emporiums")
    async def build(self, interaction: Interaction, machine: Typed, level: Range[int, 1, 5] | None = None) -> None:
        await self.play(interaction, lambda place: _build(place, typed.machine(machine), level))

    @app_commands.command(description="Sell a building back to the Bank for half")
    @app_commands.describe(machine=_MACHINE, whole_set="Sell every building of its set")
    async def sell(self, interaction: Interaction, machine: Typed, whole_set: bool = False) -> None:
        await self.play(interaction, lambda _place: (SellSet if whole_set else Sell)(typed.machine(machine)))

    @app_commands.command(description="Pawn a machine for half its price")
    @app_commands.describe(machine=_MACHINE)
    async def pawn(self, interaction: Interaction, machine: Typed) -> None:
        await self.play(interaction, lambda _place: Pawn(typed.machine(machine)))

    @app_commands.command(description="Buy back a pawned machine")
    @app_commands.describe(machine=_MACHINE)
    async def redeem(self, interaction: Interaction, machine: Typed) -> None:
        await self.play(interaction, lambda _place: Redeem(typed.machine(machine)))

    @app_commands.command(description="Draw up an offer, and review it before it is sent")
    @app_commands.describe(player="Your partner", give=_GOODS, take=_GOODS)
    async def trade(
        self,
        interaction: Interaction,
        player: Typed = "",
        give: Range[str, 1, 600] = "",
        take: Range[str, 1, 600] = "",
    ) -> None:
        await self.play(interaction, lambda place: _trade(place, player, give, take))

    @app_commands.command(description="Accept, reject, counter or withdraw an open offer")
    async def offers(self, interaction: Interaction) -> None:
        await self.handle(interaction, playing.open_panel, "offers")

    @app_commands.command(description="Leave Hospital before you roll")
    @app_commands.describe(by="Paying the £50 fine, or using a discharge pass")
    async def hospital(self, interaction: Interaction, by: Literal["fine", "pass"] = "fine") -> None:
        await self.play(interaction, PayFine() if by == "fine" else UsePass())

    @app_commands.command(description="Go bankrupt over a debt that you cannot raise; asks first")
    async def bankrupt(self, interaction: Interaction) -> None:
        await self.handle(interaction, playing.open_panel, "bankrupt")

    @app_commands.command(description="Give up all that you own and leave the game; asks first")
    async def resign(self, interaction: Interaction) -> None:
        await self.handle(interaction, playing.open_panel, "resign")

    @app_commands.command(description="End your turn")
    async def done(self, interaction: Interaction) -> None:
        await self.play(interaction, End())

    @app_commands.command(description="Look at a machine's ownership papers")
    @app_commands.describe(machine="Any of the 28")
    async def machine(self, interaction: Interaction, machine: Typed) -> None:
        await self.dealer.answer(interaction, lambda: _papers(machine))

    @build.autocomplete("machine")
    @sell.autocomplete("machine")
    @pawn.autocomplete("machine")
    @redeem.autocomplete("machine")
    async def _own_machines(self, interaction: Interaction, text: str) -> Suggestions:
        command = interaction.command.name if interaction.command else ""
        return await self.suggest(interaction, text, lambda place: _priced_machines(place, command))

    @bid.autocomplete("amount")
    async def _amounts(self, interaction: Interaction, text: str) -> Suggestions:
        def amounts(place: Place[State]) -> dict[str, str]:
            sale = place.view.auction
            sums = bidding.presets(place.view, sale, place.seat) if sale and place.seat in sale.bidders else []
            return {"0": "No bid", **{str(amount): pounds(amount) for amount in sums}} if sums else {}

        # Once something is typed, a suggestion that merely begins like it would be a costly slip.
        return [] if text else await self.suggest(interaction, text, amounts)

    @trade.autocomplete("player")
    async def _partners(self, interaction: Interaction, text: str) -> Suggestions:
        def partners(place: Place[State]) -> dict[str, str]:
            return {seat_alias(seat): place.labels[seat] for seat in place.view.in_turn_order() if seat != place.seat}

        return await self.suggest(interaction, text, partners)

    @machine.autocomplete("machine")
    async def _all_machines(self, _interaction: Interaction, text: str) -> Suggestions:
        return suggestions(text, {m.name: f"{m.name} · {m.set} · {pounds(m.price)}" for m in MACHINES.values()})


def _priced_machines(place: Place[State], command: str) -> dict[str, str]:
    kinds: dict[str, tuple[type[EstateMove], ...]] = {
        "build": (Build, Wait),
        "sell": (Sell,),
        "pawn": (Pawn,),
        "redeem": (Redeem,),
    }
    found = {}
    for square in (square for kind in kinds[command] for square in rules.squares_for(kind, place.view, place.seat)):
        machine = MACHINES[square]
        sums = {"build": machine.build, "sell": machine.build // 2, "pawn": machine.pawn}
        found[machine.name] = f"{machine.name} · {pounds(sums.get(command) or buy_back_price(place.view, square))}"
    return found


def _build(place: Place[State], square: int, level: int | None) -> Intent:
    if not why_not_wait(place.view, place.seat, square):
        return managing.wait_panel(place, square)
    return managing.build_up(place, square, level) if level else Build(square)


def _trade(place: Place[State], player: str, give: str, take: str) -> Screen:
    if not (give or take):
        return trading.trade_panel(place, str(place.find_player(player)) if player else "")
    others = [seat for seat in place.view.in_turn_order() if seat != place.seat]
    partner = others[0] if len(others) == 1 and not player else place.find_player(player)
    return trading.review(place, drafted(Offer(partner, typed.goods(give), typed.goods(take))))


async def _papers(name: str) -> Screen:
    machine = MACHINES[typed.machine(name)]
    alt = f"{machine.name}. " + " ".join(f"{what}: {amount}." for what, amount in terms(machine.index))
    picture = Attachment("papers.png", await drawn(lambda: papers(machine.index)), alt)
    return Screen(
        f"{MARKS[machine.set]} **{machine.name}** · {machine.set} · {pounds(machine.price)}", attachments=[picture]
    )
