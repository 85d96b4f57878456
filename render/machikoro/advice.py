"""A move, and what speaks for it."""

from engines.game import Move
from engines.machikoro import companies, majors, outlook
from engines.machikoro.cards import AIRPORT_PAYS, ESTABLISHMENTS, HARBOR_ADDS, LANDMARKS
from engines.machikoro.moves import (
    Build,
    Demolish,
    Give,
    Harbor,
    Invest,
    Keep,
    NoInvest,
    NoSwap,
    Renovate,
    Reroll,
    Roll,
    Swap,
    Take,
)
from engines.machikoro.outlook import Income
from engines.machikoro.startup import STARTUP
from engines.machikoro.state import State
from engines.text import _, listed, ngettext, sentences, translated
from render.look import Advice, Names
from render.machikoro.wording import card_name, coins, copy_name, effect, tenths


def advise(view: State, _seat: int, move: Move, names: Names) -> Advice:
    if view.step in ("roll", "reroll", "harbor"):
        return _throw(view, move)
    if view.step not in ("build", "invest"):
        return _choice(view, move, names)
    match move:
        case Build(card):
            return _landmark(view, card) if card in LANDMARKS else _establishment(view, card)
        case Invest():
            due, rolls = coins(view.town.invested + 1), listed(ESTABLISHMENTS[STARTUP].rolls, "or")
            return Advice(
                _("Invest 1 coin"), _("Each rival then owes you {coins} when you roll {rolls}.", coins=due, rolls=rolls)
            )
        case NoInvest():
            return Advice(_("Invest nothing"), _saving(view, view.town.coins))
    airport = AIRPORT_PAYS * ("airport" in view.town.landmarks)
    paid = _("Your Airport pays {coins}.", coins=coins(airport)) if airport else None
    return Advice(_("Build nothing"), sentences(paid, _saving(view, view.town.coins + airport)))


def _throw(view: State, move: Move) -> Advice:
    match move:
        case Roll(dice):
            return Advice(ngettext("Roll {n} die", "Roll {n} dice", dice), _on_average(view, dice))
        case Reroll():
            return Advice(_("Reroll"), _on_average(view, len(view.dice)))
        case Keep():
            return Advice(_("Keep the {total}", total=view.total), _pays(outlook.best_takings(view, view.total)))
        case Harbor(add=True):
            total = view.total + HARBOR_ADDS
            return Advice(
                _("Add {more} for {total}", more=HARBOR_ADDS, total=total), _pays(outlook.takings(view, total))
            )
    return Advice(_("Stay on {total}", total=view.total), _pays(outlook.takings(view, view.total)))


def _on_average(view: State, dice: int) -> str:
    return _("On average, that throw changes your coins by {coins}.", coins=tenths(outlook.mean_takings(view, dice)))


def _pays(paid: outlook.Takings) -> str:
    amount = coins(abs(paid.coins))
    brings = _("It costs you {coins}.", coins=amount) if paid.coins < 0 else _("It pays you {coins}.", coins=amount)
    return sentences(brings, _("A card then gives you a choice.") if paid.has_choice else None)


def _establishment(view: State, card_id: str) -> Advice:
    card = ESTABLISHMENTS[card_id]
    added = Income(view, view.turn).added_by_building(card)
    income = _("Your mean income a round changes by {coins}.", coins=tenths(added))
    income = income if round(added, 1) else _("As the towns stand, it adds next to no income.")
    return Advice(_("Build {card}", card=translated(card.indefinite)), sentences(effect(card), income))


def _landmark(view: State, card: str) -> Advice:
    built, needed = len(view.town.landmarks) + 1, len(view.landmarks)
    progress = _("It is landmark {built} of {needed}.", built=built, needed=needed)
    reason = _("It wins the game.") if built == needed else sentences(progress, effect(LANDMARKS[card]))
    return Advice(_("Build the {card}", card=card_name(card)), reason)


def _saving(view: State, purse: int) -> str:
    for card in view.landmarks:
        if card.id not in view.town.landmarks and card.cost > purse:
            return _(
                "You keep {coins}, {short} short of the {card}.",
                coins=coins(purse),
                short=card.cost - purse,
                card=card.title,
            )
    return _("You keep {coins}.", coins=coins(purse))


def _choice(view: State, move: Move, names: Names) -> Advice:
    match move:
        case Take(target):
            paid, purse = majors.takings(view, target), view.towns[target].coins
            reason = _("You get {coins}, and leave them {left}.", coins=coins(paid), left=purse - paid)
            return Advice(_("Take from {name}", name=names[target]), reason)
        case Demolish(card):
            reason = _("It costs {coins} to build again.", coins=coins(LANDMARKS[card].cost))
            return Advice(_("Pull down the {card}", card=card_name(card)), reason)
        case Give(target):
            order = _("Give your {card} to {name}", card=copy_name(move.given), name=names[target])
            return Advice(order, _incomes(view, companies.give(view, move)[0], target))
        case Swap(target):
            given, taken = copy_name(move.given), copy_name(move.taken)
            order = _("Swap with {name}: your {given} for their {taken}", given=given, taken=taken, name=names[target])
            return Advice(order, _incomes(view, majors.swap(view, move)[0], target))
        case Renovate(card):
            theirs, yours = sum(view.towns[seat].open(card) for seat in view.opponents), view.town.open(card)
            if not theirs + yours:
                return Advice(_("Close nothing"), _("Every town stays as it is."))
            reason = _(
                "It closes {theirs} of theirs and {yours} of yours, and you get {coins}.",
                theirs=theirs,
                yours=yours,
                coins=coins(companies.takings(view, card)),
            )
            return Advice(_("Close every {card}", card=card_name(card)), reason)
    assert isinstance(move, NoSwap)
    return Advice(_("Swap nothing"), _("Every town stays as it is."))


def _incomes(view: State, after: State, other: int) -> str:
    yours, theirs = (tenths(Income(after, seat).now - Income(view, seat).now) for seat in (view.turn, other))
    return _("Your mean income a round changes by {yours}, and theirs by {theirs}.", yours=yours, theirs=theirs)
