"""What a table's message says besides its story: whom it asks for what, or how it ended."""

from collections.abc import Iterable, Iterator, Sequence

from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.markup import channel_link, mention, moment
from cogs.messages.lobby import fixture_in_words
from engines.game import Result
from engines.tables import deadlines, fixtures, idling, results, seats, votes
from engines.tables.entries import Notice
from engines.tables.table import Motion, Table
from engines.text import Phrase, _, duration, labelled, listed, ngettext, semicolons, sentences

_NOTICES: dict[Notice, Phrase] = {
    "offer": Phrase("📨 {players}, there is an offer for you."),
    "vote": Phrase("🗳️ {players}, your vote is needed."),
    "missed": Phrase("⏰ {players}, you missed your deadline."),
    "went_away": Phrase("🌙 {players}, you are marked as away. Tap I'm back to play on."),
    "full": Phrase("✅ {players}, everybody is here. Tap Start."),
    "started": Phrase("🪑 {players}, this is your table."),
    "ended": Phrase("🏁 {players}, your game is over."),
}
"""The others need no line: their people are mentioned in what the table waits for."""


def mentions(table: Table, numbers: Iterable[int]) -> str:
    return listed(mention(table.seats[number].user_id) for number in numbers)


def pinged_first(lines: Iterable[str], pinged: Sequence[int]) -> list[str]:
    """A lock screen shows only the beginning of a message."""
    return sorted(lines, key=lambda line: not mentions_any(line, pinged))


def mentions_any(line: str, users: Sequence[int]) -> bool:
    return any(mention(user) in line for user in users)


def opening(box: AnyBox, table: Table, notices: Sequence[tuple[int, Notice]]) -> list[str]:
    """All that the table asks of anybody."""
    lines = _asking(box, table) if table.stage == "playing" else []
    for notice, line in _NOTICES.items():
        if concerned := [number for number, what in notices if what == notice]:
            won = _headline(table, table.result) if notice == "ended" and table.result else None
            lines.append(sentences(line(players=mentions(table, concerned)), won))
    if table.is_open and table.was_warned:
        players, when = mentions(table, table.people), moment(idling.closes_at(table), "R")
        lines.append(_("💤 {players}, this table closes {when} unless somebody plays.", players=players, when=when))
    return lines + list(_questions(table))


def _asking(box: AnyBox, table: Table) -> list[str]:
    in_text = names.in_text(table)
    if not (people := table.waited_people):
        return [_("Waiting for {players}.", players=listed(in_text[seat] for seat in table.waiting))]
    lines = [f"👉 {box.look.asking(box.game.view(table.require_state(), None), in_text, mentions(table, people))}"]
    return lines + [
        ngettext(
            "✋ I have played {n} turn for {name}. Move, or tap Carry on.",
            "✋ I have played {n} turns for {name}. Move, or tap Carry on.",
            table.seats[number].turns_ahead,
            name=in_text[number],
        )
        for number in people
        if table.seats[number].is_halted
    ]


def _questions(table: Table) -> Iterator[str]:
    in_text = names.in_text(table)
    if invitation := table.invitation:
        newcomer = mention(invitation.user_id)
        yield _("🪑 {newcomer}, will you take over from {name}?", newcomer=newcomer, name=in_text[invitation.seat])
    if table.vote and (others := votes.yet_to_vote(table)):
        voters, time = listed(in_text[seat] for seat in others), moment(table.vote.lapses_at)
        up_to = _("It is up to {voters}, by {time}.", voters=voters, time=time)
        yield sentences(_question(table.vote.motion, in_text), up_to)


def _question(motion: Motion, in_text: list[str]) -> str:
    match motion.kind:
        case "end":
            return _("🗳️ End the game with no winner?")
        case "pause":
            return _("🗳️ Pause for {time}?", time=duration(motion.seconds))
        case "move":
            return _("🗳️ Move the table to {channel}?", channel=channel_link(motion.channel_id))
        case "replace" if motion.user_id:
            name, newcomer = in_text[motion.seat or 0], mention(motion.user_id)
            return _("🗳️ Offer the seat of {name} to {newcomer}?", name=name, newcomer=newcomer)
    return _("🗳️ Give the seat of {name} to the computer?", name=in_text[motion.seat or 0])


def closing(box: AnyBox, table: Table) -> list[str]:
    return [*_absences(table), *_deadlines(table), *_round_limit(table)] if table.is_open else outcome(box, table)


def _round_limit(table: Table) -> list[str]:
    """In everybody's first turn, and again when it draws near."""
    if not (table.fixture and (ends_at := fixtures.due_at(table))):
        return []
    if table.turns >= len(table.seats) and table.active_at < ends_at - table.fixture.lasts / 2:
        return []
    return ["-# 🏆 " + _("The computer finishes this tournament game if it runs past {time}.", time=moment(ends_at))]


def _absences(table: Table) -> Iterator[str]:
    in_text, playing = names.in_text(table), [number for number in table.people if number not in table.out]
    if away := [in_text[number] for number in playing if table.seats[number].is_away]:
        yield _("🌙 Away: {players}.", players=listed(away))
    for number in playing:
        seat = table.seats[number]
        if seat.holiday_until:
            yield _("🏖️ {name} is on holiday until {time}.", name=in_text[number], time=moment(seat.holiday_until))
        elif seat.misses and seat.misses_in_all >= seats.MISSES_FOR_A_VOTE and not table.fixture:
            yield "-# " + _("{name} keeps missing deadlines. `/table replace` can free the seat.", name=in_text[number])
    if pause := table.pause:
        yield (
            _("⏸️ Paused until {time}.", time=moment(pause.until))
            if pause.until
            else _("⏸️ Paused until somebody is back.")
        )


def _deadlines(table: Table) -> list[str]:
    in_text, due = names.in_text(table), dict[str, list[str]]()
    waits = [(wait.deadline, n) for n in table.present if (wait := table.seats[n].wait) and wait.deadline]
    if not waits or table.pause:
        return []
    if deadlines.is_live(table):
        return ["-# ⏰ " + _("Time is up {when}.", when=moment(min(waits)[0], "R"))]
    for deadline, number in sorted(waits):
        due.setdefault(moment(deadline), []).append(in_text[number])
    if len(due) > 1:
        each = (_("{players} by {time}", players=listed(who), time=time) for time, who in due.items())
        return [f"-# ⏰ {semicolons(each)}"]
    return ["-# ⏰ " + _("By {time}", time=time) for time in due]


def new_dice(table: Table) -> list[str]:
    return ["-# " + _("The dice have a new secret, whose SHA-256 is `{hash}`.", hash=table.dice.commitments[-1])]


def outcome(box: AnyBox, table: Table) -> list[str]:
    lines = _standings(box, table, table.result) if table.result else []
    if table.state is not None:
        number = _("This was game {number} in this server.", number=str(table.number)) if table.number else None
        lines.append("-# " + sentences(number, _secrets(table)))
    if table.fixture:
        return [*lines, sentences(fixture_in_words(table.fixture), _("`/tournament standings` shows how it stands."))]
    if table.is_practice or table.home:
        return [*lines, _("For a new game: `/{game} new`.", game=table.game)]
    return [*lines, _("This channel is free for a new game: `/{game} new`.", game=table.game)]


def _secrets(table: Table) -> str:
    if len(table.dice.secrets) > 1:
        return _("Its record has the dice's secrets, and their proof.")
    return _("The dice secret was `{secret}`; its record has the proof.", secret=table.dice.secret.hex())


def _headline(table: Table, result: Result) -> str:
    winners = listed(names.in_text(table)[seat] for seat in result.winners)
    return (
        _("{name} wins!", name=winners) if len(result.winners) == 1 else _("{players} share the win!", players=winners)
    )


def _standings(box: AnyBox, table: Table, result: Result) -> list[str]:
    in_text, view = names.in_text(table), box.game.view(table.require_state(), None)
    ranked = sorted(enumerate(results.places(table, result)), key=lambda standing: standing[1])
    lines = [labelled(f"`{place}` {in_text[seat]}", box.look.score(view, seat)) for seat, place in ranked]
    return [f"## 🏆 {_headline(table, result)}", *lines]
