"""The rules as a few short pages, in our own words."""

from functools import partial

from engines.machikoro.cards import STARTING_COINS, landmarks_with
from engines.machikoro.state import Options
from engines.text import _, listed, ngettext, pgettext, sentences
from render.guide import Leaf
from render.machikoro import figures
from render.machikoro.icons import ICONS
from render.machikoro.wording import card_name, coins, effect, priced


def pages(options: Options) -> list[Leaf]:
    return [
        _aim(options),
        _turn(options),
        _colours(),
        _landmarks(options),
        *([_harbor()] if options.harbor else []),
        *([_millionaires_row()] if options.millionaire else []),
        _board(),
    ]


def _aim(options: Options) -> Leaf:
    landmarks = landmarks_with(options.expansions)
    text = [
        ngettext(
            "You run a small town. **The first to build {n} landmark wins.**",
            "You run a small town. **The first to build all {n} landmarks wins.**",
            len(landmarks),
        ),
        _(
            "Together they cost {cost}, and you begin with {coins}, a Wheat Field and a Bakery. So you buy more cards "
            "first. Each card has a number, and earns you coins when the dice show it.",
            cost=coins(sum(card.cost for card in landmarks)),
            coins=coins(STARTING_COINS),
        ),
    ]
    alt = _("The landmarks: {cards}.", cards=listed(priced(card.id) for card in landmarks))
    return Leaf(_("The aim"), "\n".join(text), partial(figures.landmarks, landmarks), alt)


def _turn(options: Options) -> Leaf:
    market = (
        _("Ten kinds of card are on sale at a time. When one sells out, another is dealt from the deck.")
        if options.ten_piles
        else _("Every kind of card is on sale until its pile runs out.")
    )
    text = [
        _("**1. Roll** a die. With a Train Station you may roll two, and then only their total counts."),
        _("**2. Collect.** Cards with that number pay, once for each copy. I do this for you."),
        sentences(_("**3. Build** one card or one landmark, or pass to save up."), market),
        _(
            "The menu says what each card would add to your income. **+0.5 a round** is half a coin, on average, "
            "each time that everybody has had a turn."
        ),
    ]
    return Leaf(_("Your turn"), "\n".join(text), figures.turn, _("A die shows 2, a Ranch pays, and a Forest is built."))


def _colours() -> Leaf:
    text = [
        _("A card's colour says whose roll counts, and who pays."),
        _("🟦 **Blue:** anybody's roll. The bank pays you."),
        _("🟩 **Green:** your own roll. The bank pays you."),
        _("🟥 **Red:** an opponent's roll. They pay you."),
        _("🟪 **Purple:** your own roll. You take from opponents. You may own only one of each."),
        _(
            "Red cards are paid first, beginning with the player before the roller, and purple ones last. "
            "Whatever somebody cannot pay is forgiven."
        ),
    ]
    shown = ("wheat_field", "bakery", "cafe", "stadium")
    return Leaf(_("Who gets paid"), "\n".join(text), partial(figures.piles, shown), _showing(shown))


def _landmarks(options: Options) -> Leaf:
    landmarks = landmarks_with(options.expansions)
    text = [
        _("Build them in any order. Each gives you a power."),
        *(f"{ICONS[card.id]} **{priced(card.id)}**\n{effect(card)}" for card in landmarks),
    ]
    alt = _("A town's landmarks. Two are built and bright, and the others are grey, with their prices.")
    return Leaf(_("Landmarks"), "\n".join(text), partial(figures.progress, landmarks), alt)


def _harbor() -> Leaf:
    text = [
        _("Boats and Sushi Bars do nothing until you have built the **Harbor**, which costs only 2 coins."),
        _("It also lets you add 2 to a throw of 10 or more, which is the only way to reach 13 and 14."),
        _("When **Tuna Boats** pay, I throw two more dice, and each boat earns their total."),
        _("Everybody has a **City Hall**. It gives you 1 coin if you have none when it is time to build."),
    ]
    shown = ("sushi_bar", "mackerel_boat", "tax_office", "tuna_boat")
    return Leaf(pgettext("the expansion", "Harbor"), "\n".join(text), partial(figures.piles, shown), _showing(shown))


def _millionaires_row() -> Leaf:
    text = [
        _("Some of these cards look at how many landmarks you or the roller have built."),
        _(
            "A Winery or a Renovation Company can **close** a card, which gets a padlock. The next time that it "
            "would act, it only opens again. Other cards still count it."
        ),
        _(
            "A Demolition Company and a Moving Company pay well, but you **must** give up a landmark or a card. "
            "A Loan Office pays once, and then keeps costing."
        ),
        _("With a Tech Startup you may **invest** 1 coin after building. That coin never comes back."),
    ]
    alt = _("A closed Winery, three Vineyards of which one is closed, and a Tech Startup that holds 4 coins.")
    return Leaf(_("Millionaire's Row"), "\n".join(text), figures.closed_and_invested, alt)


def _board() -> Leaf:
    text = [
        _("Each player has a row. The one on turn has a dark frame."),
        _("Beside the **coins** is what the last roll won or lost. **Landmarks** are grey until they are built."),
        _(
            "A **town's card** has its number on top, and at its foot what all its copies would pay now. "
            "Just after it has paid, it glows gold and shows that sum."
        ),
        _("A **market card** has its price on a coin, how many are left, and what one copy pays."),
        _("Tap the board to enlarge it. **Look up…** explains any card or town."),
    ]
    alt = _("Four Bakeries in a town, which pay 4 on a 2 or a 3, and a pile of six Forests, which cost 3 and pay 1.")
    return Leaf(_("Reading the board"), "\n".join(text), figures.key, alt)


def _showing(cards: tuple[str, ...]) -> str:
    return _("These cards: {cards}.", cards=listed(map(card_name, cards)))
