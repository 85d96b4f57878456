"""How a game among people ended for each who began it, stored once. Reliability and each month's leaders rest on it."""

from engines.store import endings
from engines.store.database import Connection
from engines.store.endings import EndingRow
from engines.tables import results
from engines.tables.change import Change
from engines.tables.entries import SeatNote
from engines.tables.table import Table


async def record(db: Connection, old: Table | None, change: Change, now: float) -> None:
    """For whoever gives their seat up, at once, and for the others when the table closes."""
    table = change.table
    if not (old and old.stage == "playing") or (
        table.is_open and table.people == old.people and table.former == old.former
    ):
        return
    holders = [results.first_holder(table, number) for number in range(len(table.seats))]
    if sum(holder.user_id is not None or holder.has_left for holder in holders) < 2:
        return
    conceded_by = next((e.seat for e in change.entries if isinstance(e, SeatNote) and e.what == "conceded"), None)
    for number, holder in enumerate(holders):
        has_gone = holder.has_left or results.is_substitute(table, number)
        if holder.user_id is None or (table.is_open and not has_gone):
            continue
        has_played = results.has_played_it(table, number)
        ending = EndingRow(
            table_id=table.id,
            user_id=holder.user_id,
            guild_id=table.guild_id,
            game=table.game,
            at=now,
            is_rated=results.is_rated(table) and (has_gone or bool(table.result) or conceded_by is not None),
            has_won=has_played and table.result is not None and number in table.result.winners,
            has_finished=(has_played if table.result else not has_gone) and not holder.is_away,
            met=holder.answers,
            missed=holder.misses_in_all,
        )
        await endings.add(db, ending)
