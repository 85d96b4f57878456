"""A Discord app may send a suggestion's label in place of its value."""

from unittest import mock

import pytest

from cogs.interactions.flooding import Flooding
from cogs.kit.place import place_of, seat_alias
from cogs.table import moves
from engines.machikoro import GAME
from engines.refusals import Illegal
from engines.text.language import LANGUAGES
from engines.typed.languages import read_language
from tests.cogs.machikoro.test_millionaires_row import rolled
from tests.cogs.machikoro.test_playing import roll_six
from tests.engines.arcade.tables import KONAMI, TAITO, owned
from tests.engines.chocolatemilk.test_rules import sites
from tests.engines.machikoro.towns import town


class Echo:
    """Sends suggestions back both ways. Moves are named and not made, so that the position stays."""

    def __init__(self, server):
        self.server, self.checked = server, set()

    async def check(self, command, option, **others):
        ada, channel = self.server.ada, self.server.channel
        suggested = await ada.autocomplete(channel, command, option, "", **others)
        assert suggested, (command, option)
        by_value = await self._outcomes(command, [others | {option: choice["value"]} for choice in suggested])
        assert await self._outcomes(command, [others | {option: choice["name"]} for choice in suggested]) == by_value
        assert len(set(by_value)) == len(suggested)
        assert not any("of that name" in outcome or "you mean" in outcome for outcome in by_value)
        self.checked.add((command, option))

    async def _outcomes(self, command, each):
        def name(_game, _table, _seat, made, *_rest):
            raise Illegal(repr(made))

        with (
            mock.patch.object(moves.play, "make_moves", name),
            mock.patch.object(Flooding, "count"),
            mock.patch("cogs.machikoro.cards.drawn", mock.AsyncMock(return_value=b"png")),
            mock.patch("cogs.arcade.machines.drawn", mock.AsyncMock(return_value=b"png")),
        ):
            sent = [self.server.user(self.server.ada).command(command, options) for options in each]
            return [reply.content for reply in await self.server.replies(*sent)]


async def machikoro(server, echo):
    await roll_six(server)
    await echo.check("machikoro take", "target")
    await server.tap(server.ada, "Take 5")
    swap = {"target": "cy", "give": "ranch", "take": "cafe"}
    for option in swap:
        await echo.check("machikoro swap", option, **{key: swap[key] for key in swap if key != option})
    await server.tap(server.ada, "No swap")
    await echo.check("machikoro build", "card")
    await echo.check("machikoro card", "card")
    owner = town(demolition_company=1, moving_company=1, renovation_company=1, train_station=1, shopping_mall=1)
    moderator = await server.moderator()
    for faces, command, typed in (
        ([4], "demolish", {"card": "mall"}),
        ([4, 5], "give", {"card": "bakery", "target": "cy"}),
        ([3, 5], "renovate", {"card": "bakery"}),
    ):
        await server.slash(moderator, "table end")
        await rolled(server, faces, owner, {}, {})
        for option in typed:
            await echo.check(f"machikoro {command}", option, **{key: typed[key] for key in typed if key != option})


async def arcade(server, echo):
    machines = owned(0, TAITO, arcades=1) | owned(0, KONAMI) | owned(0, [11, 32], pawned=True)
    await server.game("arcade", computers=1, position={"players": [{"at": 10}, {}, {}], "machines": machines})
    for command in ("build", "sell", "pawn", "redeem", "machine"):
        await echo.check(f"arcade {command}", "machine")
    await echo.check("arcade trade", "player")
    await server.next_throw(1, 2)
    await server.tap(server.ada, "Roll")
    await server.tap(server.ada, "Auction it")
    await echo.check("arcade bid", "amount")


async def chocolatemilk(server, echo):
    mine = {"crates": [["mint/tallest", "mint/not_tallest", "red/tall_can"]]}
    await server.game("chocolatemilk", position={"players": [mine, {}], "sites": sites(s0="mint/stub")}, machine=False)
    await echo.check("chocolatemilk buy", "drink")
    await echo.check("chocolatemilk sell", "attribute")


@pytest.mark.parametrize("game", [machikoro, arcade, chocolatemilk])
async def test_every_suggestions_label_means_its_value(server, game):
    echo = Echo(server)
    await game(server, echo)
    commands = server.env.bot.tree.get_command(game.__name__).commands
    suggesting = {(c.qualified_name, p.name) for c in commands for p in c.parameters if p.autocomplete}
    assert echo.checked | {(f"{game.__name__} new", "language")} == suggesting


@pytest.mark.parametrize("game", ["machikoro", "arcade", "chocolatemilk"])
async def test_the_labels_of_languages_mean_their_values(server, game):
    suggested = await server.ada.autocomplete(server.channel, f"{game} new", "language", "")
    assert [read_language(choice["name"], LANGUAGES) for choice in suggested] == [one.code for one in LANGUAGES]
    assert [choice["value"] for choice in suggested] == [one.code for one in LANGUAGES]


async def test_the_labels_of_seats_and_tables_mean_their_values(server):
    await server.game(computers=1)
    moderator, elsewhere = await server.moderator(), server.guild.create_text_channel("elsewhere")
    for choice in await moderator.autocomplete(server.channel, "table replace", "player", ""):
        place = place_of(GAME, await server.table(), 0)
        assert seat_alias(place.find_player(choice["name"])) == choice["value"]
    [choice] = await moderator.autocomplete(elsewhere, "table move", "table", "")
    await server.slash(moderator, "table move", elsewhere, table=choice["name"])
    assert str((await server.table(elsewhere)).id) == choice["value"]
