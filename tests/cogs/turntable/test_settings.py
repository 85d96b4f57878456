from engines.tables.settings import Settings


async def test_a_time_zone_is_offered_once_on_joining_and_settings_work_by_taps(server):
    new = server.guild.add_member(server.env.create_user("new"))
    await server.tables.people.change_settings(new.id, lambda _: Settings(games_met=("machikoro",)))
    await server.lobby()
    offer = await server.tap(new, "Join")
    assert len((await server.table()).seats) == 3
    await server.tap(new, "Leave")
    assert await server.tap(new, "Join") is None
    panel = await server.tap(new, "Tokyo", offer)
    panel = await server.fill(new, "Type quiet", panel, "11pm", "06:30")
    for label in ("Language and pings", "Boards as text", "Ping by DM", "Never remind me", "Other settings"):
        panel = await server.tap(new, label, panel)
    assert "ping me by DM\nHalf-way to a deadline: never remind me\nBoards as text: on" in panel.content
    assert "`Asia/Tokyo`, where it is 21:00 now\nQuiet hours: 23:00 to 06:30" in panel.content
    assert "12 hours at most" in (await server.slash(new, "turntable settings", zone="london", quiet="6pm-9am")).content
    assert (await server.slash(new, "turntable settings")).content == panel.content


async def test_boards_as_text_come_with_that_players_turns(server):
    await server.slash(server.bo, "turntable settings", text=True)
    await server.game(position={"players": [{}, {}], "turn": 1})
    assert "Market: Wheat Field" in server.newest().embeds[0]["description"]
    assert not (await server.slash(server.bo, "machikoro board")).attachments
