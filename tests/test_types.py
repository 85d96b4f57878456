"""mypy catches the mistakes that the seams invite. Each is made in a copy of a real file."""

import subprocess
import sys

import pytest

from tests.harness.process import SOURCE

MISTAKES = {
    "cogs/machikoro/box.py": ("from render.machikoro import LOOK", "from render.arcade import LOOK"),
    "cogs/machikoro/under_board.py": ("SwapPanel()", "SwopPanel()"),
    "cogs/machikoro/swapping.py": ("SwapPanel(seat, Owned(*copy))", "SwapPanel(1, 2, 3)"),
    "cogs/arcade/under_board.py": ("BidPanel()", "BidPanel(1, 2, 3)"),
    "engines/machikoro/__init__.py": ("orders_type=orders.Orders", "orders_type=int"),
    "engines/tables/deadlines.py": ("is_covered=not abstains", 'is_coverd="yes"'),
    "cogs/table/commands.py": ("seats.offer_seat, newcomer, player)", "seats.offer_seat, newcomer)"),
    "cogs/router.py": ("votes.agree(context, vote)", "votes.agree(context)"),
    "engines/tables/play.py": ("apply(table.require_state(), seat, move,", "apply(move, seat, table.require_state(),"),
    "engines/tables/idling.py": ("was_warned=True", "was_warnd=True"),
    "engines/tables/votes.py": ('TableNote("vote_lapsed", now)', 'TableNote("vote_opposed", now)'),
    "cogs/messages/story.py": ("_OF_THE_TABLE[what]()", "_OF_THE_TABLE[what]"),
    "cogs/arcade/box.py": ("order_changes=[orders.maximum]", "order_changes=[orders.maximum_page]"),
    "cogs/arcade/commands.py": ("self.play(interaction, Roll())", "self.play(interaction, Roll)"),
}


@pytest.mark.thorough
def test_each_mistake_fails_mypy(tmp_path, cache):
    shadows = []
    for number, (name, (right, wrong)) in enumerate(MISTAKES.items()):
        source = (SOURCE / name).read_text(encoding="utf-8")
        assert right in source, f"{name} has changed: make the same kind of mistake in what it has now"
        (tmp_path / f"{number}.py").write_text(source.replace(right, wrong, 1), encoding="utf-8")
        shadows += ["--shadow-file", name, tmp_path / f"{number}.py"]
    command = [sys.executable, "-m", "mypy", "--cache-dir", cache.mkdir("mypy"), *shadows]
    report = subprocess.run(command, cwd=SOURCE, capture_output=True, encoding="utf-8", check=False).stdout
    assert {line.partition(":")[0] for line in report.splitlines() if ": error:" in line} == set(MISTAKES)
