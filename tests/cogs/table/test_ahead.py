"""Planning ahead, by taps."""

from unittest import mock

import pytest

from engines.times import HOUR
from tests.engines.machikoro.towns import town
from tests.harness.controls import labels, links, taps

THREE = {"people": 3, "position": {"players": [{}, {}, {}]}}


async def take_a_turn(server, member, channel=None):
    await server.tap(member, "Roll", server.newest(channel))
    return await server.tap(member, "Pass", server.newest(channel))


@pytest.fixture
async def offer(server):
    await server.slash(server.ada, "turntable settings", suggest=True)
    await server.game(**THREE)
    return await take_a_turn(server, server.ada)


async def test_one_tap_accepts_the_orders_that_were_shown_though_others_have_moved_since(server, offer):
    assert labels(offer) == ["Accept", "Accept and change…", "Not now", "Stop suggesting"]
    table = await server.table()
    game = server.tables.games[table.game]
    shown = game.suggest(game.view(table.state, 0), 0, game.orders_type())
    await server.tap(server.bo, "Roll")
    await server.tap(server.bo, "Ranch")
    assert "3 more turns at most" in (await server.tap(server.ada, "Accept", offer)).content
    assert (await server.table()).seats[0].orders == shown
    await take_a_turn(server, server.cy)
    assert "**ada** rolled" in server.newest().content


async def test_the_offer_comes_under_the_next_turn_where_a_phone_shows_it(server, offer):
    assert offer.id > server.newest().id
    await server.skip(HOUR)
    await server.slash(server.bo, "turntable settings", suggest=True)
    await server.slash(server.bo, "machikoro roll")
    assert (await server.slash(server.bo, "machikoro pass")).id > server.newest().id


async def test_an_offer_from_an_earlier_turn_gets_a_new_one_and_changes_nothing(server, offer):
    for member in (server.bo, server.cy, server.ada):
        await take_a_turn(server, member)
    async with server.nothing_changes():
        assert "new suggestion" in (await server.tap(server.ada, "Accept", offer)).content


async def test_the_offer_stays_away_when_the_others_are_here_or_it_is_turned_off(server, offer):
    for member in (server.bo, server.cy):
        await take_a_turn(server, member)
    assert await take_a_turn(server, server.ada) is None
    await server.tap(server.ada, "Stop suggesting", offer)
    for member in (server.bo, server.cy):
        await take_a_turn(server, member)
    await server.skip(HOUR)
    assert await take_a_turn(server, server.ada) is None


async def test_the_offer_stays_away_against_computers(server):
    await server.slash(server.ada, "turntable settings", suggest=True)
    await server.game(people=1, computers=2, position={"players": [{}] * 3})
    assert await take_a_turn(server, server.ada) is None


async def test_orders_changed_during_ones_own_decision_say_what_they_would_do_and_ask(server):
    await server.game(position={"players": [town(3), {}]})
    await server.tap(server.ada, "Roll")
    panel = await server.tap(server.ada, "Radio Tower", await server.tap(server.ada, "Plan"))
    assert "Shall I end this turn now without building" in panel.content
    await server.skip(HOUR)
    assert (await server.table()).waiting == (0,)
    await server.tap(server.ada, "Do that now", panel)
    assert (await server.table()).waiting == (1,)


async def test_usual_orders_are_kept_for_later_games_without_the_queue(server):
    await server.game(**THREE)
    panel = await server.give_orders(server.bo, "Roll one die", "Mine")
    more = await server.tap(server.bo, "Keep for later games", await server.tap(server.bo, "More…", panel))
    assert "Forget the kept orders" in taps(more)
    other = server.guild.create_text_channel("other")
    await server.game(channel=other)
    orders = (await server.table(other)).seats[1].orders
    assert (orders.dice, orders.queue) == (1, ())


async def test_more_is_offered_only_when_it_has_something_to_offer(server):
    await server.game(**THREE)
    assert "More…" not in taps(await server.tap(server.bo, "Plan"))
    panel = await server.give_orders(server.bo, "Roll one die")
    more = await server.tap(server.bo, "Keep for later games", await server.tap(server.bo, "More…", panel))
    cleared = await server.tap(server.bo, "Clear all", more)
    assert "Forget the kept orders" in taps(await server.tap(server.bo, "More…", cleared))


async def test_usual_orders_open_a_game_for_an_owner_who_is_not_here(server):
    await server.game(**THREE)
    panel = await server.give_orders(server.bo, "Roll one die")
    await server.tap(server.bo, "Keep for later games", await server.tap(server.bo, "More…", panel))
    other = server.guild.create_text_channel("other")
    await server.lobby(people=3, channel=other)
    await server.skip(HOUR)
    with mock.patch("engines.chance.SecretChance.draw", return_value=2):
        await server.tap(server.cy, "Start", server.newest(other))
    assert "**bo** rolled" in server.newest(other).content


async def test_somebody_with_six_games_goes_through_all_that_wait_for_them_by_taps(server):
    channels = {channel.id: channel for n in range(6) for channel in [server.guild.create_text_channel(f"game {n}")]}
    for hours, channel in zip((30, 10, 50, 20, 60, 40), channels.values(), strict=True):
        await server.game(channel=channel, position={"players": [{}, {}]}, deadline=f"{hours * 2}h")
    for channel in list(channels.values())[:5]:
        await take_a_turn(server, server.ada, channel)
    reply, visited = await server.slash(server.bo, "turntable games"), []
    [page] = reply.embeds
    assert page["description"].count("your move") == 5
    assert page["description"].endswith("With **ada**. You are in place 1 of 2. Waiting for **ada**.")
    while reply:
        channel_id, message_id = next(iter(links(reply).values()))
        message = server.backend.get_message(channel_id, message_id)
        account = (await server.tap(server.bo, "What happened", message)).embeds[0]["description"]
        assert all(line in account for line in ("**ada** rolled", "**ada** built nothing"))
        visited.append(channels[channel_id].name)
        reply = await take_a_turn(server, server.bo, channels[channel_id])
    assert visited == ["game 1", "game 3", "game 0", "game 2", "game 4"]


async def halted_in_the_arcade(server):
    await server.slash(server.ada, "turntable settings", throws=True)
    await server.game("arcade", position={"players": [{}, {}]})
    await server.rig(lambda table: table.with_seat(0, turns_ahead=3))
    await server.skip(HOUR)
    assert "Carry on" in labels(server.newest())


async def test_carry_on_makes_the_throw_that_was_held_back_at_once(server):
    await halted_in_the_arcade(server)
    await server.tap(server.ada, "Carry on")
    assert server.told("**ada** rolled") == 1


async def test_carry_on_tells_anybody_else_whose_it_is(server):
    await halted_in_the_arcade(server)
    assert "waiting for **ada**" in (await server.tap(server.bo, "Carry on")).content
    assert "Carry on" in labels(server.newest())
