"""`/turntable help`."""

from collections.abc import Mapping

from cogs.kit.box import AnyBox
from cogs.kit.screens import Button, Link, Page, Screen
from cogs.kit.shared_controls import ShowHelp
from cogs.messages.guide import UNOFFICIAL
from engines.text import _, sentences, translated


async def help_page(boxes: Mapping[str, AnyBox], privacy_url: str | None = None, is_more: bool = False) -> Screen:
    """The first page has only what it takes to begin."""
    paragraphs = _paragraphs(_going_on()) if is_more else _beginning(boxes)
    buttons: list[Button | Link] = [Button(_("Back") if is_more else _("More…"), ShowHelp(not is_more))]
    buttons += [Link(_("Privacy policy"), privacy_url)] if privacy_url else []
    return Screen(rows=[buttons], page=Page(_("Turntable"), "\n\n".join(paragraphs)))


def _paragraphs(sections: Mapping[str, str]) -> list[str]:
    return [f"**{heading}**\n{text}" for heading, text in sections.items()]


def _beginning(boxes: Mapping[str, AnyBox]) -> list[str]:
    games = (
        _("`/{game} new` **{title}.** {pitch}", game=game, title=box.title, pitch=translated(box.look.pitch))
        for game, box in boxes.items()
    )
    sections = {
        _("The games"): "\n".join(games),
        _("Playing"): _(
            "A channel or thread holds one table. Friends tap Join, any of them may add a computer player, and any "
            "may tap Start. Then use the controls under the board, or the game's slash commands. Rules teaches "
            "the game, and each game's `board` command gives a private look."
        ),
        _("Finding players"): _(
            "`/turntable find` lists lobbies and has a queue. In my DMs, `new` is practice against the computer. "
            "Organisers have `/tournament new` and `/server settings`."
        ),
    }
    thanks = sentences(*(translated(box.look.credit) for box in boxes.values()), translated(UNOFFICIAL))
    return [
        _("Board games, a turn at a time. Move when it suits you: every move is saved, and I ping whoever is next."),
        *_paragraphs(sections),
        f"*{thanks}*",
    ]


def _going_on() -> dict[str, str]:
    return {
        _("Across a day"): _(
            "After a turn I suggest standing orders, so that the game need not wait for you; Plan changes them. A "
            "missed deadline costs only that turn, which the computer finishes. `/turntable games` leads to all that "
            "waits for you, `/turntable settings` sets your quiet hours, and `/turntable holiday` stops your clocks."
        ),
        _("The table"): _(
            "In play: `/table undo`, `/table nudge`, `/table pause` and `/table resume`.\n"
            "Seats and channels: `/table leave`, `/table replace`, `/table move`, `/table manage` and `/table end`.\n"
            "Looking back: `/table history`, `/table replay`, `/table export` and `/table rematch`."
        ),
        _("Getting better"): _(
            "In a game that is not rated, Hint or `/table hint` gives your best moves. After any game, Review or "
            "`/table review` shows its luck and your costliest decisions."
        ),
        _("You"): _("`/turntable stats`, `/turntable leaderboard` and `/turntable forget-me`."),
    }
