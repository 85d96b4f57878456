"""Rules, by taps."""

import pytest

from bot.games import BOXES
from engines.structs import replace
from tests.harness.controls import labels, taps

every_game = pytest.mark.parametrize("game", BOXES)


async def pages_from(server, member, page):
    pages = [page]
    while "Next" in labels(pages[-1]):
        pages.append(await server.tap(member, "Next", pages[-1]))
    return pages


@every_game
async def test_a_watcher_reads_the_rules_of_a_lobby_to_their_credit_and_changes_nothing(server, game):
    await server.lobby(game, computers=1)
    async with server.nothing_changes():
        pages = await pages_from(server, server.watcher, await server.tap(server.watcher, "Rules"))
    assert 2 <= len(pages) <= 8
    assert all(page.attachments for page in pages)
    assert "unofficial" in pages[-1].content
    assert (await server.tap(server.watcher, "Back", pages[-1])).content == pages[-2].content


@every_game
async def test_the_first_and_last_of_each_menu_can_be_looked_up_in_a_running_game(server, game):
    await server.game(game)
    screen = await server.tap(server.watcher, "Look up…", await server.tap(server.watcher, "Rules"))
    menus = [item for row in screen.components for item in row["components"] if "options" in item]
    for option in (menu["options"][end] for menu in menus for end in (0, -1)):
        screen = await server.tap(server.watcher, option["label"], screen)
        assert screen.content.startswith("## ")
    assert "ada" in " ".join(taps(screen))


async def test_the_rules_are_those_of_the_channels_open_table_and_else_the_usual_ones(server):
    async def read():
        pages = await pages_from(server, server.cy, await server.slash(server.cy, "arcade rules"))
        return "".join(page.content for page in pages)

    assert "£777" not in await read()
    await server.lobby("arcade", salary=777)
    assert "£777" in await read()


async def test_the_rules_of_each_game_are_offered_once(server):
    await server.tables.people.change_settings(server.bo.id, lambda old: replace(old, games_met=("arcade",)))
    await server.lobby(people=1)
    offer = await server.tap(server.bo, "Join")
    assert "page 1 of" in (await server.tap(server.bo, "Show me how to play", offer)).content
    await server.tap(server.bo, "Leave")
    assert await server.tap(server.bo, "Join") is None


async def test_a_newcomer_is_asked_for_a_time_zone_too(server):
    await server.lobby(people=1)
    await server.tap(server.guild.add_member(server.env.create_user("new")), "Join")
    private = [message for message in server.backend.messages[server.channel.id].values() if message.is_ephemeral]
    assert [labels(message)[0] for message in private] == ["My time is that of…", "Show me how to play"]


async def test_the_offer_of_the_rules_comes_under_a_newcomers_own_lobby(server):
    await server.slash(server.guild.add_member(server.env.create_user("new")), "machikoro new")
    shown = [labels(message)[0] for message in server.backend.messages[server.channel.id].values()]
    assert shown == ["My time is that of…", "Join", "Show me how to play"]


async def test_a_command_in_a_reply_is_a_mention_and_one_in_a_name_is_text(server):
    await server.lobby(people=1)
    command = server.backend.commands[None]["table", 1]
    assert f"</table end:{command['id']}>" in (await server.slash(server.bo, "arcade new")).content
    joker = server.guild.add_member(server.env.create_user("joker"), nick="`/table end`")
    await server.tap(joker, "Join")
    assert "</table" not in server.newest().content
