"""What every rule of the table gives."""

from collections.abc import Callable

from engines.tables.entries import Entry
from engines.tables.settings import Everyone
from engines.tables.table import Table


class Change:
    """A table after one or more entries, not yet stored. They are stored together or not at all."""

    def __init__(self, table: Table, *entries: Entry) -> None:
        self.table = table
        self.entries = entries

    def then(self, other: "Change | None") -> "Change":
        """`other` was made from this one's table."""
        return Change(other.table, *self.entries, *other.entries) if other else self


MakeChange = Callable[[Table, Everyone], Change | None]
"""Makes a change from a table and its people's settings, or raises `Refused`."""
