from rulesets.battle_board.game import FIGHTING, REFEREE, SKIRMISH
from rulesets.battle_board.units import force_of
from rulesets.dice import SeededDice

SETUPS = [
    ({}, 2),
    ({"points": SKIRMISH, "die": 10, "range": "long"}, 2),
    ({"points": REFEREE}, 1),
]


def disguise(state, player, rng):
    """The dice, and whatever the other player is buying."""
    state["dice"] = SeededDice(rng.randrange(1000)).save()
    if state["terms"][0] != REFEREE and state["stage"] != FIGHTING:
        other = 1 - (player + state["number"]) % 2
        state["added"][other] = rng.sample(range(13), 3)
        state["forces"][other] = force_of(state["added"][other])
