"""Reading a table's log to a reviewer. A worker runs this, and so it imports nothing of Discord's."""

from collections.abc import Sequence

from engines.game import AnyState
from engines.review import Reviewer
from engines.tables.entries import MoveMade

Step = tuple[int, AnyState, MoveMade]
"""A move, with its version and the state before it."""


def read(reviewer: Reviewer, steps: Sequence[Step]) -> Reviewer:
    for version, before, entry in steps:
        if entry.cause != "routine":
            reviewer.read(version, before, entry.seat, entry.move)
        reviewer.follow(entry.state, entry.events)
    return reviewer
