"""What is going on in a server: the games channel's message, the same for one person, and the pings for players."""

from collections.abc import Mapping, Sequence

from cogs.kit import club_controls as club
from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.links import message_link
from cogs.kit.markup import channel_link, escaped, mention, role_mention
from cogs.kit.screens import ROW_LIMIT, Button, ButtonStyle, Page, Row, Screen
from cogs.messages import tournaments
from cogs.messages.managing import title_of
from engines.club.matching import Group
from engines.club.stored.club import Activity
from engines.tables import admission, lobby
from engines.tables.table import Table
from engines.text import _, commas, duration, listed, ngettext, percent, sentences

LOBBIES_A_PAGE = ROW_LIMIT
_MOST_GAMES = 5
_MOST_NAMES = 4

Boxes = Mapping[str, AnyBox]


def for_everybody(boxes: Boxes, activity: Activity, cards: Mapping[int, str]) -> Screen:
    """`cards` has the link to each tournament's message."""
    lobbies, joins = _lobbies(boxes, activity.lobbies, 0)
    games = [
        f"[{title_of(boxes[table.game], table)}]({message_link(table.guild_id, table.channel_id)}) · {_players(table)}"
        for table in activity.latest[:_MOST_GAMES]
    ]
    running = ngettext("**{n} game is running**", "**{n} games are running**", activity.running)
    parts = [
        lobbies or _("No lobby wants players just now."),
        *["\n".join([running, *games])] * bool(activity.running),
        _tournaments(activity, cards),
        _queue(activity),
    ]
    buttons = [Button(_("Find a game"), club.FindGame(), ButtonStyle.PRIMARY, "🔎"), opening_button()]
    return Screen(rows=[joins, buttons], page=Page(_("Games"), "\n\n".join(filter(None, parts))))


def for_one(boxes: Boxes, activity: Activity, cards: Mapping[int, str], page: int, extra: Sequence[Button]) -> Screen:
    page = min(page, max(0, len(activity.lobbies) - 1) // LOBBIES_A_PAGE)
    lobbies, joins = _lobbies(boxes, activity.lobbies, page)
    queue = _("Or join the **queue**: say what you would play, and I seat you as soon as others fit.")
    lobbies = lobbies or _("No lobby has a seat for you just now.")
    parts = [lobbies, _tournaments(activity, cards), sentences(queue, _queue(activity))]
    has_more = len(activity.lobbies) > (page + 1) * LOBBIES_A_PAGE
    buttons = [
        Button(_("Queue…"), club.ShowQueue(), ButtonStyle.PRIMARY),
        *extra,
        *[Button(_("Earlier"), club.FindGame(page - 1))] * bool(page),
        *[Button(_("More lobbies"), club.FindGame(page + 1))] * has_more,
    ]
    return Screen(rows=[joins, buttons], page=Page(_("Find a game"), "\n\n".join(filter(None, parts))))


def opening_button() -> Button:
    return Button(_("Open a table…"), club.OpenTable(), emoji="➕")


def _lobbies(boxes: Boxes, lobbies: Sequence[Table], page: int) -> tuple[str, Row]:
    if not lobbies:
        return "", []
    first = page * LOBBIES_A_PAGE
    shown = list(enumerate(lobbies, start=1))[first : first + LOBBIES_A_PAGE]
    lines = [_("**Lobbies that want players**"), *(f"`{n}` {_lobby(boxes[table.game], table)}" for n, table in shown)]
    if (more := len(lobbies) - first - LOBBIES_A_PAGE) > 0:
        lines.append(ngettext("…and {n} more", "…and {n} more", more))
    joins = [Button(_("Join {number}", number=n), club.JoinLobby(table.id), ButtonStyle.SUCCESS) for n, table in shown]
    return "\n".join(lines), joins


def _lobby(box: AnyBox, table: Table) -> str:
    options, least = lobby.options(box.game, table), table.admission.reliability
    facts = [
        *[box.look.options(options)[0]] * (options != box.game.variants[0]),
        ngettext("{n} seat free", "{n} seats free", admission.free_seats(box.game, table)),
        _("{time} a turn", time=duration(table.time_limit)) if table.time_limit else _("no deadlines"),
        *[_("{share} reliable or more", share=percent(least / 100))] * bool(least),
    ]
    link = message_link(table.guild_id, table.channel_id)
    return f"[{box.title}]({link}) · {_players(table)}\n{commas(facts)}"


def _players(table: Table) -> str:
    called = names.labels(table)
    return escaped(commas([*called[:_MOST_NAMES], *["…"] * (len(called) > _MOST_NAMES)]))


def _tournaments(activity: Activity, cards: Mapping[int, str]) -> str:
    lines = [
        f"🏆 {names.bold(one.format.name)} {cards.get(one.id) or channel_link(one.channel_id)}\n"
        f"{tournaments.progress(one)}"
        for one in activity.tournaments
    ]
    return "\n".join(lines)


def _queue(activity: Activity) -> str:
    return ngettext("{n} person is in the queue.", "{n} people are in the queue.", activity.queueing) * bool(
        activity.queueing
    )


def call(boxes: Boxes, role_id: int, lobbies: Sequence[Table]) -> Screen:
    shown = lobbies[:LOBBIES_A_PAGE]
    games = listed(dict.fromkeys(boxes[table.game].title for table in shown))
    text, joins = _lobbies(boxes, shown, 0)
    asking = _("📣 {role}, players are wanted for {games}.", role=role_mention(role_id), games=games)
    return Screen(asking, [joins], page=Page(_("Games"), text), roles=[role_id])


def one_short(box: AnyBox, user_id: int, group: Group) -> Screen:
    size = group.kind.size
    text = sentences(
        _(
            "🪑 {player}, will you play {game} with {size} instead of {wanted}?",
            player=mention(user_id),
            game=box.title,
            size=size,
            wanted=size + 1,
        ),
        _("The queue is one short. The game starts when all agree, and until then you keep your place."),
    )
    button = Button(_("Play with {size}", size=size), club.AcceptFewer(*group.kind), ButtonStyle.SUCCESS)
    return Screen(text, [[button]], mentions=[user_id])
