import pytest

from engines.times import DAY
from tests.cogs.turntable.results import win
from tests.harness.controls import find_tap, words


@pytest.mark.both_stores
async def test_a_month_counts_only_its_own_rated_games(server):
    await win(server)
    await win(server, people=1, computers=1)
    await server.skip(30 * DAY)
    for _ in range(2):
        await win(
            server,
        )
    page = await server.slash(server.bo, "turntable leaderboard", game="Machi", period="this month")
    assert "February 2026" in words(page)
    assert "`1` **ada**: 2 wins in 2 games\n`2` **bo**: 0 wins in 2 games 👈" in words(page)
    page = await server.tap(server.bo, "Last month", page)
    assert "**ada**: 1 win in 1 game\n" in words(page)
    assert "No rated game" in words(await server.tap(server.bo, "Chocolate", page))


async def test_it_can_be_posted_without_its_controls_or_my_mark(server):
    await win(server)
    page = await server.slash(server.bo, "turntable leaderboard")
    server.user(server.bo).tap(page, *find_tap(page, "Post"))
    await server.replies()
    post = server.posts()[-1]
    assert ("**ada**" in words(post), "👈" in words(post), post.components) == (True, False, [])
