"""What somebody who has just taken a seat is offered: the rules of a game that is new to them, and a time zone."""

from cogs.interactions.zone_offer import offer_zone
from cogs.kit.box import AnyBox
from cogs.kit.screens import Button, ButtonStyle, Screen
from cogs.kit.shared_controls import Close, ShowRules
from engines.structs import replace
from engines.tables.stored.people import People
from engines.tables.table import NO_SERVER
from engines.text import _


async def welcome(people: People, box: AnyBox, guild_id: int, user_id: int, table_id: int = 0) -> Screen | None:
    """Each once, and as a message of its own, since answering one replaces it."""
    zone = None if guild_id == NO_SERVER else await offer_zone(people, user_id)
    is_new = await _is_new_to(people, box.game.id, guild_id, user_id)
    if not is_new:
        return zone
    text = _("📖 New to {game}? Its rules take about two minutes, and **Rules** has them at any time.", game=box.title)
    buttons = [
        Button(_("Show me how to play"), ShowRules(box.game.id), ButtonStyle.PRIMARY),
        Button(_("I know it"), Close()),
    ]
    rules = Screen(text, [buttons], table_id=table_id)
    return replace(zone, then=rules) if zone else rules


async def _is_new_to(people: People, game: str, guild_id: int, user_id: int) -> bool:
    """Figures tell of those who played before this was noted."""
    if game in (await people.settings(user_id))[user_id].games_met:
        return False
    await people.change_settings(user_id, lambda old: replace(old, games_met=(*old.games_met, game)))
    return all(figures.game != game for figures in await people.figures(guild_id, user_id))
