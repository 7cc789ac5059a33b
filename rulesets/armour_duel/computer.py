"""Armour Duel's computer player.

`easy` shoots from wherever it happens to be. `normal` finds the unit, the square and the attack
that do most damage now. `hard` also weighs what the damage is worth, and the enemy's replies.
"""

from rulesets.armour_duel import field
from rulesets.armour_duel.aim import SWEEPS
from rulesets.armour_duel.game import END
from rulesets.armour_duel.plans import Planner, WaryPlanner
from rulesets.contract import LEVELS as LEVELS
from rulesets.contract import NOTHING, Action
from rulesets.grid import distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.armour_duel.game import View
    from rulesets.contract import Thinking
    from rulesets.dice import Dice

# House values: the most by which each level mistimes a real shot. Small errors are likelier.
SHAKE_MS = {"easy": 260, "normal": 200, "hard": 170}
EASY_WANDERS = 3  # before one attack in this many


def think(view: "View", level: str, dice: "Dice") -> "Thinking[Action]":
    go = view.go
    if go.aimed != NOTHING:
        sweep = SWEEPS[field.needed_for(go.square, go.aimed, view.cover)]
        error_ms = dice.roll(SHAKE_MS[level]) - dice.roll(SHAKE_MS[level])
        return Action("stop", sweep.lights_off(error_ms))
    if len(view.actions) == 1:
        return view.actions[0]
    if level == "easy":
        return _impulse(view, dice)
    whim = dice.roll(2) - 1  # so that no two games need open alike
    planner = (WaryPlanner if level == "hard" else Planner)(view, SHAKE_MS[level], whim)
    best = yield from planner.plan(go.square)
    choice = best.first
    for action in view.actions:
        if action.kind == "switch" and not go.chosen:
            other = yield from planner.plan(action.target)
            if other.gain + whim > best.gain:
                best, choice = other, action
    return choice


def _impulse(view: "View", dice: "Dice") -> Action:
    """It shoots at the nearest enemy, and drifts towards the beacon."""
    here = view.go.square
    steps = [action for action in view.actions if action.kind == "step"]
    shots = [action for action in view.actions if action.kind in ("fire", "launch")]
    if steps and not view.go.begun and here != view.beacon and dice.roll(EASY_WANDERS) == 1:
        return dice.pick(steps)
    if shots:
        nearest = min([distance(here, shot.target) for shot in shots])
        return dice.pick([shot for shot in shots if distance(here, shot.target) == nearest])
    if view.beacon != NOTHING:
        for action in steps:
            if distance(action.target, view.beacon) < distance(here, view.beacon):
                return action
    return END if END in view.actions else view.actions[-1]
