"""A game in hindsight: each seat's chance to win as it went on, and what each decision did to that chance."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from engines.game import AnyGame, AnyState, Event, Move, TurnEnd
from engines.refusals import Refused
from engines.simulation import SeededChance

Grade = Literal["blunder", "mistake", "inaccuracy"]
GRADES: dict[Grade, float] = {"blunder": 0.15, "mistake": 0.1, "inaccuracy": 0.05}
"""Each with the least of the chance to win that it gives away."""
_NOTICEABLE = 0.005


class Decision(Struct, frozen=True):
    """One that gave something away, as far as its seat could tell at the time."""

    number: int
    """Whatever its move was read with."""
    seat: int
    turn: int
    """Which of the seat's own it was in, or came before. They count from 1."""
    made: Move
    chance: float
    better: Move
    better_chance: float

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance

    @property
    def grade(self) -> Grade | None:
        """By the whole points that players are shown."""
        points = round(100 * self.better_chance) - round(100 * self.chance)
        return next((grade for grade, least in GRADES.items() if points >= round(100 * least)), None)


class Account(Struct, frozen=True):
    """How a seat got from an even share of the win to what it ended with. The three add up to the difference."""

    choices: float
    """What its own decisions gave away; never above 0."""
    gifts: float
    """Its part of what the others gave away."""
    luck: float


class Review(Struct, frozen=True):
    chances: Sequence[Sequence[float]]
    """Each seat's, at the start and after every turn."""
    accounts: Sequence[Account]
    decisions: Sequence[Decision]
    """The costliest first."""

    @property
    def share_of_luck(self) -> float:
        """Of all that set the seats apart."""
        luck = sum(abs(account.luck) for account in self.accounts)
        choices = sum(abs(account.choices + account.gifts) for account in self.accounts)
        return luck / (luck + choices) if luck else 0


class Reviewer:
    """It is read a game a move at a time, so that a long one need neither fit in memory nor be done in one go."""

    def __init__(self, game: AnyGame, start: AnyState) -> None:
        assert game.judge
        # Not the whole game, so that a reviewer can be pickled.
        self._view, self._moves, self._apply, self._judge = game.view, game.moves, game.apply, game.judge
        self._result = game.result
        self._chances = [self._judge.chances(game.view(start, None))]
        seats = len(self._chances[0])
        self._turns, self._lost, self._gifts = [1] * seats, [0.0] * seats, [0.0] * seats
        self._decisions: list[Decision] = []
        self._put_off: dict[int, Decision] = {}
        """For each seat, the costliest in its present run of decisions that left a better move open."""

    def read(self, number: int, before: AnyState, seat: int, move: Move) -> None:
        """A move that the seat chose. Luck takes the blame for any that is left out."""
        view, move = self._view(before, seat), move.recorded()
        if self._moves(view, seat) == [move] or not self._is_legal(before, seat, move):
            return
        weighed = self._judge.weigh(view, seat, move)
        best = max(weighed, key=weighed.__getitem__)
        decision = Decision(number, seat, self._turns[seat], move, weighed[move], best, weighed[best])
        if isinstance(move, self._judge.postponing):
            self._note_put_off(decision)
        else:
            self._note(decision, decision.cost)

    def _note_put_off(self, decision: Decision) -> None:
        """One chance that is passed over turn after turn is lost only once."""
        earlier = self._put_off.pop(decision.seat, None)
        if decision.cost < _NOTICEABLE:
            self._note(decision, decision.cost)
        elif earlier and earlier.cost >= decision.cost:
            self._put_off[decision.seat] = earlier
        else:
            self._put_off[decision.seat] = decision
            self._note(decision, decision.cost - (earlier.cost if earlier else 0))
            if earlier:
                self._decisions.remove(earlier)

    def _note(self, decision: Decision, cost: float) -> None:
        self._lost[decision.seat] += cost
        rivals = {other: chance + 1e-9 for other, chance in enumerate(self._chances[-1]) if other != decision.seat}
        for other, chance in rivals.items():
            self._gifts[other] += cost * chance / sum(rivals.values())
        if decision.cost >= _NOTICEABLE:
            self._decisions.append(decision)

    def _is_legal(self, before: AnyState, seat: int, move: Move) -> bool:
        """A stored move need not be, after a gap in its log or once a rule has been corrected."""
        try:
            self._apply(before, seat, move, SeededChance(0))
        except Refused:
            return False
        return True

    def follow(self, after: AnyState, events: Sequence[Event]) -> None:
        """What came of any move, chosen or not."""
        ended = [event.seat for event in events if isinstance(event, TurnEnd) and event.closes]
        for seat in ended:
            self._turns[seat] += 1
        if ended or self._result(after):
            self._chances.append(self._judge.chances(self._view(after, None)))

    def review(self) -> Review:
        ends = self._chances[-1]
        accounts = [
            Account(-lost, gifts, end - 1 / len(ends) + lost - gifts)
            for end, lost, gifts in zip(ends, self._lost, self._gifts, strict=True)
        ]
        return Review(self._chances, accounts, sorted(self._decisions, key=lambda one: one.cost, reverse=True))
