"""Checking a record's dice against the secret that it reveals."""

from engines.chance import Dice, SecretChance
from engines.records import Record
from engines.refusals import Refused


class NotVerified(Exception):
    """The message names the first thing that the secret does not bear out."""


class NoProof(NotVerified):
    def __init__(self) -> None:
        super().__init__("it has no `proof`")


def verify(record: Record) -> None:
    game, proof = record.game, record.proof
    if proof is None:
        raise NoProof
    dice = Dice(bytes.fromhex(proof.secret), tuple(map(int, proof.joins)))
    if dice.commitment != proof.sha256:
        raise NotVerified("the secret does not have the hash that the lobby showed")
    chance = SecretChance(dice)
    state, _events = game.set_up(len(record.names), record.options, chance)
    if state != record.state:
        raise NotVerified("`position` is not the set-up that the secret gives")
    for index, recorded in enumerate(record.moves):
        chance.draws.clear()
        move = f"move {index} ({recorded.move.__struct_config__.tag} by seat {recorded.seat})"
        if recorded.seat not in range(len(record.names)):
            raise NotVerified(f"{move} names a seat that does not exist")
        try:
            state, _events = game.apply(state, recorded.seat, recorded.move, chance)
        except Refused as refusal:
            raise NotVerified(f"{move} breaks the rules: {str(refusal).rstrip('.')}") from refusal
        if (drawn := [outcome for _sides, outcome in chance.draws]) != list(recorded.chance):
            raise NotVerified(f"{move} lists {list(recorded.chance)}, but the secret gives {drawn}")
