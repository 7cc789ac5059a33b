"""How the computer crosses the universe: after Magna until it is ahead, then after the enemy."""

from rulesets.battle_command import terms
from rulesets.battle_command.gunnery import NEVER, UNIT
from rulesets.battle_command.hunch import CERTAIN, drifted
from rulesets.grid import NEIGHBOURS, beside, count, only, squares, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.battle_command.chart import Chart
    from rulesets.contract import Action, Thinking

HUNTING_LEAD = 5  # in units
PLENTY = 60  # with this many units it hunts whatever the rival has
RESERVE = 4  # units that are not spent on scans
VAGUE = 4  # Magna is scanned for when it may be on more squares than this
LOST = 6  # and an enemy when it may be on more than this
FORESIGHT = 3  # the moves that `hard` plans
FADE = 8  # tenths of Magna's worth left a move later, since the rival may get there first
BLUR = 6  # the same for a meeting, since by then ALERT will have told us more
MEETING = 3  # the units that `hard` expects to gain by a fight
STEP = 20  # the cost of each square between us and what we are after


def weigh(chart: "Chart", actions: "list[Action]", plans: bool) -> "Thinking[list[int]]":
    """The worth of each action outside a galaxy: by the way to the prize, and if it `plans`, by
    what else lies along it.
    """
    force = chart.sight.force
    hunting = force >= min(PLENTY, chart.likely_rival_force() + HUNTING_LEAD)
    wanted = chart.trail if hunting else chart.magna
    scan = terms.ENEMY_SCAN if hunting else terms.MAGNA_SCAN
    if scan in actions and force > RESERVE and count(wanted) > (LOST if hunting else VAGUE):
        return [0 if action == scan else NEVER for action in actions]
    prizes = _prizes(chart) if plans else []
    meetings = (yield from _meetings(chart)) if plans else []
    worths = []
    for action in actions:
        yield
        if action.kind != "move":
            worths.append(NEVER)
            continue
        goal = step(chart.sight.square, action.target)
        worth = -STEP * _steps(goal, wanted) if count(wanted) == 1 or not plans else 0
        if plans:
            worth += _route(prizes, meetings, goal, 0, 0)
        elif goal in (chart.hole, chart.wrinkle):
            worth -= terms.HOLE_DRAIN * UNIT
        worths.append(worth)
    return worths


def _steps(square: int, wanted: int) -> int:
    """To the nearest of the `wanted` squares."""
    reached, steps = only(square), 0
    while wanted and not reached & wanted:
        reached |= beside(reached)
        steps += 1
    return steps


def _prizes(chart: "Chart") -> list[int]:
    """What a first landing on each square is worth, on average."""
    prizes = [0] * 16
    for prize, places in (
        (terms.MAGNA_GIFT * UNIT, chart.magna),
        (-terms.HOLE_DRAIN * UNIT, chart.hole_suspects()),
        (-UNIT, only(chart.wrinkle)),
    ):
        among = squares(places)
        for square in among:
            prizes[square] += prize // len(among)
    return prizes


def _meetings(chart: "Chart") -> "Thinking[list[list[int]]]":
    """For each move and square, the worth of finding the rival there or being found by it next."""
    now, total = chart.hunch, sum(chart.hunch)
    meetings, prize = [], MEETING * UNIT
    for _ in range(FORESIGHT):
        later = drifted(now, chart.sight.square)
        meetings.append([prize * a // total + prize * b // CERTAIN for a, b in zip(now, later)])
        now, total, prize = later, CERTAIN, prize * BLUR // FADE
        yield
    return meetings


def _route(
    prizes: list[int], meetings: list[list[int]], square: int, passed: int, move: int
) -> int:
    """The worth of the best route whose `move` (counted from 0) is to `square`."""
    worth = meetings[move][square] + (0 if passed >> square & 1 else prizes[square])
    if move + 1 < FORESIGHT:
        best = NEVER
        for goal in NEIGHBOURS[square]:
            best = max(best, _route(prizes, meetings, goal, passed | 1 << square, move + 1))
        worth += best * FADE // 10
    return worth
