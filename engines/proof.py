"""Checking a record's dice against the secret that it reveals."""

from engines.chance import Dice, SecretChance
from engines.game import Refused
from engines.records import Record


def flaw(record: Record) -> str | None:
    """The first thing that the secret does not bear out, if anything."""
    game, proof = record.game, record.proof
    if proof is None:
        return "it has no `proof`. Only a record from `/table export` has one"
    dice = Dice(bytes.fromhex(proof.secret), tuple(map(int, proof.joins)))
    if dice.commitment != proof.sha256:
        return "the secret does not have the hash that the lobby showed"
    chance = SecretChance(dice)
    state, _events = game.set_up(len(record.names), record.options, chance)
    if state != record.state:
        return "`position` is not the set-up that the secret gives"
    for index, recorded in enumerate(record.moves):
        chance.draws.clear()
        move = f"move {index} ({recorded.move.__struct_config__.tag} by seat {recorded.seat})"
        if recorded.seat not in range(len(record.names)):
            return f"{move} names a seat that does not exist"
        try:
            state, _events = game.apply(state, recorded.seat, recorded.move, chance)
        except Refused as refusal:
            return f"{move} breaks the rules: {str(refusal).rstrip('.')}"
        if (drawn := [outcome for _sides, outcome in chance.draws]) != list(recorded.chance):
            return f"{move} lists {list(recorded.chance)}, but the secret gives {drawn}"
    return None
