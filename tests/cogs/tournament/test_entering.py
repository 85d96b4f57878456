import pytest

from engines.times import DAY
from tests.harness.controls import labels, words


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"game": "chess"}, "no game of that name"),
        ({"deadline": "soon"}, "such as"),
        ({"limit": "22 days"}, "to 21 days"),
        ({"limit": "12h"}, "longer than a turn"),
        ({"options": "wings=2"}, "It has `harbor`"),
    ],
)
async def test_terms_that_will_not_do_open_nothing(server, club, options, reason):
    reply = await server.slash(club.organiser, "tournament new", **{"game": "machikoro"} | options)
    assert reason in reply.content
    assert await server.env.bot.club.tournaments.of_guild(server.guild.id) == []


@pytest.mark.parametrize("typed", ["rounds=20 deal=2", "Rounds: 20, deal 2", "rounds = 20; deal = 2"])
async def test_a_games_options_can_be_typed_in_any_usual_way(club, typed):
    await club.announce(0, game="Arcade", options=typed)
    assert (await club.tournament()).format.options.items() >= {"rounds": 20, "deal": 2}.items()


async def test_it_starts_with_four_and_takes_no_entry_twice_or_late(server, club):
    await club.announce(3)
    card = club.card
    assert "already signed up" in (await server.tap(server.ada, "Sign up", card)).content
    assert "needs 4 players, and has 3" in (await server.tap(club.organiser, "Start", card)).content
    await server.tap(server.di, "Sign up", card)
    replies = await server.at_once((club.organiser, "Start", card), (club.organiser, "Start", card))
    assert sorted("already started" in reply.content for reply in replies) == [False, True]
    assert "already started" in (await server.tap(server.watcher, "Sign up", card)).content
    await club.catch_up()
    assert len(await club.tables()) == 1


async def test_whoever_withdrew_may_come_back_and_whoever_was_removed_may_not(server, club):
    await club.announce(2)
    await server.tap(server.ada, "Withdraw", club.card)
    await server.tap(club.organiser, "Take", await server.slash(club.organiser, "tournament remove", player=server.bo))
    assert "signed up" in (await server.tap(server.ada, "Sign up", club.card)).content
    assert "took you out" in (await server.tap(server.bo, "Sign up", club.card)).content


async def test_with_several_a_command_asks_which_or_takes_a_name(server, club):
    for name in ("Spring Cup", "Autumn Cup"):
        await club.announce(0, name=name)
    assert labels(await server.slash(server.ada, "tournament standings")) == [
        "Autumn Cup · signing up",
        "Spring Cup · signing up",
    ]
    assert "Spring Cup" in (await server.slash(server.ada, "tournament standings", tournament="SPRING")).content


async def test_a_sign_up_that_is_never_started_lapses(server, club):
    await club.announce(1)
    await server.skip(30 * DAY)
    await club.catch_up()
    assert ("cancelled" in club.card.content, len(club.messages("has been cancelled"))) == (True, 1)


async def test_two_with_one_name_are_told_apart(club):
    for _ in range(2):
        await club.announce(0, name="Cup")
    assert "Cup 2" in club.card.content


async def test_names_stay_text_in_every_message_and_thread(server, club):
    name = "@everyone **[a](https://b.c)** <@&1>\n# \u202ex"
    server.backend.get_member(server.guild.id, server.ada.id).nick = "@here `<@1>` ||x||"
    await club.begin(4, name=name, rounds=1)
    await club.finish((await club.tables())[0], [0, 1, 2, 3])
    await club.catch_up()
    said = "\n".join(words(post) for post in club.messages("") if not post.type)
    assert "everyone" in said
    assert [
        bad for bad in ("@everyone", "@here", "[a](", "<@&1>", "<@1>", "||x", "\n# ", "\u202e") if bad in said
    ] == []
    assert "here" in club.threads[0].name
