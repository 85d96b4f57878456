"""Private sales. An offer never holds the game up."""

from engines.arcade import pawning
from engines.arcade.board import MACHINES, pounds
from engines.arcade.building import is_built_on
from engines.arcade.credits import raisable
from engines.arcade.events import OfferClosed, Offered
from engines.arcade.moves import Accept, Offer, Reject, Withdraw
from engines.arcade.play import Play
from engines.arcade.state import Goods, Proposal, State
from engines.game import Refused

_REMEMBERED = 56
"""Enough offers for one from each of 8 players to each other."""


def why_not_trade(state: State, seat: int, terms: Offer) -> str | None:
    """Worded for `seat`, who would give `terms.give`."""
    if terms.to == seat or terms.to not in state.in_turn_order():
        return "Choose another player who is still in the game."
    if reason := _why_not_give(state, seat, terms.give, "You") or _why_not_give(state, terms.to, terms.take, "They"):
        return reason
    if not (terms.give.squares or terms.give.passes or terms.take.squares or terms.take.passes):
        return "Loans are forbidden, so a trade must move a machine or a pass."
    debt = state.debt
    if debt and debt.debtor in (seat, terms.to) and raisable(traded(state, seat, terms), debt.debtor) < debt.amount:
        return f"A debtor may trade only if they can raise their {pounds(debt.amount)} afterwards."
    return None


def _why_not_give(state: State, seat: int, goods: Goods, who: str) -> str | None:
    player = state.players[seat]
    if goods.cash < 0 or goods.passes < 0 or len(set(goods.squares)) < len(goods.squares):
        return "Amounts cannot be negative, and a machine is named once."
    if goods.cash > player.cash:
        return f"{who} have {pounds(player.cash)}, not {pounds(goods.cash)}."
    if goods.passes > len(player.passes):
        return f"{who} do not hold that many discharge passes."
    for square in goods.squares:
        if square not in state.machines or state.machines[square].owner != seat:
            return f"{who} do not own {MACHINES[square].name if square in MACHINES else 'that square'}."
        if is_built_on(state, square):
            return f"{MACHINES[square].name} cannot change hands until its set's buildings are sold."
    return None


def offer(play: Play, seat: int, terms: Offer) -> None:
    state = play.state
    if reason := why_not_trade(state, seat, terms):
        raise Refused(reason)
    made = Proposal(state.serial + 1, seat, terms.to, terms.give, terms.take, state.round, _pawned(state, terms))
    others = (other for other in state.offers if (other.offerer, other.to) != (seat, terms.to))
    again = any((old.offerer, old.to, old.round) == (seat, terms.to, state.round) for old in state.proposed)
    play.set(offers=(*others, made), proposed=(*state.proposed, made)[-_REMEMBERED:], serial=made.revision)
    play.tell(Offered(made, first_this_round=not again))


def _pawned(state: State, terms: Offer | Proposal) -> tuple[int, ...]:
    named = (*terms.give.squares, *terms.take.squares)
    return tuple(square for square in named if square in state.machines and state.machines[square].pawned)


def why_not_as_offered(state: State, made: Proposal) -> str | None:
    """The rules let such an offer stand, but neither side agreed to what it has become."""
    if set(_pawned(state, made)) - set(made.pawned):
        return "A machine in that offer has been pawned since it was made. Counter it, or ask for a new one."
    return None


def as_seen_by_recipient(made: Proposal) -> Offer:
    return Offer(made.offerer, give=made.take, take=made.give)


def why_not_accept(state: State, made: Proposal) -> str | None:
    if state.auction:
        return "No offer can be accepted while an auction is open. It will keep until after."
    reason = why_not_trade(state, made.to, as_seen_by_recipient(made))
    return reason and f"That offer no longer works. {reason}"


def answer(play: Play, seat: int, move: Accept | Reject | Withdraw) -> None:
    parties = (seat, move.to) if isinstance(move, Withdraw) else (move.offerer, seat)
    made = next((made for made in play.state.offers if (made.offerer, made.to) == parties), None)
    if made is None or move.revision not in (None, made.revision):
        raise Refused("That offer was changed or is no longer open. Look at your offers again.")
    play.set(offers=tuple(other for other in play.state.offers if other != made))
    if not isinstance(move, Accept):
        play.tell(OfferClosed(made, "rejected" if isinstance(move, Reject) else "withdrawn"))
    elif reason := why_not_accept(play.state, made) or (move.revision and why_not_as_offered(play.state, made)):
        raise Refused(reason)
    else:
        play.tell(OfferClosed(made, "accepted"))
        _exchange(play, seat, as_seen_by_recipient(made))


def traded(state: State, seat: int, terms: Offer) -> State:
    play = Play(state)
    _exchange(play, seat, terms)
    return play.state


def _exchange(play: Play, seat: int, terms: Offer) -> None:
    # Passes that arrive go to the back, so each side gives ones that it held before.
    for giver, taker, goods in ((seat, terms.to, terms.give), (terms.to, seat, terms.take)):
        play.pay(giver, taker, goods.cash, "trade")
        for square in goods.squares:
            pawning.hand_over(play, square, taker, interest=10)
        if goods.passes:
            held = play.state.players[giver].passes
            play.set_player(giver, passes=held[goods.passes :])
            play.set_player(taker, passes=play.state.players[taker].passes + held[: goods.passes])
