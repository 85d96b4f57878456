"""A tournament's own message, and what is posted as each round begins."""

from collections.abc import Collection, Iterable

from cogs.kit import club_controls as club
from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.markup import escaped, mention, moment
from cogs.kit.screens import Button, ButtonStyle, Screen
from cogs.messages.guide import rules_button
from cogs.messages.lobby import pace_in_words
from cogs.messages.options import extras_in_words
from cogs.messages.standings import labels, picture
from engines.club import standings
from engines.club.bulletins import CANCELLED
from engines.club.tournament import FEWEST, SIGN_UP_LASTS, Format, Tournament
from engines.structs import replace
from engines.text import _, commas, decimal, duration, listed, ngettext, sentences

_MOST_NAMED = 16


def card(box: AnyBox, tournament: Tournament) -> Screen:
    chosen, number = tournament.format, tournament.id
    variant, _about = box.look.options(options := box.game.read_options(chosen.options))
    lines = [
        f"## 🏆 {escaped(chosen.name)}",
        _("**{game}**: {variant}", game=box.title, variant=variant),
        *(f"• {line}" for line in extras_in_words(box, options)),
        *_format_in_words(chosen),
        "",
        progress(tournament),
    ]
    withdraw, table = Button(_("Withdraw"), club.Withdraw(number)), Button(_("Standings"), club.ShowStandings(number))
    if tournament.stage == "sign_up":
        closes = moment(tournament.opened_at + SIGN_UP_LASTS)
        lines += [
            *filter(None, [_signed_up(tournament)]),
            "-# " + _("An organiser starts it, with {fewest} or more, by {time}.", fewest=FEWEST, time=closes),
        ]
        start = Button(_("Start"), club.StartTournament(number), ButtonStyle.SUCCESS)
        buttons = [
            Button(_("Sign up"), club.SignUp(number), ButtonStyle.PRIMARY),
            withdraw,
            start,
            rules_button(chosen.game),
        ]
    elif tournament.stage == "running":
        buttons = [replace(table, style=ButtonStyle.PRIMARY), withdraw, rules_button(chosen.game)]
    else:
        buttons = [table] * bool(tournament.rounds)
    return Screen("\n".join(lines), [buttons])


def _format_in_words(chosen: Format) -> list[str]:
    rounds = (
        ngettext(
            "{n} round at tables of up to {size}, and then a final.",
            "{n} rounds at tables of up to {size}, and then a final.",
            chosen.rounds,
            size=chosen.size,
        )
        if chosen.has_final
        else ngettext(
            "{n} round at tables of up to {size}.",
            "{n} rounds at tables of up to {size}.",
            chosen.rounds,
            size=chosen.size,
        )
    )
    points = commas(decimal(score.points, 1) for score in standings.scores(range(chosen.size), [0] * chosen.size))
    return [
        sentences(rounds, _("Places score {points}.", points=points)),
        sentences(
            pace_in_words(chosen.time_limit),
            _("After {time}, the computer finishes a game.", time=duration(chosen.round_limit)),
            _("No pauses, holidays, hints or substitutes."),
        ),
    ]


def _signed_up(tournament: Tournament) -> str:
    """The latest of them, so that each sees their own name arrive."""
    called = [names.bold(label) for label in labels(tournament)]
    return commas([*["…"] * (len(called) > _MOST_NAMED), *called[-_MOST_NAMED:]])


def progress(tournament: Tournament) -> str:
    if tournament.stage == "sign_up":
        return ngettext(
            "Sign-up is open, with {n} player so far.",
            "Sign-up is open, with {n} players so far.",
            len(tournament.entrants),
        )
    if tournament.stage != "running":
        return _won(tournament) if tournament.stage == "finished" else _("It was cancelled.")
    if not tournament.rounds:
        return _("It is starting.")
    if (last := tournament.rounds[-1]).is_final:
        return _("The final is being played.")
    return ngettext(
        "Round {round} of {rounds} has {n} game still running.",
        "Round {round} of {rounds} has {n} games still running.",
        len(last.unfinished),
        round=len(tournament.rounds),
        rounds=tournament.format.rounds,
    )


def _won(tournament: Tournament, by_mention: bool = False) -> str:
    if not (winners := standings.winners(tournament)):
        return _("Nobody was left to win it.")
    who = listed(_called(tournament, winners[:_MOST_NAMED], by_mention))
    return ngettext("{players} has won it!", "{players} have won it!", len(winners), players=who)


def _called(tournament: Tournament, entrants: Iterable[int], by_mention: bool = False) -> list[str]:
    called, people = labels(tournament), tournament.entrants
    return [mention(people[n].user_id) if by_mention and people[n].user_id else names.bold(called[n]) for n in entrants]


def concerned(tournament: Tournament, played: int) -> list[int]:
    """The users whom the message after so many rounds is news to, and whom no table tells."""
    coming = tournament.rounds[played : played + 1]
    entrants = [one.bye for one in coming if one.bye is not None] if coming else standings.winners(tournament)
    return [user for entrant in entrants[:_MOST_NAMED] if (user := tournament.entrants[entrant].user_id)]


async def round_news(box: AnyBox, tournament: Tournament, played: int, awake: Collection[int]) -> Screen:
    """After so many rounds, which may be none."""
    name = names.bold(tournament.format.name)
    if played == CANCELLED:
        return Screen(_("🏆 {tournament} has been cancelled.", tournament=name))
    if played == len(tournament.rounds):
        lines = [sentences(_("🏆 {tournament} is over.", tournament=name), _won(tournament, by_mention=True))]
    elif (coming := tournament.rounds[played]).is_final:
        finalists = listed(_called(tournament, coming.matches[0].entrants))
        lines = [_("🏆 {tournament}: {players} play the final.", tournament=name, players=finalists)]
    else:
        lines = [
            *(
                _("{player}, you have a bye, which is worth a win.", player=player)
                for player in _called(tournament, [coming.bye] if coming.bye is not None else [], by_mention=True)
            ),
            ngettext(
                "🏆 {tournament}: round {round} begins, at {n} table. I ping its players in its thread.",
                "🏆 {tournament}: round {round} begins, at {n} tables. I ping each player in their thread.",
                len(coming.matches),
                tournament=name,
                round=played + 1,
            ),
        ]
    label = _("All standings") if played else _("My table")
    screen = Screen("\n".join(lines), [[Button(label, club.ShowStandings(tournament.id))]], mentions=list(awake))
    if not played:
        return screen
    attachment, in_words = await picture(box, tournament, played)
    return replace(screen, attachments=[attachment], in_words=in_words)
