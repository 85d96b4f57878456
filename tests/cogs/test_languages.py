"""Who is spoken to in which language."""

from dataclasses import replace

import pytest

from cogs.arcade.typed import goods, read_goods
from cogs.kit.names import bold
from engines.arcade.board import MACHINES
from engines.arcade.state import Goods
from engines.refusals import NotUnderstood
from engines.text import translated
from engines.text.language import LANGUAGES, nearest, speaking
from tests.engines.arcade.tables import owned
from tests.engines.chocolatemilk.test_rules import sites
from tests.engines.machikoro.towns import town
from tests.harness.controls import find_tap, labels
from tests.harness.transcript import Transcript

SEATED = "You already have a seat."


def said(code, message):
    with speaking(nearest(code, LANGUAGES)):
        return translated(message)


def letters(server):
    channels = (channel for channel in server.backend.channels.values() if not channel.guild_id)
    return [message for channel in channels for message in server.backend.messages[channel.id].values()]


async def game_in(server, code, game, position=None):
    await server.slash(server.ada, f"{game} new", language=code)
    await server.slash(server.bo, f"{game} join")
    await server.slash(server.ada, f"{game} start")
    if position:
        await server.set_position(position)


async def test_two_people_at_one_table_each_get_their_own_private_replies(server):
    german, japanese = Transcript(server, "de"), Transcript(server, "ja")
    await german.command(server.ada, "machikoro new", language="français")
    await japanese.command(server.bo, "machikoro join")
    assert labels(server.newest())[0] == said("fr", "Join") != "Join"
    assert (await german.command(server.ada, "machikoro join")).content.startswith(said("de", SEATED))
    assert (await japanese.command(server.bo, "machikoro join")).content.startswith(said("ja", SEATED))


@pytest.mark.parametrize(("chosen", "servers", "spoken"), [("ja", "es", "ja"), (None, "es", "es"), (None, None, "de")])
async def test_a_table_speaks_what_was_chosen_or_else_its_servers_or_its_openers(server, chosen, servers, spoken):
    if servers:
        await server.slash(await server.organiser(), "server settings", language=servers)
    await Transcript(server, "de").command(server.ada, "arcade new", **({"language": chosen} if chosen else {}))
    assert labels(server.newest())[0] == said(spoken, "Join")


@pytest.mark.parametrize("command", ["machikoro new", "turntable settings", "server settings"])
async def test_an_unknown_language_gets_the_list_and_changes_nothing(server, command):
    reply = await server.slash(await server.organiser(), command, language="Klingon")
    assert all(name in reply.content for name in ("English", "Deutsch", "Español", "Français", "日本語", "Português"))
    assert server.posts() == []


async def test_a_persons_setting_outranks_their_app_until_they_give_it_up(server):
    play = Transcript(server, "de")
    await play.command(server.ada, "machikoro new")
    panel = await play.command(server.ada, "turntable settings", language="spanish")
    assert (await play.command(server.ada, "machikoro join")).content.startswith(said("es", SEATED))
    await play.tap(server.ada, said("es", "My Discord app's"), panel)
    assert (await play.command(server.ada, "machikoro join")).content.startswith(said("de", SEATED))


async def test_a_dm_is_in_its_readers_language(server):
    french = Transcript(server, "fr")
    for member in (server.ada, server.bo):
        await french.command(member, "turntable settings", pings="dm")
    await french.command(server.ada, "chocolatemilk new", language="ja")
    await french.command(server.bo, "chocolatemilk join")
    await server.skip(300)
    await french.command(server.ada, "chocolatemilk start")
    await server.skip(300)
    table = await server.table()
    await french.command(server.member_at(table, table.waiting[0]), "chocolatemilk pass")
    await server.skip(600)
    assert letters(server)
    assert all("tour" in letter.content or "toi" in letter.content for letter in letters(server))


@pytest.mark.parametrize("code", ["en", *(language.code for language in LANGUAGES[1:])])
async def test_a_card_is_typed_in_the_tables_language_or_in_english(server, code):
    await game_in(server, code, "machikoro")
    for typed, card in ((said(code, "Cheese Factory").lower(), "cheese_factory"), ("ranch", "ranch")):
        await server.set_position({"players": [town(30), {}]})
        await server.next_throw(5)
        member = server.member_at(await server.table(), 0)
        await server.slash(member, "machikoro roll")
        assert await server.slash(member, "machikoro build", card=typed) is None
        assert card in (await server.table()).state.towns[0].cards


@pytest.mark.parametrize(("code", "typed"), [("de", "rote Breitflasche"), ("ja", "赤"), ("ja", "赤い 瓶")])
async def test_a_drink_is_typed_in_the_tables_language(server, code, typed):
    await game_in(server, code, "chocolatemilk", {"players": [{}, {}], "sites": sites(s0="red/stub")})
    assert await server.slash(server.member_at(await server.table(), 0), "chocolatemilk buy", drink=typed) is None
    assert "red/stub" in (await server.table()).state.players[0].crates[0]


@pytest.mark.parametrize(("code", "give", "take"), [("de", "100 Pfund", "Frogger"), ("ja", "100ポンド", "ふろっがー")])
async def test_a_trade_is_typed_in_the_tables_language(server, code, give, take):
    await game_in(server, code, "arcade", {"players": [{}, {}], "machines": owned(1, [8])})
    draft = await server.slash(server.member_at(await server.table(), 0), "arcade trade", give=give, take=take)
    assert "£100" in draft.content
    assert "Frogger" in draft.content


@pytest.mark.parametrize(("code", "typed"), [("ja", "退院券2枚"), ("ja", "2枚の退院券"), ("en", "pass x2")])
def test_a_count_may_follow_what_it_counts(code, typed):
    with speaking(nearest(code, LANGUAGES)):
        assert read_goods(typed).passes == 2


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_in_a_trade_each_machines_name_means_that_machine_alone(language):
    with speaking(language):
        for square, machine in MACHINES.items():
            assert goods(translated(machine.name)) == Goods(0, (square,), 0)


async def test_a_thread_is_named_in_its_tables_language_and_loses_its_name_in_any(server):
    await server.lobby()
    await server.tap(server.cy, "Open a thread", await server.slash(server.cy, "machikoro new", language="ja"))
    [thread] = server.channel.threads
    assert thread.name == "cyの街コロ"
    await server.tap(server.cy, "Forget", await server.slash(server.cy, "turntable forget-me"))
    assert thread.name == "街コロ"


async def test_a_tournaments_first_ping_by_dm_is_in_the_language_of_the_sign_up(server, club):
    await club.announce(0)
    for member in server.members[:4]:
        await server.slash(member, "turntable settings", pings="dm")
        user = replace(server.user(member, club.channel.id), locale="ja")
        await server.replies(user.tap(club.card, *find_tap(club.card, "Sign up")))
    await server.tap(club.organiser, "Start", club.card)
    await club.catch_up()
    assert any("街コロ" in letter.content for letter in letters(server))


async def test_a_leaderboard_is_posted_in_the_servers_language(server):
    await server.slash(await server.organiser(), "server settings", language="de")
    play = Transcript(server, "ja")
    board, user = await play.command(server.ada, "turntable leaderboard"), server.user(server.ada)
    replace(user, locale="ja").tap(board, *find_tap(board, said("ja", "Post it here")))
    await server.replies()
    assert server.posts()[-1].embeds[0]["title"].startswith(said("de", "Leaderboard"))


async def test_a_look_up_is_typed_in_the_tables_language_by_somebody_with_another(server):
    await game_in(server, "de", "machikoro")
    assert "Bakery" in (await server.slash(server.bo, "machikoro card", card="Bäckerei")).content
    assert len(await server.bo.autocomplete(server.channel, "machikoro card", "card", "Bauernh")) == 1


def test_a_decimal_comma_is_not_two_sums():
    assert goods("1942,50") == Goods(50, (11,), 0)
    with pytest.raises(NotUnderstood, match="whole number"):
        goods("Centipede, 1,5")


async def test_a_games_channels_list_is_in_the_language_of_whoever_set_it_up(server):
    channel, user = server.guild.create_text_channel("games"), server.user(await server.organiser())
    await server.replies(replace(user, locale="de").command("server settings", {"games_channel": str(channel.id)}))
    assert said("de", "Find a game") in labels(server.newest(channel))


def test_a_name_that_runs_from_the_right_is_set_apart_in_messages():
    assert (bold("שרה"), bold("Zoë")) == ("**\u2068שרה\u2069**", "**Zoë**")


async def test_a_name_that_no_font_has_is_given_in_the_lobby_with_the_username(server):
    for member, name in ((server.ada, "さくら"), (server.bo, "ნინო")):
        server.backend.users[member.id].global_name = name
    await server.lobby()
    assert server.newest().content.count("on the board") == 1
    assert "**ნინო** (on the board: bo)" in server.newest().content
