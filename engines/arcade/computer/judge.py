"""Each move's chance to win, by a network's rating of where it leads. `hard` takes the best."""

from pathlib import Path
from random import Random

from engines.arcade import rules, trading
from engines.arcade.computer import choices, lookahead, offers
from engines.arcade.computer.features import features
from engines.arcade.computer.positions import position
from engines.arcade.moves import Accept, Bid, Move, Offer, Pawn, Reject, Withdraw
from engines.arcade.state import Proposal, State
from engines.learning.futures import Rater, shares_of_win

RATER = Rater(Path(__file__).with_name("weights.json"), features, sharpness=1.2)

_ROUNDING = 1e-5
"""A move must beat those listed before it by so much. The first is the one that gets on with the game."""


def hard(view: State, seat: int, _random: Random) -> Move:
    if not view.auction and (made := next((made for made in view.offers if made.to == seat), None)):
        return answer(view, made)
    if view.step == "roll" and view.is_settled and (terms := offers.proposal(view, seat)) and _helps(view, seat, terms):
        return terms
    moves = choices.sensible(view, seat)
    if len(moves) == 1:
        return moves[0]
    weighed = _weigh(view, seat, moves)
    best = max(weighed.values())
    return next(move for move in moves if weighed[move] >= best - _ROUNDING)


def answer(view: State, made: Proposal) -> Accept | Reject:
    """A player could search for the network's errors, so an offer must satisfy `normal` as well."""
    verdict, terms = offers.answer(view, made), trading.as_seen_by_recipient(made)
    return Reject(made.offerer) if isinstance(verdict, Accept) and not _helps(view, made.to, terms) else verdict


def _helps(view: State, seat: int, terms: Offer) -> bool:
    if offers.is_gift(terms):
        return True
    before, after = (RATER.chances(position(state))[seat] for state in (view, trading.traded(view, seat, terms)))
    return after >= before


def weigh(view: State, seat: int, made: Move | None = None) -> dict[Move, float]:
    """Answering an offer uses up no turn, so an answer is an alternative only to the other answer."""
    own = choices.sensible(view, seat) if seat in rules.waiting(view) else []
    match made:
        case None:
            answers = [move for offer in view.offers if offer.to == seat for move in _answers(view, offer)]
            return _best_of_each_kind(_weigh(view, seat, [*own, *answers]))
        case Accept(offerer) | Reject(offerer):
            [offer] = (offer for offer in view.offers if (offer.offerer, offer.to) == (offerer, seat))
            return _weigh(view, seat, [made, *(move.recorded() for move in _answers(view, offer))])
        case Offer() | Withdraw():
            return _weigh(view, seat, [made])
    return _weigh(view, seat, [*own, made])


def chances(view: State) -> list[float]:
    result = rules.result(view)
    return shares_of_win(result) if result else RATER.chances(position(view))


def _weigh(view: State, seat: int, moves: list[Move]) -> dict[Move, float]:
    return RATER.weigh(lookahead.futures(view, seat, moves), seat)


def _answers(view: State, made: Proposal) -> list[Accept | Reject]:
    """They name its revision, so that a hint's button cannot answer a later offer."""
    obstacle = trading.why_not_accept(view, made) or trading.why_not_as_offered(view, made)
    return [Reject(made.offerer, made.revision), *[Accept(made.offerer, made.revision)] * (not obstacle)]


def _best_of_each_kind(weighed: dict[Move, float]) -> dict[Move, float]:
    """A second amount to bid, or a second machine to pawn, would only crowd out the real alternative."""
    kinds: dict[object, Move] = {}
    for move in sorted(weighed, key=weighed.__getitem__, reverse=True):
        kinds.setdefault(type(move) if isinstance(move, Bid | Pawn) and move != Bid(0) else move, move)
    return {move: chance for move, chance in weighed.items() if move in kinds.values()}
