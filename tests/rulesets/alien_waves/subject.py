from rulesets.dice import SeededDice

SETUPS = [({}, 1), ({}, 2), ({}, 3)]


def disguise(state, player, rng):
    """Everything is on the table, and prizes are not rolled until they are won."""
    state["dice"] = SeededDice(rng.randrange(1000)).save()
