"""Matches each of a channel's messages with the stretch of the log that it tells, in full or summed up.

A summary counts for a stretch only if it is that stretch's summary, word for word.
"""

import logging
from collections import Counter
from dataclasses import dataclass
from itertools import chain, combinations

from cogs.kit import names
from cogs.messages import abridging
from engines.tables.entries import MoveMade, Started, events_in

log = logging.getLogger(__name__)

STORY_MARKS = tuple("🎲 🏠 ⭐ 🕹️ 🥤 💴 💸 💰 🔨 🃏 😱 🏷️ ▫️ 👣 🚑 🏥 🏗️ 🏚️ 💥 📦 ⚓ 🐟 🏁".split())  # noqa: SIM905
"""How the lines begin that tell of moves. So does the ping that a game is over, but that has a mention."""
_LONGEST_SUMMARY = 100
_NEAR = 8


def story_in(lines):
    return [line for line in lines if line.startswith(STORY_MARKS) and "<@" not in line]


@dataclass(frozen=True)
class Move:
    table_id: int
    look: object
    entry: Started | MoveMade
    namings: tuple
    """The players' names, and those that are used when AutoMod refuses them."""
    lines: tuple
    """With each of those."""


def moves_in(box, table, entries):
    namings = names.in_text(table), names.in_text(names.anonymous(table))
    return [
        Move(table.id, box.look, entry, namings, tuple(story_in(box.look.tell(entry.events, n)) for n in namings))
        for entry in entries
        if isinstance(entry, Started | MoveMade)
    ]


def compare(moves, texts):
    """Counts the moves that the texts tell twice or never, and the texts that tell what never happened."""
    found, readings = Counter(), {0: []}
    for story in filter(None, (story_in(text.splitlines()) for text in texts)):
        # Some moves leave no trace in a story, so there can be several ways to read the channel up to here.
        following = {
            end: [*told, range(start, end)]
            for start, told in readings.items()
            for end in _ends(moves, start, story, may_sum_up=True)
        }
        if not following:
            following = _out_of_turn(moves, readings, story)
        if not following:
            found["lost"] += 1
            near = [move.lines[0] for move in moves[max(readings) :][:_NEAR]]
            log.warning("A message tells %s, where the log has %s", story, near)
        readings = following or readings
    tallies = (_tally(moves, told) for told in readings.values())
    return found + min(tallies, key=Counter.total)


def _out_of_turn(moves, readings, story):
    """The nearest stretch that fits, for a story that does not start where the last one ended."""
    at = max(readings)
    for start in sorted(range(len(moves)), key=lambda start: abs(start - at)):
        if ends := _ends(moves, start, story, may_sum_up=abs(start - at) <= _NEAR):
            return {end: [*readings[at], range(start, end)] for end in ends}
    return {}


def _ends(moves, start, story, may_sum_up):
    stretch = [move for move in moves[start : start + _LONGEST_SUMMARY] if move.table_id == moves[start].table_id]
    lengths = {length for naming in (0, 1) for length in _in_full(stretch, naming, story)}
    if not lengths and may_sum_up:
        lengths = {length for naming in (0, 1) for length in _summed_up(stretch, naming, story)}
    return [start + length for length in lengths]


def _in_full(stretch, naming, story):
    told = []
    for length, move in enumerate(stretch, start=1):
        told += move.lines[naming]
        if told != story[: len(told)]:
            return
        if told == story:
            yield length


def _summed_up(stretch, naming, story):
    """The last move is told in full, unless something other than a move came after it."""
    for count, last in enumerate(stretch, start=1):
        opening = stretch[0].lines[naming] if isinstance(stretch[0].entry, Started) else []
        following = stretch[count].lines[naming] if count < len(stretch) else None
        may_end = following is not None and story[len(story) - len(following) :] == following
        entries = [move.entry for move in stretch[:count]]
        for summary in _summaries(last.look, entries, last.namings[naming]):
            told = opening + story_in(summary)
            if told == story:
                yield count
            if may_end and told + following == story:
                yield count + 1


def _summaries(look, entries, called):
    """Who read it is not known, so it may be anybody."""
    moves, seats = [entry for entry in entries if isinstance(entry, MoveMade)], range(len(called))
    yield look.sum_up(events_in(entries), called)
    yield abridging.in_runs(look, moves, called)
    by_hand = {move.seat for move in moves if move.cause == "player"}
    everybody = (combinations(seats, count) for count in range(len(called) + 1))
    for readers in {frozenset(by_hand.union(others)) for others in chain.from_iterable(everybody)}:
        for is_terse in (False, True):
            yield abridging.for_readers(look, moves, called, readers, is_terse)


def _tally(moves, told):
    times = Counter(chain.from_iterable(told))
    counts = [times[number] for number, move in enumerate(moves) if move.lines[0]]
    return Counter(unshown=counts.count(0), doubled=sum(count - 1 for count in counts if count))
