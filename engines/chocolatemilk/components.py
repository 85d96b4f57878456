"""The drinks, the sites and the prices. A drink is written `mint/stub`."""

COLOURS = ("red", "blue", "black", "mint", "yellow", "white")
SHAPES = ("tallest", "not_tallest", "small_bottle", "tall_can", "stub", "short_can")
ATTRIBUTES = COLOURS + SHAPES
"""In the order of the stock cards."""

DRINKS = {f"{colour}/{shape}": (colour, shape) for colour in COLOURS for shape in SHAPES}
"""Each drink's two attributes."""
WITH_ATTRIBUTE = {attribute: [drink for drink, own in DRINKS.items() if attribute in own] for attribute in ATTRIBUTES}

SITES = range(9)
CENTRE = 4
PLACES = tuple(2 if site == CENTRE else 1 for site in SITES)
NEIGHBOURS = tuple(
    tuple(other for other in SITES if max(abs(site // 3 - other // 3), abs(site % 3 - other % 3)) == 1)
    for site in SITES
)

STARTING_YEN = 500
DRINK_PRICE = 100
PRICE_RISE = 100
CRATE_PRICE = 200
CRATE_SIZE = 6
FORTUNE = 2000
"""This much cash ends the game."""


def crates_in_all(players: int) -> int:
    return 12 if players >= 7 else 6
