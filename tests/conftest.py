import gc
import os
import random

import pytest
import simcord

pytest.register_assert_rewrite("tests.harness")

from cogs.kit import command_mentions  # noqa: E402
from engines.store.address import Address  # noqa: E402
from engines.store.database import open_database  # noqa: E402
from render import icons  # noqa: E402
from tests.harness.club import Club  # noqa: E402
from tests.harness.postgres import PROGRAMS, running_cluster  # noqa: E402
from tests.harness.server import running_server  # noqa: E402


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "cluster" in item.fixturenames:
            item.add_marker("thorough")


def pytest_collection_finish():
    """Spares the garbage collector from walking every imported module and collected test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Makes dice secrets and autopilot's choices the same in every run."""
    seeds = random.Random(1)
    monkeypatch.setattr("engines.tables.lobby.token_bytes", seeds.randbytes)
    monkeypatch.setattr("engines.tables.starting.token_bytes", seeds.randbytes)
    monkeypatch.setattr("engines.tables.restoring.token_bytes", seeds.randbytes)
    monkeypatch.setattr("engines.tables.stored.tables.Random", lambda: random.Random(seeds.random()))


@pytest.fixture(autouse=True)
def plain_text():
    """What one bot learns from Discord is kept for its whole process."""
    yield
    icons.withdraw()
    command_mentions.register({})


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_stores"):
        metafunc.parametrize(
            "location", ["sqlite", pytest.param("postgres", marks=pytest.mark.thorough)], indirect=True
        )


@pytest.fixture(scope="session")
def cluster():
    if not PROGRAMS and not os.environ.get("CI"):
        pytest.skip("needs PostgreSQL's initdb, as from Debian's package postgresql")
    with running_cluster() as running:
        yield running


@pytest.fixture
def location(request, tmp_path):
    """Of a new database."""
    if getattr(request, "param", os.environ.get("TEST_STORE")) == "postgres":
        return Address(request.getfixturevalue("cluster").new_database())
    return tmp_path / "turntable.db"


@pytest.fixture
async def database(location):
    async with open_database(location) as opened:
        yield opened


@pytest.fixture
def unhurried(monkeypatch):
    # simcord looks every 50 ms whether the bot has settled; that is most of a test's time.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.001)
    # The test's clock stands still or leaps, which is neither a flood of commands nor an outage.
    monkeypatch.setattr("cogs.interactions.flooding.A_MINUTE", 100_000)
    monkeypatch.setattr("cogs.interactions.flooding.WHOLE_GAMES_A_MINUTE", 100_000)
    monkeypatch.setattr("cogs.interactions.flooding.HINTS_A_MINUTE", 100_000)
    monkeypatch.setattr("engines.tables.stored.uptime.Uptime.longest_gap", float("inf"))


@pytest.fixture
async def server(location, unhurried, request, monkeypatch):  # noqa: ARG001
    if not request.node.get_closest_marker("pictures"):
        # Boards are still laid out, but making their pixels would be a third of the tests' time.
        monkeypatch.setattr("render.drawing.canvas.Canvas.png", lambda _canvas: b"A picture")
    async with running_server(location) as running:
        yield running


@pytest.fixture
async def club(server):
    return await Club.set_up(server)
