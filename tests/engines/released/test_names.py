"""What was written against the first release still runs. Never change the files in `tests/data/release1`."""

import asyncio
import json
import shutil
import subprocess
import sys
import zipfile
from importlib import import_module

import pytest

from bot.assets.messages import PACKAGES
from bot.games import GAMES
from engines.records import read_records
from engines.refusals import Refused
from engines.replay import replay
from engines.text import lazy
from tests.harness.crowd import Crowd
from tests.harness.process import SOURCE, bot_process
from tests.harness.weather import Weather

RELEASE = SOURCE / "tests" / "data" / "release1"
GONE = {
    "cogs.arcade.managing": "build_up wait_panel",
    "cogs.arcade.trading": "draft_screen review",
    "cogs.replies": "underway",
    "cogs.settings": "with_reminders with_text_boards tapped typed_in panel",
    "engines.machikoro.features": "BASE_CARDS BASE_LANDMARKS PURSE_STEPS SHORTFALL_STEPS TOTALS to_pay town_features "
    "table_features",
    "engines.machikoro.learned": "CROWD_WEIGHTS_FILE",
    "engines.store.people": "leaders",
    "render.arcade.wording": "CLUBS",
    **dict.fromkeys(("cogs.looking", "cogs.orders", "cogs.playing", "cogs.seating", "cogs.upkeep"), "VERBS"),
}
"""Inner workings that were no part of the interface, and have no successor."""


def test_every_name_can_still_be_imported():
    lines = map(str.split, (RELEASE / "names.txt").read_text(encoding="utf-8").splitlines())
    missing = {module: [name for name in names if not hasattr(import_module(module), name)] for module, *names in lines}
    assert {module: " ".join(names) for module, names in missing.items() if names} == GONE


def test_a_name_that_never_was_is_still_an_error():
    assert not any(hasattr(import_module(module), "Slider") for module in ("cogs.screens", "engines.game"))


async def test_a_script_that_uses_the_host_runs_as_it_was_written(database):
    from engines.tables.host import Host  # noqa: PLC0415
    from engines.tables.log import Change, Entry  # noqa: PLC0415

    from engines.machikoro import GAME  # noqa: PLC0415
    from engines.tables import history, lobby, play  # noqa: PLC0415
    from engines.tables.table import Person, Request  # noqa: PLC0415

    host = Host(database, {GAME.id: GAME}, clock=lambda: 1000.0)
    opening, joining, starting = (Request(n, Person(n % 2 + 1, "Ada", "ada"), 0) for n in (1, 2, 3))
    await host.create(lobby.open_table(GAME, lobby.Terms(GAME.variants[0]), 1, (5, 6), opening), opening)
    await host.change(1, joining, lambda table, _: lobby.join(GAME, table, joining))
    await host.change(1, None, lambda table, _: lobby.choose(table, joining, level="hard"))
    await host.change(1, starting, lambda table, _: play.start(GAME, table, starting))
    table = await host.change(1, None, lambda table, _: Change(table, Entry("nudged", 0, 1)))
    assert (table.level, table.wait) == ("hard", 1)
    assert [(e.what, e.seat, e.move, e.cause, bool(e.state)) for e in await history.entries(host, table, 2)] == [
        ("options_chosen", None, None, "player", False),
        ("started", 0, None, "player", True),
        ("nudged", 1, None, "player", False),
    ]


def test_a_script_that_uses_records_is_still_given_strings():
    from engines.proof import flaw  # noqa: PLC0415

    written = {
        "format": 1,
        "game": "machikoro",
        "position": {"players": [{}, {}]},
        "moves": [{"seat": 1, "do": "pass"}],
    }
    [record] = read_records(json.dumps(written).encode(), GAMES)
    assert replay(record).outcomes == ("It is not your turn.",)
    assert flaw(record).startswith("it has no `proof`")


def test_released_classes_are_still_classes():
    released = {}
    exec("from cogs.screens import *; from cogs.custom_ids import *; from engines.game import *", released)
    button = released["Button"]("Go", action=released["action"]("go", 1))
    assert isinstance(button, released["Button"])
    assert not isinstance(button, released["Menu"] | None)
    assert (button.action.verb, button.action.arguments) == ("go", ("1",))
    assert released["Step"](None, None, reason=lazy("The {drink} has gone.", drink="tea")).reason == "The tea has gone."
    assert released["Refused"] is Refused


def test_training_answers_to_its_first_name(tmp_path):
    command = [sys.executable, "-m", "tests.training", "chocolatemilk", "--steps", "1", "--out", tmp_path / "w.json"]
    subprocess.run(command, cwd=SOURCE, check=True)
    assert json.loads((tmp_path / "w.json").read_text())["layers"]


def source_with_released(games, instead, folder):
    """Today's source with these games' three folders as they were released, over or `instead` of today's."""
    for package in PACKAGES:
        left_out = shutil.ignore_patterns("__pycache__", *(games if instead else ()))
        shutil.copytree(SOURCE / package, folder / package, ignore=left_out)
    with zipfile.ZipFile(RELEASE / "games.zip") as released:
        released.extractall(folder, [name for name in released.namelist() if name.split("/")[1] in games])
    return folder


@pytest.mark.parametrize(
    ("games", "instead"),
    [(["chocolatemilk"], False), (["machikoro", "arcade", "chocolatemilk"], True)],
    ids=["over", "instead"],
)
@pytest.mark.thorough
async def test_the_released_games_play_through_the_real_process(tmp_path, games, instead):
    source = source_with_released(games, instead, tmp_path / "source")
    run = "import sys; from bot.cli import app; print(sys.modules['cogs.chocolatemilk.plan'], flush=True); app()"
    standin = Weather()
    crowd = Crowd(standin, len(games), games=games, people=2)
    async with standin.listening(), bot_process(standin, tmp_path, (sys.executable, "-c", run), source=source):
        await asyncio.wait_for(crowd.finish_games(), 240)
    log = (tmp_path / "bot.log").read_text()
    assert str(source / "cogs" / "chocolatemilk" / "plan.py") in log
    assert "ERROR" not in log
