"""A Tokyo street in milk and chocolate. Sizes are pixels on a board that a phone shows at a quarter of that."""

CHOCOLATE = "#4a2a1c"
COCOA = "#7a4a32"
MILK = "#fdf6e8"
CREAM = "#f3e2c3"
PAVING = "#e6d3b0"
IN_REACH = "#fffdf6"
ON_TURN = "#fff0b8"
WOOD = "#d29b5c"
SLOT = "#b98248"
MACHINE = "#d8433b"
GLASS = "#d5f0f7"
METAL = "#c4c9d2"
GOLD = "#ffc933"
FADED = "#a08a72"

DRINK_COLOURS = {
    "red": "#e23b35",
    "blue": "#2a6fe0",
    "black": "#26262e",
    "mint": "#6fe0b8",
    "yellow": "#ffd52e",
    "white": "#ffffff",
}
DARK_DRINKS = ("red", "blue", "black")

WIDTH = 1200
MARGIN = 16
GAP = 10
HEADER_HEIGHT = 150
SITE = (262, 200)
STOCK_CARD = (186, 88)
CRATE = (276, 82)
PLAYER_HEADING_HEIGHT = 70

HEADLINE_TEXT = 60
NAME_TEXT = 44
MONEY_TEXT = 46
