import re

from tests.cogs.turntable.results import win


async def test_figures_count_every_game_and_rate_only_those_between_people(server):
    await win(server, people=1, computers=1)
    assert "unrated, 1 win in 1 game, 10 minutes to move" in (await server.slash(server.ada, "turntable stats")).content
    await win(server)
    [board] = (await server.slash(server.watcher, "turntable leaderboard")).embeds
    first, second = re.findall(r"\*\*(\w+)\*\*: rated ([\d,]+), (\d) wins? in (\d)", board["description"])
    assert [(name, wins, games) for name, _, wins, games in (first, second)] == [("ada", "2", "2"), ("bo", "0", "1")]
    assert int(first[1].replace(",", "")) > 1000 > int(second[1].replace(",", ""))
