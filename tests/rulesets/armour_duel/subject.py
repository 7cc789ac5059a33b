from rulesets.dice import SeededDice

SETUPS = [
    ({"scenario": "duel"}, 2),
    ({"scenario": "skirmish", "timing": "off"}, 2),
    ({"scenario": "beacon", "criticals": "off"}, 2),
]


def disguise(state, player, rng):
    """The whole field is in view: only the dice are secret."""
    state["forces"]["dice"] = SeededDice(rng.randrange(1000)).save()
