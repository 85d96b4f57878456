"""Ratings, by Plackett and Luce's model."""

from collections.abc import Sequence

from msgspec import Struct
from openskill.models import PlackettLuce

_MODEL = PlackettLuce()


class Skill(Struct, frozen=True):
    mu: float
    sigma: float

    @property
    def rating(self) -> float:
        """The skill that the player almost surely has, on a scale that starts at 1,000."""
        return 1000 + 40 * (self.mu - 3 * self.sigma)


def after_game(skills: Sequence[Skill], scores: Sequence[float]) -> list[Skill]:
    teams = _MODEL.rate([[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills], scores=list(scores))
    return [Skill(new.mu, new.sigma) for [new] in teams]
