"""The fault benchmark's reading of a channel, on stories that are told rightly and wrongly on purpose."""

import itertools
import time
from collections import Counter

import pytest

from bot.games import BOXES, GAMES
from cogs.kit import names
from cogs.kit.screens import CONTENT_LIMIT
from cogs.messages import story
from engines.tables.entries import MoveMade, Started, unseen
from engines.tables.stored import history
from engines.tables.stored.tables import Tables
from tests.bench import retelling
from tests.bench.scale import Seated, started_table

BOX = BOXES["machikoro"]


class Log:
    def __init__(self, table, entries):
        self.table, self.entries = table, [entry for entry in entries if isinstance(entry, Started | MoveMade)][:40]

    def told(self, start, end, table=None, then=()):
        return "\n".join(story.told(BOX, table or self.table, [*self.entries[start:end], *then], CONTENT_LIMIT))

    def in_parts(self, *cuts):
        return [self.told(start, end) for start, end in itertools.pairwise(cuts)]

    def faults(self, texts):
        return retelling.compare(retelling.moves_in(BOX, self.table, self.entries), texts)


@pytest.fixture
async def log(database):
    stored = Tables(database, GAMES, time.time)
    table = (await Seated(stored, await started_table(stored)).until_turn(20)).table
    return Log(table, await history.entries(stored, table, 0))


def test_a_story_counts_in_full_summed_up_or_without_names(log):
    summed_up = log.told(4, 30)
    assert len(summed_up.splitlines()) < 16
    nameless = log.told(30, 33, names.anonymous(log.table))
    assert "Player 1" in nameless
    assert log.faults([*log.in_parts(0, 2, 4), summed_up, nameless, log.told(33, 40, then=[unseen(0)])]) == Counter()
    assert log.faults([log.told(0, 40)]) == Counter()


def test_a_move_that_is_left_out_is_unshown_even_beside_a_summary(log):
    assert log.faults([*log.in_parts(0, 3), *log.in_parts(5, 8, 40)]) == Counter(unshown=2)
    assert log.faults([*log.in_parts(0, 3), *log.in_parts(5, 40)])["unshown"] > 0
    assert log.faults([*log.in_parts(0, 20), *log.in_parts(22, 25, 40)]) == Counter(unshown=2)
    assert log.faults(log.in_parts(0, 38)) == Counter(unshown=2)


def test_a_move_that_is_told_again_is_doubled_even_in_a_summary(log):
    assert log.faults([*log.in_parts(0, 3, 6), *log.in_parts(3, 6, 40)]) == Counter(doubled=3)
    assert log.faults([*log.in_parts(0, 3, 6), *log.in_parts(3, 40)])["doubled"] > 0


def test_a_summary_of_what_never_happened_is_lost_and_shows_nothing(log):
    assert log.faults([log.told(0, 40).replace("rolled", "rolled 9,", 1)]) == Counter(lost=1, unshown=40)


def test_the_ping_for_somebody_who_missed_the_end_is_no_part_of_the_story(log):
    *earlier, last = log.in_parts(*range(41))
    assert log.faults([*earlier, f"🏁 <@1>, your game is over.\n{last}"]) == Counter()
