import random

import msgspec
import pytest

from engines.machikoro import GAME
from engines.machikoro.cards import CARDS
from tests.engines.machikoro.towns import town
from tests.harness.controls import labels, taps

USUAL = ["Plan", "Rules", "What happened"]
PURPLES = {
    "players": [
        town(0, ranch=1, bakery=1, tv_station=1, business_center=1),
        town(9, mine=1, forest=1),
        town(2, cafe=1),
    ]
}


def command_for(move, table):
    """The slash command that a player would type for a move."""
    fields = msgspec.to_builtins(move)
    name = fields.pop("do").replace("no_swap", "pass").replace("no_invest", "pass")
    if "target" in fields:
        fields["target"] = table.seats[fields["target"]].name
    return f"machikoro {name}", {key: CARDS[v].name.lower() if v in CARDS else v for key, v in fields.items()}


def check_won(server, table):
    [winner] = table.result.winners
    assert f"🏆 **{table.seats[winner].name}" in server.newest().content
    [last] = (labels(post) for post in server.posts() if post.components)
    assert last == ["Rematch", "Review", "History", "Replay", "Record"]


@pytest.mark.parametrize(("people", "options"), [(3, {}), (2, {"harbor": True})], ids=["base", "harbor"])
async def test_a_whole_game_by_slash_commands_alone(server, people, options):
    await server.slash(server.ada, "machikoro new", **options)
    for member in server.members[1:people]:
        await server.slash(member, "machikoro join")
    await server.slash(server.bo, "machikoro start")
    choices = random.Random(0)
    while (table := await server.table()).is_open:
        [seat] = table.waiting
        command, typed = command_for(GAME.players["normal"](table.state, seat, choices), table)
        assert await server.slash(server.member_at(table, seat), command, **typed) is None
    check_won(server, table)


@pytest.mark.both_stores
async def test_a_whole_game_by_controls_alone(server):
    await server.game(people=3)
    await server.tap_at_random_to_the_end()
    check_won(server, await server.table())


async def test_the_controls_are_exactly_the_legal_moves_with_prices(server):
    await server.game(position={"players": [town(4, stadium=1), town(0)], "market": {"ranch": 0}})
    await server.next_throw(5)
    await server.tap(server.ada, "Roll")
    station = "Train Station · 4 coins · roll two dice"
    assert labels(server.newest()) == ["Build with your 4 coins…", station, "Pass", *USUAL]
    assert len(taps(server.newest())) - len(USUAL) == len(GAME.moves((await server.table()).state, 0))
    assert "Forest · 3 coins · +0.3 a round" in taps(server.newest())


async def test_a_player_who_can_build_nothing_is_not_asked(server):
    await server.game(position={"players": [town(0), {}]})
    await server.next_throw(5)
    await server.tap(server.ada, "Roll")
    assert "**ada** could build nothing" in server.newest().content
    assert server.newest().ping_user_ids == [server.bo.id]


@pytest.mark.parametrize(("label", "command", "coins"), [("Keep 1", "keep", 1), ("Reroll", "reroll", 2)])
@pytest.mark.parametrize("by_tap", [True, False])
async def test_the_radio_tower(server, label, command, coins, by_tap):
    await server.game(position={"players": [town(0, radio_tower=1, wheat_field=1, forest=2), {}]})
    await server.next_throw(1, 5)
    await server.tap(server.ada, "Roll")
    await (server.tap(server.ada, label) if by_tap else server.slash(server.ada, f"machikoro {command}"))
    assert (await server.table()).state.town.coins == coins


async def roll_six(server):
    await server.game(people=3, position=PURPLES)
    await server.next_throw(6)
    await server.tap(server.ada, "Roll")


async def test_taking_and_swapping_by_taps(server):
    await roll_six(server)
    assert labels(server.newest()) == ["Take 5 from bo", "Take 2 from cy", *USUAL]
    await server.tap(server.ada, "Take 5")
    assert "no swap to make" in (await server.tap(server.bo, "Swap…")).content
    panel = await server.tap(server.ada, "Swap…")
    for label in ("cy", "Start again", "bo", "Mine", "Ranch"):
        panel = await server.tap(server.ada, label, panel)
    assert panel is None
    assert "**ada** gave **bo** a Ranch and took a Mine." in server.newest().content


@pytest.mark.parametrize("target", ["bo", "@Bo", "seat 2", "<@{id}>"])
async def test_taking_and_swapping_by_command(server, target):
    await roll_six(server)
    target = target.format(id=server.bo.id)
    assert await server.slash(server.ada, "machikoro take", target=target) is None
    assert await server.slash(server.ada, "machikoro swap", target=target, give="ranch", take="Mine") is None
    assert (await server.table()).state.towns[1] == GAME.read_position(
        {"players": [town(4, ranch=1, forest=1)]}, GAME.variants[0]
    ).town


async def test_pass_declines_a_swap_and_leaves_the_build(server):
    await roll_six(server)
    await server.slash(server.ada, "machikoro take", target="bo")
    await server.slash(server.ada, "machikoro pass")
    assert "build something" in server.newest().content


async def test_autocomplete_offers_what_is_legal(server):
    async def offered(member, command, option, typed="", **filled):
        choices = await member.autocomplete(server.channel, f"machikoro {command}", option, typed, **filled)
        return [choice["name"] for choice in choices]

    assert await offered(server.ada, "build", "card") == []
    await roll_six(server)
    assert await offered(server.ada, "take", "target") == ["Take 5 from bo", "Take 2 from cy"]
    await server.tap(server.ada, "Take 2")
    assert await offered(server.ada, "swap", "target") == ["bo", "cy"]
    assert await offered(server.ada, "swap", "give") == ["Ranch · 1 coin", "Bakery · 1 coin"]
    assert await offered(server.ada, "swap", "take", target="cy") == ["Cafe · 2 coins"]
    await server.tap(server.ada, "No swap")
    assert await offered(server.ada, "build", "card", "ra") == ["Ranch · 1 coin"]
    assert await offered(server.bo, "build", "card") == await offered(server.watcher, "build", "card") == []
    assert await offered(server.watcher, "card", "card", "tower") == ["Radio Tower · 22 coins"]


async def test_rules_cards_and_help_need_no_table(server):
    card = await server.slash(server.ada, "machikoro card", card="cheese")
    assert card.content == "🟩 **Cheese Factory · 5 coins**\nWhen you roll 7, get 3 coins for each Ranch of yours."
    assert card.attachments
    assert "all 4 landmarks wins" in (await server.slash(server.ada, "machikoro rules")).content
    more = await server.tap(server.ada, "More…", await server.slash(server.ada, "turntable help"))
    assert "Looking back" in more.embeds[0]["description"]
    [page] = (await server.tap(server.ada, "Back", more)).embeds
    assert "Looking back" not in page["description"]
    assert "Masao Suganuma" in page["description"]
    assert "unofficial" in page["description"]


async def test_the_lobby_offers_harbor_and_will_not_shrink_below_its_players(server):
    await server.lobby(people=4)
    await server.tap(server.bo, "With Harbor")
    await server.tap(server.ada, "Add computer")
    async with server.nothing_changes():
        assert "4 players at most" in (await server.tap(server.ada, "Without Harbor")).content


async def test_all_31_things_can_be_built_by_a_tap(server):
    await server.game(position={"players": [town(30), {}]}, harbor=True, piles="all")
    await server.tap(server.ada, "Roll")
    assert len(taps(server.newest())) == 31 + len(["Pass", *USUAL])


@pytest.mark.parametrize("by_tap", [True, False])
async def test_the_harbor(server, by_tap):
    await server.game(position={"players": [town(0, train_station=1, harbor=1, tuna_boat=1), {}]}, harbor=True)
    await server.next_throw(5, 6, 3, 4)
    await server.tap(server.ada, "Roll 2")
    await (server.tap(server.ada, "Add 2 for 13") if by_tap else server.slash(server.ada, "machikoro harbor", add=True))
    assert any("caught 7 (3 + 4).\n💰 **ada** +7: Tuna Boat × a catch of 7" in post.content for post in server.posts())
