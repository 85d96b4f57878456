import discord


async def test_new_names_the_permissions_that_are_missing(server):
    denied = discord.PermissionOverwrite(attach_files=False, send_messages=False)
    channel = server.guild.create_text_channel("locked", overwrites={server.guild.default_role: denied})
    reply = await server.slash(server.ada, "machikoro new", channel)
    assert "**Send Messages** and **Attach Files**" in reply.content
    assert await server.table(channel) is None


async def test_two_news_at_once_open_one_table(server):
    sent = [server.user(member).command("machikoro new", {}) for member in (server.ada, server.bo)]
    first, second = await server.replies(*sent)
    assert first is None
    assert "already has a table" in second.content
    assert len(server.posts()) == 1


async def test_a_busy_channel_offers_one_thread(server):
    await server.game()
    running = await server.table()
    offer = await server.slash(server.cy, "machikoro new")
    replies = await server.at_once((server.cy, "Open a thread", offer), (server.cy, "Open a thread", offer))
    [thread] = server.channel.threads
    assert all(thread.mention in reply.content for reply in replies)
    assert thread.name == "Machi Koro with cy"
    await server.tap(server.ada, "Join", server.newest(thread))
    await server.slash(server.cy, "machikoro start", thread)
    assert (await server.table(thread)).stage == "playing"
    assert await server.table() == running


async def test_a_rematch_keeps_the_terms_and_invites_the_same_people(server):
    await server.game(people=2, computers=1, harbor=True, deadline="2h")
    assert "when this table's game is over" in (await server.slash(server.ada, "table rematch")).content
    for member in (server.ada, server.bo):
        await server.slash(member, "table end")
    await server.slash(server.bo, "table rematch")
    assert server.notified() == [server.ada.id]
    assert all(text in server.newest().content for text in ("Harbor with ten", "2 hours for a turn", "2. **Bolt"))


async def test_a_server_has_a_limit_of_open_tables(server, monkeypatch):
    monkeypatch.setattr("engines.tables.stored.tables.TABLES_A_SERVER", 1)
    await server.lobby()
    assert "the limit" in (await server.slash(server.bo, "arcade new", server.guild.create_text_channel("b"))).content
