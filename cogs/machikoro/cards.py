"""A card in a label, in a menu, as it is typed, and by itself."""

from collections.abc import Collection, Iterable, Mapping

from cogs.kit.controls import Control
from cogs.kit.drawing_thread import drawn
from cogs.kit.place import Place
from cogs.kit.screens import Attachment, Choice, Screen
from engines.machikoro.cards import CARDS, LANDMARKS, Card, Establishment, Expansions
from engines.machikoro.outlook import Income
from engines.machikoro.state import State
from engines.refusals import Illegal
from engines.text import Phrase, _
from engines.typed.names import Aliases, Kind, Reading, as_understood, matching, read
from render.machikoro.icons import ICONS
from render.machikoro.large_card import large_card
from render.machikoro.wording import CITY_HALL, CITY_HALL_EFFECT, CITY_HALL_NAME, card_name, effect, priced, prospect

_CARD = Kind(Phrase("Which card do you mean: {candidates}?"), Phrase("There is no card of that name."))
_LANDMARK = Kind(Phrase("Which landmark do you mean: {candidates}?"), Phrase("There is no landmark of that name."))


def card_choice(card: str, label: str, control: Control) -> Choice:
    return Choice(label, control, effect(CARDS[card]), str(ICONS[card]))


def build_choices(place: Place[State], builds: Mapping[str, Control]) -> list[Choice]:
    """Each card with its price, and with what it would add to the player's mean income."""
    income, town = Income(place.view, place.seat), place.view.towns[place.seat]

    def label(card: Card) -> str:
        if isinstance(card, Establishment):
            return f"{priced(card.id)} · {prospect(town, card, income.added_by_building(card))}"
        return priced(card.id)

    return [card_choice(card, label(CARDS[card]), control) for card, control in builds.items()]


def all_cards() -> dict[str, str]:
    """By their labels, since `park` alone may mean another card."""
    return {label: label for label in (*map(priced, CARDS), card_name(CITY_HALL))}


def read_card(typed: str, expansions: Expansions) -> Reading[str]:
    """One that can be built or swapped."""
    reading = _read(typed, expansions)
    if reading.candidates == (CITY_HALL,):
        raise Illegal(_("A City Hall is never built or swapped."), CITY_HALL_EFFECT())
    if not any(card == CITY_HALL or CARDS[card].is_in(expansions) for card in reading.candidates):
        # Whichever was meant, the rules will say that it is not in this game.
        return Reading(reading.candidates[:1])
    return reading


def _read(typed: str, expansions: Expansions) -> Reading[str]:
    """Without Millionaire's Row, `park` is the Amusement Park. A whole label is always its own card."""
    known, every = (
        _names(card for card in CARDS.values() if card.is_in(expansions | {"harbor"})),
        _names(CARDS.values()),
    )
    is_other = " · " in typed or (matching(typed, every) and not matching(typed, known))
    return read(typed, every if is_other else known, _CARD)


def read_landmark(typed: str, built: Collection[str]) -> Reading[str]:
    return read(typed, {card.id: as_understood(card.name) for card in LANDMARKS.values()}, _LANDMARK, built)


def _names(cards: Iterable[Card]) -> Aliases[str]:
    return {card.id: as_understood(card.name) for card in cards} | {CITY_HALL: as_understood(CITY_HALL_NAME)}


async def card_screen(typed: str, expansions: Expansions) -> Screen:
    if (named := _read(typed, expansions).clear) == CITY_HALL:
        return Screen(f"🏛️ **{card_name(CITY_HALL)}**\n{CITY_HALL_EFFECT()}")
    card = CARDS[named]
    png = await drawn(lambda: large_card(card.id))
    picture = Attachment("card.png", png, _("The {card} card.", card=card_name(card.id)))
    return Screen(f"{ICONS[card.id]} **{priced(card.id)}**\n{effect(card)}", attachments=[picture])
