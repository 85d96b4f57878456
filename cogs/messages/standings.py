"""A tournament's standings, as a picture with its words."""

from collections.abc import Callable

from cogs.kit import club_controls as club
from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.drawing_thread import drawn
from cogs.kit.links import message_link
from cogs.kit.markup import escaped
from cogs.kit.screens import Attachment, Button, Link, Page, Screen
from cogs.kit.shared_controls import Close
from engines.club.standings import Standing, standings
from engines.club.tournament import Exit, Tournament
from engines.structs import replace
from engines.tables.table import Table
from engines.text import Phrase, _, decimal, percent, sentences
from render import standings as drawing
from render.players import drawable, told_apart

LONGEST_NAME = 50
_EXITS: dict[Exit, Phrase] = {
    "withdrew": Phrase("withdrew"),
    "removed": Phrase("removed"),
    "away": Phrase("away"),
    "left": Phrase("left a game"),
}


def labels(tournament: Tournament, tidy: Callable[[str, str], str] = names.plain) -> list[str]:
    people = [
        (one.name, one.username) if one.user_id else (_("Former player"), _("Former player {number}", number=number))
        for number, one in enumerate(tournament.entrants, start=1)
    ]
    return told_apart([tidy(*person) for person in people], [username for _name, username in people])


def anonymous(tournament: Tournament) -> Tournament:
    """For a message that must do without what people have typed."""
    entrants = (replace(one, name=_("Player {number}", number=n)) for n, one in enumerate(tournament.entrants, start=1))
    return replace(tournament, entrants=tuple(entrants), format=replace(tournament.format, name=_("Tournament")))


async def private_page(
    box: AnyBox, tournament: Tournament, progress: str, user_id: int, page: int | None, own_table: Table | None
) -> Screen:
    """With no page, the one that has the user on it."""
    everybody, own = standings(tournament), tournament.number_of(user_id)
    row = next((row for row, one in enumerate(everybody) if one.entrant == own), None)
    last = (len(everybody) - 1) // drawing.ROWS
    page = min(last, (row or 0) // drawing.ROWS if page is None else page)
    place = (
        None
        if row is None
        else _("You are in place {place} of {count}.", place=everybody[row].rank, count=len(everybody))
    )
    has_scores = any(match.scores for played in tournament.rounds for match in played.matches)
    has_bye = own is not None and tournament.stage == "running" and tournament.rounds[-1].bye == own
    text = sentences(progress, place if has_scores else None, _("You have a bye this round.") if has_bye else None)
    steps = ((_("Top"), 0), (_("Higher"), page - 1), (_("Lower"), page + 1))
    buttons: list[Button | Link] = [
        *([Link(_("My table"), message_link(own_table.guild_id, own_table.channel_id))] if own_table else []),
        *(Button(label, club.ShowStandings(tournament.id, to)) for label, to in steps[page < 2 :] if 0 <= to <= last),
        Button(_("Close"), Close()),
    ]
    if not has_scores:
        return Screen(
            sentences(text, _("There are standings once a game has ended.")),
            [[*buttons[: bool(own_table)], buttons[-1]]],
        )
    attachment, in_words = await picture(box, tournament, None, page, own)
    ties = _("Ties go to the higher mean of opponents' points, and then to the summed share of each table's score.")
    return Screen(f"{text}\n-# {ties}", [buttons], [attachment], in_words=in_words)


async def picture(
    box: AnyBox, tournament: Tournament, rounds: int | None, page: int = 0, own: int | None = None
) -> tuple[Attachment, Page]:
    """After so many rounds, or as it stands. With it comes the same in words, for where pictures are refused."""
    shown = standings(tournament, rounds)[page * drawing.ROWS : (page + 1) * drawing.ROWS]
    called, drawn_names = labels(tournament), labels(tournament, drawable)
    lines = [_line(tournament, one, drawn_names[one.entrant], one.entrant == own) for one in shown]
    subtitle = _("{game} · {stage}", game=box.title, stage=_stage(tournament, rounds))
    title = drawable(tournament.format.name, _("Tournament"), LONGEST_NAME)

    def in_words(tidy: Callable[[str], str]) -> list[str]:
        return [_told(line._replace(name=tidy(called[one.entrant]))) for one, line in zip(shown, lines, strict=True)]

    alt = sentences(_("Standings: {stage}.", stage=_stage(tournament, rounds)), *in_words(str))
    png = await drawn(lambda: drawing.standings(title, subtitle, lines))
    return Attachment("standings.png", png, alt), Page(subtitle, "\n".join(in_words(escaped)))


def _stage(tournament: Tournament, rounds: int | None) -> str:
    if tournament.stage == "finished" and rounds in (None, len(tournament.rounds)):
        return _("final standings")
    if rounds is None:
        return _("so far")
    return _("after round {round} of {rounds}", round=rounds, rounds=tournament.format.rounds)


def _line(tournament: Tournament, one: Standing, name: str, is_own: bool) -> drawing.Line:
    gone = tournament.entrants[one.entrant].exit
    note = _EXITS[gone]() if gone else _("finalist") if one.final_place else ""
    figures = decimal(one.points, 1), decimal(one.opponents, 2), percent(one.share)
    return drawing.Line(one.rank, name, *figures, note, is_out=bool(gone), is_own=is_own)


def _told(line: drawing.Line) -> str:
    name = _("{name} ({note})", name=line.name, note=line.note) if line.note else line.name
    return _(
        "Place {rank}: {name}, points {points}, opponents {opponents}, share {share}.",
        rank=line.rank,
        name=name,
        points=line.points,
        opponents=line.opponents,
        share=line.share,
    )
