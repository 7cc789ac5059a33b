from rulesets.battle_command.terms import Event
from rulesets.dice import SeededDice

SETUPS = [
    ({"level": "basic"}, 2),
    ({"level": "basic"}, 4),
    ({"level": "intermediate"}, 2),
    ({"level": "intermediate"}, 3),
    ({"level": "advanced"}, 2),
    ({"level": "advanced"}, 4),
]


def disguise(state, player, rng):
    """Everything but the player's own ship and chart, and who shares its square."""
    state["dice"] = SeededDice(rng.randrange(1000)).save()
    me = state["ships"][player]
    elsewhere = [square for square in range(16) if square != me["square"]]
    if state["level"] != "basic":
        state["magna"], state["hole"], state["wrinkle"] = rng.sample(elsewhere, 3)
    state["planets"] = [planets and rng.randrange(1, 1 << 16) for planets in state["planets"]]
    for ship in state["ships"]:
        if ship is not me and ship["force"]:
            ship["force"] = rng.randint(1, 99)
            ship["screened"] = rng.random() < 0.5
            state["charts"][ship["player"]]["magna"] = rng.randrange(1 << 16)
            if ship["square"] != me["square"]:
                ship["square"] = rng.choice(elsewhere)
            elif ship["spot"] >= 0:
                ship["spot"] = rng.choice([spot for spot in range(16) if spot != me["spot"]])


def disguise_event(event, player, rng):
    if event.player == player:
        return event
    silent = ("move", "stations", "evade", "screen", "magna-scan", "enemy-scan", "wrinkle")
    kind = rng.choice(silent) if event.kind in silent else event.kind
    return Event(kind, event.player, rng.randrange(16), rng.randrange(4))
