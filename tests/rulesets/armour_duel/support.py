from rulesets.armour_duel.combat import Forces
from rulesets.armour_duel.game import ArmourDuel
from rulesets.armour_duel.units import muster
from rulesets.contract import Action
from rulesets.dice import ScriptedDice
from rulesets.grid import square_named


def placed(side, text):
    """Units from "tank D1, squad C2"."""
    pairs = [entry.split() for entry in text.split(",")]
    return [muster(kind, side, square_named(name)) for kind, name in pairs]


def battle(
    mine, theirs, rolls=(), cover="", spares=0, scenario="duel", timing=True, criticals=True
):
    """Player 1 is to go, with the first unit named."""
    units = placed(0, mine) + placed(1, theirs)
    game = ArmourDuel(
        scenario, timing, Forces(units, [spares] * 2, criticals, ScriptedDice(rolls)), 0
    )
    game.cover = sum(1 << square_named(name) for name in cover.split())
    game.begin_go()
    return game


def action(text):
    """From "fire A4", "stop 0" or "end"."""
    kind, _, target = text.partition(" ")
    if not target:
        return Action(kind)
    return Action(kind, int(target) if target.isdigit() else square_named(target))


def play(game, script):
    return [event for text in script.split(", ") for event in game.apply(action(text))]


def on(game, name):
    return next(unit for unit in game.forces.units if unit.square == square_named(name))


def kinds(happenings):
    return [happening.kind for happening in happenings]
