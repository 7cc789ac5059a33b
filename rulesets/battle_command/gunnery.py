"""A fight judged one move ahead: how `normal` plays, and how `hard` expects a rival to play."""

from rulesets.battle_command import terms
from rulesets.battle_command.terms import HIT_DAMAGE, SHOT_COST
from rulesets.grid import DIRECTIONS, count, distance, ray, squares, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.battle_command.chart import Chart
    from rulesets.contract import Action, Thinking

UNIT = 100  # the worth of one force unit, so that chances can be weighed without floats
NEVER = -1000 * UNIT
SWING = HIT_DAMAGE - SHOT_COST  # what a hit gains on balance
SURE_HIT = SWING * UNIT - UNIT // 10  # no shot that may miss gains so much
PATIENCE = 10  # turns without a shot, after which waiting begins to count as a loss
LAST_STAND = 2 * HIT_DAMAGE  # with no more units than this, leave a fight with a stronger ship
EVEN_BET = (5, 4)  # our units and the rival's: see `_is_even_bet`

AHEAD = [[ray(square, way, 0) for way in DIRECTIONS] for square in range(16)]


class Field:
    """What can be hit from where, among these planets. Lines are traced when first wanted."""

    def __init__(self, planets: int) -> None:
        self.planets = planets
        self._lines = [0] * 16

    def lines(self, spot: int) -> int:
        """`spot`, and the squares that a ship there can hit, which can also hit it."""
        lines = self._lines[spot]
        if not lines:
            lines = 1 << spot
            for way in DIRECTIONS:
                ahead = AHEAD[spot][way]
                lines |= ray(spot, way, self.planets) if ahead & self.planets else ahead
            self._lines[spot] = lines
        return lines

    def path(self, spot: int, way: int) -> int:
        return AHEAD[spot][way] & self.lines(spot)

    def move_gain(self, goal: int, suspects: int) -> int:
        """In units, summed over the squares where the enemy may be; `shot_gain` is the same."""
        return -SWING * count(suspects & self.lines(goal))

    def shot_gain(self, spot: int, path: int, suspects: int) -> int:
        gain = HIT_DAMAGE * count(suspects & path) - SHOT_COST * count(suspects)
        return gain + self.move_gain(spot, suspects & ~path)


def impatience(chart: "Chart") -> int:
    """What another turn without a shot costs: a tenth of a unit more each time."""
    return max(0, chart.lull - PATIENCE) * UNIT // 10


def weigh(chart: "Chart", actions: "list[Action]") -> "Thinking[list[int]]":
    """The units that each action stands to gain, less a trifle for each step from the enemy."""
    spot, suspects = chart.sight.spot, chart.suspects()
    readings = [(guess.planets, guess.rival) for guess in chart.guesses]
    totals, cases = [0] * len(actions), 0
    for planets, rivals in readings or [(chart.sight.lights & ~suspects, suspects)]:
        field, places = Field(planets), squares(rivals)
        cases += len(places)
        for index, action in enumerate(actions):
            goal = step(spot, action.target) if action.kind == "move" else spot
            if action.kind == "fire":
                gain = field.shot_gain(spot, field.path(spot, action.target), rivals)
            else:
                gain = field.move_gain(goal, rivals)
                if gain and len(places) == 1 and _is_even_bet(chart, field, goal, places[0]):
                    gain = 1
            totals[index] += UNIT * gain - sum([distance(goal, place) for place in places])
            yield
    return [_worth(chart, action, total // max(1, cases)) for action, total in zip(actions, totals)]


def _is_even_bet(chart: "Chart", field: Field, goal: int, rival: int) -> bool:
    """Whether to step into the line of fire, because dodging on would end in a draw.

    The hit leaves 2 units against 3. If no planet cuts the rival's lines, 5 of the 14 squares to
    which we may be thrown give us the winning shot, 5 lose and 4 draw.
    """
    return (
        (chart.sight.force, chart.rival_force) == EVEN_BET
        and len(chart.guesses) == 1
        and chart.level != terms.ADVANCED  # where the rival's units are not known
        and distance(chart.sight.spot, rival) % 2 == 0  # we are the one being chased
        and not field.lines(chart.sight.spot) >> rival & 1
        and field.lines(rival) == Field(0).lines(rival)
    )


def _worth(chart: "Chart", action: "Action", gain: int) -> int:
    force, theirs = chart.sight.force, chart.likely_rival_force()
    if action.kind == "evade":  # better than a blank shot or a likely hit, worse than a safe move
        beaten = chart.duel and terms.EVADE_COST < force <= LAST_STAND < theirs
        return -UNIT // 2 if beaten else NEVER
    if action.kind == "screen":  # it costs what a blank shot does, and hides us too
        return gain - terms.SCREEN_COST * UNIT + 1 if force > terms.SCREEN_COST else NEVER
    if action.kind != "fire":
        return gain - impatience(chart)
    if force > SHOT_COST:
        return gain
    # The last unit is spent only on a sure hit that may take the enemy along.
    fatal = (chart.duel and chart.rival_force <= HIT_DAMAGE) or impatience(chart)
    return gain if fatal and gain > SURE_HIT else NEVER
