async def test_my_games_lists_those_that_wait_for_me_first(server):
    other = server.guild.create_text_channel("other")
    await server.game(position={"players": [{}, {}], "turn": 1})
    await server.game("arcade", channel=other, position={"players": [{}, {}]})
    [page] = server.private_reply(await server.ada.user.slash("turntable games")).embeds
    first, second = page["description"].splitlines()
    assert (other.mention in first, "your move" in first, "waiting for others" in second) == (True, True, True)
