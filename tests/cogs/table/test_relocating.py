import discord

from tests.harness.controls import labels


async def test_a_table_moves_by_vote_and_its_old_controls_stop(server):
    await server.game(position={"players": [{}, {}]})
    table, other = await server.table(), server.guild.create_text_channel("other")
    assert await server.watcher.autocomplete(other, "table move", "table", "") == []
    assert "no table" in (await server.slash(server.watcher, "table move", other, table=str(table.id))).content
    [choice] = await server.ada.autocomplete(other, "table move", "table", "")
    assert choice["name"] == "Machi Koro in #table"
    assert "are asked" in (await server.slash(server.ada, "table move", other, table=choice["value"])).content
    old = server.newest()
    await server.tap(server.bo, "Agree")
    assert (server.newest().content, server.newest().components) == (f"📦 This table moved to {other.mention}.", [])
    assert other.mention in (await server.at_once((server.ada, "Roll", old)))[0].content
    assert await server.tap(server.ada, "Roll", server.newest(other)) is None


async def test_moving_takes_a_moderator_of_the_old_channel_or_a_channel_that_is_gone(server):
    await server.game()
    table = str((await server.table()).id)
    local = discord.PermissionOverwrite(manage_messages=True)
    theirs = server.guild.create_text_channel("theirs", overwrites={server.watcher: local})
    assert "no table" in (await server.slash(server.watcher, "table move", theirs, table=table)).content
    assert await server.slash(await server.moderator(), "table move", theirs, table=table) is None
    server.backend.delete_channel(theirs.id)
    assert await server.slash(server.bo, "table move", table=table) is None
    assert "Roll" in labels(server.newest())


async def test_a_vote_to_move_to_a_channel_that_was_taken_keeps_nobody_from_leaving(server):
    await server.game()
    other = server.guild.create_text_channel("other")
    await server.slash(server.ada, "table move", other, table="machi")
    await server.slash(server.cy, "arcade new", other)
    assert await server.tap(server.bo, "Leave the game", await server.slash(server.bo, "table leave")) is None
    assert "already has a table" in (await server.tap(server.ada, "Agree")).content
