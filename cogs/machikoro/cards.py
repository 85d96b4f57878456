"""A card in a label, in a menu, as it is typed, and by itself."""

from cogs.kit.controls import Control
from cogs.kit.drawing_thread import drawn
from cogs.kit.screens import Attachment, Choice, Screen
from engines.machikoro.cards import CARDS
from engines.text import Phrase, _
from engines.typed.names import Kind, find, in_both_languages
from render.machikoro.cards import large_card
from render.machikoro.wording import card_name, coins, effect, mark

_CARD = Kind(Phrase("Which card do you mean: {candidates}?"), Phrase("There is no card of that name."))


def priced(card: str) -> str:
    return f"{card_name(card)} · {coins(CARDS[card].cost)}"


def card_choice(card: str, label: str, control: Control) -> Choice:
    return Choice(label, control, effect(CARDS[card]), mark(CARDS[card]))


def find_card(typed: str) -> str:
    return find(typed, {card.id: in_both_languages(card.name) for card in CARDS.values()}, _CARD)


async def card_screen(typed: str) -> Screen:
    card = CARDS[find_card(typed)]
    png = await drawn(lambda: large_card(card.id))
    picture = Attachment("card.png", png, _("The {card} card.", card=card_name(card.id)))
    return Screen(f"{mark(card)} **{priced(card.id)}**\n{effect(card)}", attachments=[picture])
