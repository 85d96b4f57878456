import pytest

from cogs.kit import names
from cogs.kit.markup import escaped
from cogs.kit.names import plain
from cogs.kit.place import place_of
from engines.machikoro import GAME
from engines.refusals import Ambiguous
from engines.structs import replace
from engines.tables.seat import Seat


async def test_a_hostile_name_stays_text(server):
    mallory = server.guild.add_member(server.env.create_user("mallory"), nick="@everyone`*_")
    await server.slash(mallory, "machikoro new")
    await server.tap(mallory, "Add computer")
    assert "**@\u200beveryone\\`\\*\\_**" in server.newest().content
    await server.tap(mallory, "Start")
    await server.tap(mallory, "Roll")
    await server.slash(mallory, "table end")
    for post in server.posts()[1:]:
        assert "**@\u200beveryone\\`\\*\\_**" in post.content
        assert not post.mention_everyone
        assert set(post.ping_user_ids) <= {mallory.id}
    assert "@everyone`*_: " in server.newest().attachments[0]["description"]


async def test_players_who_share_a_name_go_by_their_usernames(server):
    twin = server.guild.add_member(server.env.create_user("ada2"), nick="Ada")
    await server.lobby(people=1)
    await server.tap(twin, "Join")
    assert "1. **ada**\n2. **ada2**" in server.newest().content


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<@123456789012345678>", "\\<@\u200b123456789012345678\\>"),
        ("[a](https://b.c)", "\\[a\\](https\\:\\/\\/b.c)"),
        ("||x||~~", "\\|\\|x\\|\\|\\~\\~"),
        ("end\\", "end\\\\"),
        ("a\u202eb \n c", "ab c"),
        ("\u200b\u200d", "username"),
        ("\u3164", "username"),
        ("\u2800 \ufe0f", "username"),
        ("W" * 32, "W" * 23 + "…"),
    ],
)
def test_markup_in_a_name_is_harmless(name, shown):
    assert escaped(plain(name, "username")) == shown


def seated(table, *players):
    """Each as `nickname/username`, or a computer's name."""
    seats = [
        Seat(*player.split("/"), user_id=number, joined_with=0)
        if "/" in player
        else Seat(player, player.lower(), joined_with=0)
        for number, player in enumerate(players, start=1)
    ]
    return replace(table, seats=tuple(seats))


async def test_no_two_seats_look_alike_in_text_or_in_the_picture(server):
    await server.lobby()
    for players, in_text, drawn in [
        (["Alex/al1", "Alex/sam", "sam/third"], ["al1", "sam", "third"], None),
        (["Bolt 🤖/eve", "Bolt"], ["eve", "Bolt 🤖"], ["eve", "Bolt"]),
        (["Bolt/bolt", "Bolt"], ["(1) bolt", "(2) Bolt 🤖"], ["(1) bolt", "(2) Bolt"]),
        (["Ada/one", "\u0410d\u0430/two", "Ada\ufe0f/three"], ["one", "two", "three"], None),
        (["Ada 🐸/one", "Ada 🎲/two"], ["Ada 🐸", "Ada 🎲"], ["one", "two"]),
        (
            ["Alexander the 1st/one", "Alexander the 2nd/two"],
            ["Alexander the 1st", "Alexander the 2nd"],
            ["one", "two"],
        ),
        (["seat 2/one", "Bo/two"], ["one", "Bo"], None),
    ]:
        table = seated(await server.table(), *players)
        assert names.labels(table) == in_text
        assert [player.name for player in names.players(table)] == (drawn or in_text)


async def test_the_name_as_shown_wins(server):
    await server.game()
    table = seated(await server.table(), "ann/a1", "ann_/a2", "🐸/frog", "Sam/s1", "Bo/sam", "Sam · 2/s2", "Bolt")
    place = place_of(GAME, table, 0)
    assert [place.find_player(label) for label in place.labels] == list(range(7))
    others = {"Ann": 0, "@ann_": 1, "frog": 2, "sam": 3, "<@5>": 4, "Seat 6": 5, "bolt": 6}
    assert {typed: place.find_player(typed) for typed in others} == others
    with pytest.raises(Ambiguous, match=r"\*\*ann\*\* or \*\*ann\\_\*\*"):
        place.find_player("an")
