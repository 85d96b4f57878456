"""A short run of the random walk. `python -m tests.bench walk` is the long one."""

import pytest

from tests.harness.walk.broken import BREAKS
from tests.harness.walk.walk import walk


async def test_once_discord_has_been_well_for_a_day_every_table_is_shown_once_and_nothing_is_due():
    faults, counts = await walk(seed=0, steps=600)
    assert faults == []
    assert all(counts[name] for name in ("pings", "dms", "misses", "crashes", "checks"))


async def test_the_same_holds_on_postgresql(cluster):
    faults, counts = await walk(seed=1, steps=200, cluster=cluster)
    assert (faults, bool(counts["moves"])) == ([], True)


@pytest.mark.thorough
@pytest.mark.parametrize("name", [name for name, how in BREAKS.items() if how.is_quick])
async def test_the_walk_notices_a_bot_that_is_broken_on_purpose(name):
    with BREAKS[name].patch():
        for seed in range(20):
            if faults := (await walk(seed, steps=250, stop_at_a_fault=True))[0]:
                break
    assert {kind for kind, _detail in faults} & BREAKS[name].noticed_as
