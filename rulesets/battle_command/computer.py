"""Battle Command's computer player. It reads its own position chart, as a person would."""

from rulesets.battle_command import terms
from rulesets.battle_command.chart import Guess, lines_of_fire
from rulesets.contract import LEVELS as LEVELS
from rulesets.contract import NOTHING
from rulesets.grid import DIRECTIONS, beside, count, distance, only, ray, squares, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.battle_command.chart import Chart
    from rulesets.battle_command.game import View
    from rulesets.contract import Action, Thinking
    from rulesets.dice import Dice

UNIT = 100  # the worth of one force unit, so that chances can be weighed without floats
EASY_LAPSE = 3  # `easy` wanders in one turn out of this many


def think(view: "View", level: str, dice: "Dice") -> "Thinking[Action]":
    actions, chart = view.actions, view.chart
    if len(actions) == 1 or terms.BATTLE_STATIONS in actions:
        return actions[0]
    if level == "easy" and dice.roll(EASY_LAPSE) == 1:
        return dice.pick([action for action in actions if action.kind == "move"])
    worths = []
    for action in actions:
        if chart.sight.spot == NOTHING:
            worths.append(_voyage_worth(chart, action))
        else:
            worths.append(_battle_worth(chart, action, level == "hard"))
        yield
    best = max(worths)
    return dice.pick([action for action, worth in zip(actions, worths) if worth == best])


def _voyage_worth(chart: "Chart", action: "Action") -> int:
    if action.kind == "magna-scan":
        return UNIT if count(chart.magna) > 4 and chart.sight.force > 4 else -9 * UNIT
    if action.kind != "move":
        return -9 * UNIT
    goal = step(chart.sight.square, action.target)
    if goal in (chart.hole, chart.wrinkle):
        return -terms.HOLE_DRAIN * UNIT
    hunting = chart.sight.force > chart.rival_force + 2 * terms.HIT_DAMAGE
    wanted = chart.trail if hunting else chart.magna
    return -min([distance(goal, square) for square in squares(wanted)] or [0])


def _battle_worth(chart: "Chart", action: "Action", traps: bool) -> int:
    if action.kind not in ("move", "fire"):
        return -9 * UNIT
    suspects = chart.suspects()
    guesses = chart.guesses or [Guess(chart.sight.lights & ~suspects, suspects)]
    spot = chart.sight.spot
    swing = (terms.HIT_DAMAGE - terms.SHOT_COST) * UNIT
    total = cases = 0
    for guess in guesses:
        goal = step(spot, action.target) if action.kind == "move" else spot
        exposed = lines_of_fire(goal, guess.planets)
        for rival in squares(guess.rival):
            cases += 1
            if action.kind == "fire":
                total -= terms.SHOT_COST * UNIT
                if ray(spot, action.target, guess.planets) & only(rival):
                    total += terms.HIT_DAMAGE * UNIT
                    continue
            if exposed & only(rival) or goal == rival:
                total -= swing
            elif traps:
                total -= 10 * count(beside(only(rival)) & ~exposed)
                total += sum(step(goal, way) != NOTHING for way in DIRECTIONS)
            total -= distance(goal, rival)
    return total // max(1, cases)
