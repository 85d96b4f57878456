import pytest

from cogs.kit.markup import escaped
from cogs.kit.names import plain


async def test_a_hostile_name_stays_text(server):
    mallory = server.guild.add_member(server.env.create_user("mallory"), nick="@everyone`*_")
    await server.slash(mallory, "machikoro new")
    await server.tap(mallory, "Add computer")
    await server.tap(mallory, "Start")
    await server.tap(mallory, "Roll")
    await server.slash(mallory, "table end")
    for post in server.posts():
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
        ("W" * 32, "W" * 23 + "…"),
    ],
)
def test_markup_in_a_name_is_harmless(name, shown):
    assert escaped(plain(name, "username")) == shown
