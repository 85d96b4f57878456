"""A review's pages: luck and choices for everybody, and then the reader's own costliest decisions."""

from collections import Counter
from collections.abc import Sequence

from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.drawing_thread import drawn
from cogs.kit.screens import Attachment, Button, ButtonStyle, Page, Screen
from cogs.kit.shared_controls import Close, ShowReview
from cogs.messages import pictures
from engines.refusals import Unavailable
from engines.review import Decision, Grade, Review
from engines.structs import replace
from engines.tables.entries import Cause, MoveMade
from engines.tables.stored import history
from engines.tables.stored.tables import Tables
from engines.tables.table import Table
from engines.text import Phrase, _, commas, ngettext, percent, sentences, signed
from render.chart import chart

COSTLIEST = 3
_CHART_POINTS = 100
_HEADINGS: dict[Grade | None, Phrase] = {
    "blunder": Phrase("🔴 A blunder, at your turn {turn}"),
    "mistake": Phrase("🟠 A mistake, at your turn {turn}"),
    "inaccuracy": Phrase("🟡 An inaccuracy, at your turn {turn}"),
    None: Phrase("⚪ A slip, at your turn {turn}"),
}
_MADE: dict[Cause, Phrase] = {
    "order": Phrase("Your plan chose: {move} · **{chance}** to win"),
    "deadline": Phrase("The computer chose for you: {move} · **{chance}** to win"),
}
_CHOSEN = Phrase("You chose: {move} · **{chance}** to win")
_ESTIMATES = Phrase("These are the computer's estimates, from what each player could see at the time.")


async def page(tables: Tables, box: AnyBox, table: Table, review: Review, user_id: int, number: int) -> Screen:
    own = [one for one in review.decisions if _was_theirs(table, one, user_id)][:COSTLIEST]
    if not 1 <= number <= len(own):
        has_played = user_id in (*table.replaced, *(seat.user_id for seat in table.seats))
        return await _summary(box, table, review, own, has_played)
    later = [Button(_("Next"), ShowReview(number + 1), ButtonStyle.PRIMARY)] * (number < len(own))
    buttons = [*later, Button(_("Back"), ShowReview(number - 1)), Button(_("Close"), Close())]
    return replace(await _decision(tables, box, table, own[number - 1]), rows=[buttons])


def _was_theirs(table: Table, decision: Decision, user_id: int) -> bool:
    holder = table.as_of(decision.number).seats[decision.seat]
    return holder.is_person and holder.user_id == user_id


async def _summary(box: AnyBox, table: Table, review: Review, own: Sequence[Decision], has_played: bool) -> Screen:
    luck = round(review.share_of_luck, 2)
    lines = [
        _("This game was **{luck} luck** and **{choices} choices**.", luck=percent(luck), choices=percent(1 - luck)),
        _("What each player's chance to win gained or lost, in points:"),
        *(_account(review, seat, name) for seat, name in enumerate(names.in_text(table))),
        *[_("None of your decisions cost you much.")] * (has_played and not own),
        "-# " + _ESTIMATES(),
    ]
    label = ngettext("My costliest decision", "My {n} costliest decisions", len(own))
    buttons = [*[Button(label, ShowReview(1), ButtonStyle.PRIMARY)] * bool(own), Button(_("Close"), Close())]
    picture, text = await _chart(table, review), "\n".join(lines)
    title = _("{game}: a review", game=box.title)
    return Screen("", [buttons], [picture], Page(title, text, picture.filename), in_words=Page(title, text))


def _account(review: Review, seat: int, name: str) -> str:
    account, grades = review.accounts[seat], Counter(one.grade for one in review.decisions if one.seat == seat)
    choices, gifts, luck = (signed(round(100 * part)) for part in (account.choices, account.gifts, account.luck))
    errors = {
        "blunder": ngettext("{n} blunder", "{n} blunders", grades["blunder"]),
        "mistake": ngettext("{n} mistake", "{n} mistakes", grades["mistake"]),
        "inaccuracy": ngettext("{n} inaccuracy", "{n} inaccuracies", grades["inaccuracy"]),
    }
    line = _(
        "choices {choices} · rivals' slips {gifts} · luck {luck}",
        choices=choices,
        gifts=gifts,
        luck=luck,
    )
    counted = commas(text for grade, text in errors.items() if grade in grades)
    return f"{name} · {counted}\n{line}" if counted else f"{name}\n{line}"


async def _chart(table: Table, review: Review) -> Attachment:
    every = -(-len(review.chances) // _CHART_POINTS)
    rows = [[round(100 * chance) for chance in row] for row in (*review.chances[:-1:every], review.chances[-1])]
    title = _("Chance to win, in %")
    peaks = (
        _("{name} peaked at {peak}.", name=name, peak=percent(max(row[seat] for row in review.chances)))
        for seat, name in enumerate(names.labels(table))
    )
    png = await drawn(lambda: chart(title, rows, names.players(table), top=100))
    return Attachment("review.png", png, sentences(_("A chart: {title}.", title=title), *peaks))


async def _decision(tables: Tables, box: AnyBox, table: Table, decision: Decision) -> Screen:
    """With the board as it stood just before."""
    *recent, entry = await history.entries(tables, table, decision.number - pictures.RECENT, decision.number)
    before = await history.position_at(tables, table, decision.number - 1)
    if not (before and isinstance(entry, MoveMade) and box.look.advise):
        raise Unavailable(_("That part of this game's history cannot be read."))
    then = replace(table.as_of(decision.number), stage="playing", state=before.state)
    view, called = box.game.view(before.state, decision.seat), names.in_text(then)
    made, better = (box.look.advise(view, decision.seat, move, called) for move in (decision.made, decision.better))
    lines = [
        _MADE.get(entry.cause, _CHOSEN)(move=made.move, chance=percent(decision.chance)),
        made.reason,
        "",
        _("Better: {move} · **{chance}** to win", move=better.move, chance=percent(decision.better_chance)),
        better.reason,
        "-# " + _ESTIMATES(),
    ]
    board = await pictures.board(box, then, recent)
    title, text = _HEADINGS[decision.grade](turn=decision.turn), "\n".join(lines)
    return Screen(attachments=[board], page=Page(title, text, board.filename), in_words=Page(title, text))
