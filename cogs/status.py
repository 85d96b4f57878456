"""The last lines of a table's message: what it waits for, or how it ended."""

from collections.abc import Collection, Iterable

from cogs import names
from cogs.box import Box
from engines.names import listed
from engines.tables import idling, votes
from engines.tables.table import Table, Vote
from engines.times import duration


def moment(at: float, style: str = "f") -> str:
    """Discord shows it in each reader's own time zone."""
    return f"<t:{int(at)}:{style}>"


def mentions(table: Table, seats: Iterable[int]) -> str:
    return listed(f"<@{table.seats[seat].user_id}>" for seat in seats)


def waited_people(table: Table) -> list[int]:
    return [seat for seat in table.waiting if table.seats[seat].is_person]


def running(box: Box, table: Table, called: Collection[int]) -> list[str]:
    in_text, lines = names.in_text(table), []
    if table.was_warned:
        closes = moment(idling.due_at(table), "R")
        lines.append(f"💤 {mentions(table, table.people)}, this table closes {closes} unless somebody plays.")
    if offered := [seat for seat in table.people if seat in called]:
        lines.append(f"📨 {mentions(table, offered)}, there is an offer for you.")
    if table.invitation:
        lines.append(f"🪑 <@{table.invitation.user_id}>, will you take over from {in_text[table.invitation.seat]}?")
    if table.vote and (others := votes.yet_to_vote(table)):
        voters = listed(in_text[seat] for seat in others)
        lines.append(f"🗳️ {_question(table.vote)} It is up to {voters}, by {moment(table.vote.lapses_at)}.")
    if away := [in_text[number] for number, seat in enumerate(table.seats) if seat.is_away and number not in table.out]:
        lines.append(f"🌙 Away: {listed(away)}.")
    if pause := table.pause:
        lines.append(f"⏸️ Paused until {moment(pause.until) if pause.until else 'somebody is back'}.")
    if not (people := waited_people(table)):
        return [*lines, f"Waiting for {listed(in_text[seat] for seat in table.waiting)}."]
    lines.append(f"👉 {mentions(table, people)}, {box.look.prompt(box.game.view(table.state, None), in_text)}")
    return lines + _deadlines(table, in_text)


def _deadlines(table: Table, in_text: list[str]) -> list[str]:
    due: dict[int, list[str]] = {}
    for number in table.present:
        if (wait := table.seats[number].wait) and wait.deadline and not table.pause:
            due.setdefault(int(wait.deadline), []).append(in_text[number])
    if len(due) > 1:
        return [f"-# ⏰ {'; '.join(f'{listed(who)} by {moment(at)}' for at, who in sorted(due.items()))}"]
    return [f"-# ⏰ By {moment(at)}" for at in due]


def _question(vote: Vote) -> str:
    return {
        "end": "End the game with no winner?",
        "pause": f"Pause for {duration(vote.motion.seconds)}?",
        "move": f"Move the table to <#{vote.motion.channel_id}>?",
    }[vote.motion.kind]


def outcome(box: Box, table: Table) -> list[str]:
    lines = []
    if result := table.result:
        in_text, view = names.in_text(table), box.game.view(table.state, None)
        winners = listed(in_text[seat] for seat in result.winners)
        lines.append(f"## 🏆 {winners} {'wins' if len(result.winners) == 1 else 'share the win'}!")
        for seat, score in sorted(enumerate(result.scores), key=lambda standing: -standing[1]):
            rank = 1 + sum(other > score for other in result.scores)
            lines.append(f"`{rank}` {in_text[seat]}: {box.look.score(view, seat)}")
    if table.state is not None:
        lines.append(f"-# The dice secret was `{table.dice.secret.hex()}`. `/table export` gives the proof.")
    return [*lines, f"This channel is free for a new game: `/{table.game} new`."]
