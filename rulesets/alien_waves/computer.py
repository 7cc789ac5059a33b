"""Alien Waves' computer player. It picks a place to stand, walks there, and fires or rests.

`easy` shoots at whatever is nearest. `normal` fetches power-ups and takes the surest shot in
reach. `hard` plays for points: it weighs a run of hits, with the prize at its end, against the
bombs that a miss would leave it under, and it will end a turn early to take cover.
"""

from rulesets.alien_waves import tables
from rulesets.alien_waves.field import BASE, SQUADRON, needed_to_save
from rulesets.alien_waves.game import DOWN, END, FIRE, LEFT, RIGHT, UP
from rulesets.contract import LEVELS as LEVELS
from rulesets.contract import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.alien_waves.field import Defender, Field, Formation
    from rulesets.alien_waves.game import View
    from rulesets.contract import Action, Thinking
    from rulesets.dice import Dice

# Worths are in hundredths of a point, so that chances can be weighed without floats.
CERTAIN = 100
LIFE_POINTS = 600
BASE_SHIP_POINTS = 5  # less than it scores: left alone, it may fly in a squadron
SQUADRON_SHIP_POINTS = 60  # more than it scores: it brings the last ship nearer
POWER_UP_POINTS = 100
INCH_WORTH = 5
_MOTHERSHIP_POINTS = sum(tables.MOTHERSHIP_PRIZES) // len(tables.MOTHERSHIP_PRIZES)
_LONGEST_RUN = 9  # of hits worth counting on
_BEST_BASE_RUN = _LONGEST_RUN * BASE_SHIP_POINTS * CERTAIN
_WORST = -100_000_000
_STANDS = (1, 2)  # the levels that a player can be on


class Plan:
    """The best place found so far, and the first thing to do about it."""

    def __init__(self, me: "Defender", movement: int) -> None:
        self._me = me
        self._movement = movement
        self.stands = _STANDS if movement >= tables.LEVEL_CHANGE_COST else (me.level,)
        self.worth = _WORST
        self.first_action = END

    def consider(self, column: int, level: int, worth: int, action: "Action") -> None:
        me = self._me
        cost = abs(column - me.column) + (0 if level == me.level else tables.LEVEL_CHANGE_COST)
        worth -= cost * INCH_WORTH
        if cost <= self._movement and worth > self.worth:
            self.worth = worth
            if column != me.column:
                self.first_action = LEFT if column < me.column else RIGHT
            elif level != me.level:
                self.first_action = UP if level > me.level else DOWN
            else:
                self.first_action = action


def think(view: "View", level: str, dice: "Dice") -> "Thinking[Action]":
    if len(view.actions) == 1:
        return view.actions[0]
    field = view.field
    me = field.defenders[view.player]
    if level == "easy":
        return _nearest_shot(view, me)
    plan = Plan(me, view.movement)
    for marker in field.power_ups:
        if marker.level in _STANDS:
            plan.consider(marker.column, marker.level, 0, END)
    if plan.first_action is not END:
        return plan.first_action
    yield
    (_play_for_points if level == "hard" else _take_surest_shot)(plan, field, me)
    return plan.first_action


def _nearest_shot(view: "View", me: "Defender") -> "Action":
    if FIRE in view.actions:
        return FIRE
    for distance in range(1, tables.WIDTH if view.movement else 0):
        if view.field.target(me.column - distance):
            return LEFT
        if view.field.target(me.column + distance):
            return RIGHT
    return END


def _firing_columns(field: "Field", target: "Formation", start: int) -> list[int]:
    """From which a shot meets the target: `start` itself, or else the nearest on each side."""
    if field.target(start) is target:
        return [start]
    first, last = target.left, target.left + len(target.ships) - 1
    columns = []
    for side in (
        range(min(start - 1, last), first - 1, -1),
        range(max(start + 1, first), last + 1),
    ):
        for column in side:
            if target.ships[column - first] and field.target(column) is target:
                columns.append(column)
                break
    return columns


def _take_surest_shot(plan: Plan, field: "Field", me: "Defender") -> None:
    for target in field.flying + [field.base]:
        for column in _firing_columns(field, target, me.column):
            for stand in plan.stands:
                needed = field.needed_to_hit(target, stand, me.gun)
                plan.consider(column, stand, -needed * CERTAIN, FIRE)


def _play_for_points(plan: Plan, field: "Field", me: "Defender") -> None:
    bombs = field.bomb_dice() * (tables.DIE + 1 - field.wave_values().bomb_on)  # in tenths
    least_risk = _risk(bombs, tables.BASE_LEVEL, 1) if any(field.base.ships) else 0
    for target in field.flying + [field.base]:
        if target.kind == BASE and plan.worth > _BEST_BASE_RUN - least_risk:
            return
        columns = _firing_columns(field, target, me.column)
        for stand in plan.stands if columns else ():
            worth, cleared = _run_of_hits(
                target, field.needed_to_hit(target, stand, me.gun), me.gun
            )
            worth -= cleared * _risk(bombs, tables.BASE_LEVEL, stand) // CERTAIN
            for column in columns:
                risk = _risk(bombs, field.bombing_level(column), stand)
                plan.consider(column, stand, worth - (CERTAIN - cleared) * risk // CERTAIN, FIRE)
    for column in _cover(field, me) if plan.worth < -least_risk else ():
        above = field.bombing_level(column)
        for stand in plan.stands:
            plan.consider(column, stand, -_risk(bombs, above, stand), END)


def _cover(field: "Field", me: "Defender") -> list[int]:
    """Staying put, or standing just outside a squadron's reach."""
    columns = [me.column]
    for squadron in field.squadrons():
        columns.append(squadron.left - tables.BOMB_REACH - 1)
        columns.append(squadron.left + len(squadron.ships) + tables.BOMB_REACH)
    return [column for column in columns if 0 <= column < tables.WIDTH]


def _run_of_hits(target: "Formation", needed: int, gun: int) -> tuple[int, int]:
    """The worth of shooting at a formation until a miss, and the chance of destroying it all."""
    each = BASE_SHIP_POINTS if target.kind == BASE else SQUADRON_SHIP_POINTS
    a_hit = min(2, len(tables.GUNS[gun].blast))
    chance, worth = CERTAIN, 0
    for _ in range(0, min(sum(target.ships), _LONGEST_RUN), a_hit):
        chance = chance * (tables.DIE + 1 - needed) // tables.DIE
        worth += chance * each * a_hit
    if target.kind == BASE:
        return worth, 0
    if target.kind == SQUADRON:
        return worth + chance * (tables.LAST_SHIP_POINTS[target.size] + POWER_UP_POINTS), chance
    return chance * _MOTHERSHIP_POINTS, chance


def _risk(bombs: int, above: int, stand: int) -> int:
    if above == NOTHING:
        return 0
    if above == tables.LOWEST_FLIGHT:
        bombs += tables.DIE  # the parting bomb
    return bombs * (needed_to_save(above, stand) - 1) * LIFE_POINTS
