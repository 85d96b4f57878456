"""The demo's server: a lobby in each game's channel, and a games channel where a tournament takes entries."""

from collections.abc import Callable

from discord import Permissions
from simcord.backend.models import Message
from simcord.components import walk_components

from bot.demo.standin import StandIn
from bot.demo.users import User
from bot.games import GAMES

_PEOPLE = {
    "robin": "Robin",
    "wren": "Wren",
    "finch": "Finch",
    "suzume": "すずめ",
    "bulbul": "بلبل",
    "organiser": "Organiser",
}
"""Usernames and display names. The last may manage the server."""
_TOURNAMENT = {"game": next(iter(GAMES)), "name": "Demo Cup", "size": 3, "rounds": 2, "final": True}
_PATIENCE_SECONDS = 10


class Scene:
    def __init__(self, standin: StandIn, locale: str = "en-US") -> None:
        self._standin, self._locale = standin, locale
        self._backend = backend = standin.backend
        guild_id = backend.create_guild("Turntable demo").id
        staff = backend.create_role(guild_id, "Staff", permissions=Permissions(manage_guild=True).value)
        backend.create_role(guild_id, "Players", mentionable=True)
        self.people = [backend.make_user(username, global_name=name).id for username, name in _PEOPLE.items()]
        for person in self.people:
            backend.add_member(guild_id, person, roles=[staff.id] * (person == self.people[-1]))
        self._channels = {name: backend.create_channel(guild_id, name).id for name in (*GAMES, "games")}

    async def set_up(self) -> None:
        """The lobbies come first, since any that is opened once there is a games channel has its terms locked."""
        for game in GAMES:
            opener = User(self._backend, self.people[0], self._channels[game], self._locale)
            opener.command(f"{game} new", {})
            await self._welcomed(opener, keep="rules")
            await self._shown(opener, lambda message: not message.is_ephemeral)
        games = self._channels["games"]
        *entrants, organiser = (User(self._backend, person, games, self._locale) for person in self.people[1:])
        organiser.command("server settings", {"games_channel": str(organiser.channel_id)})
        await self._shown(organiser, lambda message: not message.is_ephemeral)
        organiser.command("tournament new", _TOURNAMENT)
        if card := await self._shown(organiser, lambda message: _has(message, "sign_up")):
            for entrant in entrants:
                entrant.tap(card, card.components[0]["components"][0]["custom_id"])
                await self._welcomed(entrant)
        self._dismiss(organiser)

    async def _welcomed(self, user: User, keep: str | None = None) -> None:
        """The offer of the rules comes last. The question about time zones would only be in a newcomer's way."""
        await self._shown(user, lambda message: message.is_ephemeral and _has(message, "rules"))
        self._dismiss(user, keep)

    async def _shown(self, user: User, fits: Callable[[Message], bool]) -> Message | None:
        await self._standin.until(lambda: any(map(fits, user.messages())), _PATIENCE_SECONDS)
        return next(filter(fits, user.messages()), None)

    def _dismiss(self, user: User, keep: str | None = None) -> None:
        for message in user.messages():
            if message.is_ephemeral and not (keep and _has(message, keep)):
                self._backend.delete_message(user.channel_id, message.id)


def _has(message: Message, word: str) -> bool:
    """In the `custom_id` of one of its controls."""
    return any(word in control.get("custom_id", "").split("|") for control in walk_components(message.components))
