"""The best go for a unit: steps, an attack, and more steps."""

from rulesets.armour_duel import field, odds
from rulesets.armour_duel.game import END, RISE
from rulesets.armour_duel.sheets import CLASH_COST, ROCKET, RUN_UP, SHEETS, STEP_COST
from rulesets.armour_duel.units import may_ram
from rulesets.contract import NOTHING, Action
from rulesets.grid import beside, distance, squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.armour_duel.game import View
    from rulesets.armour_duel.units import Unit
    from rulesets.contract import Thinking

POINT = 100  # the worth of a point of armour
KILL = 300
LOST_GO = 400
BEACON = 400  # for ending a go on it
BEACON_PULL = 50  # for each step nearer
ROCKET_KEPT = 60
FOCUS = 100
CAUTION = 80
SHARED = 70
SPENT = 100
ORDER = 100
TEMPO = 100

_NEIGHBOURS = [squares(beside(1 << square)) for square in range(16)]
_BANDS = bytes(field.band_between(pair // 16, pair % 16) for pair in range(256))
_SHIELDS = [field.shields(pair // 16, pair % 16) for pair in range(256)]


class Plan:
    def __init__(self, worth: int, first: Action) -> None:
        self.worth = worth
        self.first = first


class Menace:
    """What one unit could do to another: by a shot's case, in a fight, and in a ram."""

    def __init__(self, mine: odds.Stake, theirs: odds.Stake, view: "View", shake_ms: int) -> None:
        self.mine = mine
        self.theirs = theirs
        self.gun = odds.gun_worths(mine.unit, theirs, view.criticals)
        self.rocket: list[int] = []
        if mine.unit.rockets:
            worths = odds.rocket_worths(theirs, view.criticals, shake_ms)
            self.rocket = [worth - ROCKET_KEPT for worth in worths]
        self._clashes: list[int | None] = [None, None]

    def clash(self, ramming: bool) -> int:
        worth = self._clashes[ramming]
        if worth is None:
            worth = self._clashes[ramming] = odds.clash_worth(self.mine, self.theirs, ramming)
        return worth


class Planner:
    """A `wary` one looks ahead to the enemy's replies."""

    def __init__(self, view: "View", shake_ms: int, wary: bool) -> None:
        self._view = view
        self._shake_ms = shake_ms if view.timing else 0
        self._wary = wary
        self._blocked = view.cover | field.occupied(view.units)
        stakes = [self._stake(unit) for unit in view.units]
        self._friends = [stake for stake in stakes if stake.unit.side == view.player]
        self._enemies = [stake for stake in stakes if stake.unit.side != view.player]
        self._threats: list[list[Menace]] = []
        self._now: list[list[int]] = []

    def plan(self, unit: "Unit") -> "Thinking[Plan]":
        if unit.fallen:
            return Plan(0, RISE)
        go = self._view.go
        mine = next(stake for stake in self._friends if stake.unit is unit)
        points = go.points if unit.square == go.square else unit.resources()
        blocked = self._blocked & ~(1 << unit.square)
        route, steps, firsts = _routes(unit.square, points // STEP_COST, blocked)
        rests = yield from self._rests(mine, route, blocked)
        worth, kind, target = rests[unit.square], END.kind, NOTHING
        for square in route:
            if rests[square] > worth:
                worth, kind, target = rests[square], "step", firsts[square]
        if not go.attacked:
            retreats = _retreats(rests, route, (points - CLASH_COST) // STEP_COST, blocked)
            for theirs in self._enemies:
                yield
                menace = Menace(mine, theirs, self._view, self._shake_ms)
                for square in route:
                    left = points - steps[square] * STEP_COST
                    for attack, cost, gain in self._attacks(menace, square, left, steps):
                        gain += retreats[(left - cost) // STEP_COST][square] - steps[square]
                        if gain > worth:
                            worth, kind, target = gain, attack, theirs.unit.square
                            if steps[square]:
                                kind, target = "step", firsts[square]
                                if attack == "ram":
                                    target = firsts[2 * square - theirs.unit.square]
                                    if target == NOTHING:
                                        target = square
        return Plan(worth - rests[unit.square] * ORDER // 100, Action(kind, target))

    def _attacks(
        self, menace: Menace, square: int, left: int, steps: list[int]
    ) -> list[tuple[str, int, int]]:
        """The kind, cost and worth of each attack from `square` with `left` points."""
        unit, target, view = menace.mine.unit, menace.theirs.unit, self._view
        pair = 16 * square + target.square
        case = 2 * _BANDS[pair] + (_SHIELDS[pair] & view.cover > 0)
        attacks, cost = [], SHEETS[unit.kind].gun.cost
        if left >= cost:
            attacks.append(("fire", cost, menace.gun[case]))
        if menace.rocket and left >= ROCKET.cost:
            attacks.append(("launch", ROCKET.cost, menace.rocket[case]))
        if left >= CLASH_COST and target.square in _NEIGHBOURS[square]:
            attacks.append(("fight", CLASH_COST, menace.clash(False)))
            if steps[square]:
                behind = 2 * square - target.square
                run_up = behind in _NEIGHBOURS[square] and steps[behind] == steps[square] - 1
                run_up = run_up and steps[square] >= RUN_UP and may_ram(unit, target)
            else:
                run_up = square == view.go.square and Action("ram", target.square) in view.actions
            if run_up:
                attacks.append(("ram", CLASH_COST, menace.clash(True)))
        return attacks

    def _stake(self, unit: "Unit") -> odds.Stake:
        point, kill = POINT, KILL
        view = self._view
        if self._wary:
            sheet = SHEETS[unit.kind]
            punch = sum(sheet.gun.damage) * len(unit.tracks) + unit.rockets
            point = POINT + FOCUS * (POINT * (punch + 3) // (unit.armour() + 4) - POINT) // 100
            kill = KILL * punch // 10 + (TEMPO if unit.ready else 0)
        if unit.square == view.beacon and unit.side != view.player:
            point += point * (1 + view.held[unit.side]) // 2
        return odds.Stake(unit, point, kill, LOST_GO)

    def _rests(self, mine: odds.Stake, route: list[int], blocked: int) -> "Thinking[list[int]]":
        """The worth of ending the go on each square of the route."""
        rests, beacon = [0] * 16, self._view.beacon
        if beacon != NOTHING and not blocked >> beacon & 1:
            for square in route:
                rests[square] = BEACON * (square == beacon) - BEACON_PULL * distance(square, beacon)
        if not self._wary:
            return rests
        for theirs in self._enemies:
            if theirs.unit.fallen:
                continue
            yield
            elsewhere = 0
            for friend in self._friends:
                if friend is not mine:
                    elsewhere = max(
                        elsewhere, self._replies(theirs, friend, [friend.unit.square], blocked)[0]
                    )
            caution = CAUTION if theirs.unit.ready else CAUTION * SPENT // 100
            for square, harm in zip(route, self._replies(theirs, mine, route, blocked)):
                harm -= min(harm, elsewhere) * SHARED // 100
                rests[square] -= harm * caution // 100
        return rests

    def _replies(
        self, theirs: odds.Stake, mine: odds.Stake, route: list[int], blocked: int
    ) -> list[int]:
        enemy, cover = theirs.unit, self._view.cover
        menace = Menace(theirs, mine, self._view, self._shake_ms)
        points = enemy.resources()
        stands = squares(field.reach(enemy.square, points - SHEETS[enemy.kind].gun.cost, blocked))
        near = beside(field.reach(enemy.square, points - CLASH_COST, blocked))
        shots = [max(pair) for pair in zip(menace.gun, menace.rocket or menace.gun)]
        harms = []
        for square in route:
            harm = 0
            if near >> square & 1:
                harm = menace.clash(False)
                if (
                    may_ram(enemy, mine.unit)
                    and square not in _NEIGHBOURS[enemy.square]
                    and (square % 4 == enemy.square % 4 or square // 4 == enemy.square // 4)
                ):
                    harm = max(harm, menace.clash(True))
            for stand in stands:
                if stand != square:
                    pair = 16 * stand + square
                    shot = shots[2 * _BANDS[pair] + (_SHIELDS[pair] & cover > 0)]
                    if shot > harm:
                        harm = shot
            harms.append(harm)
        return harms


def _routes(start: int, most: int, blocked: int) -> tuple[list[int], list[int], list[int]]:
    """The squares within `most` steps, nearest first; and by square, the steps and the first."""
    route, steps, firsts = [start], [16] * 16, [NOTHING] * 16
    steps[start] = 0
    for square in route:
        if steps[square] < most:
            for ahead in _NEIGHBOURS[square]:
                if steps[ahead] == 16 and not blocked >> ahead & 1:
                    steps[ahead] = steps[square] + 1
                    firsts[ahead] = ahead if square == start else firsts[square]
                    route.append(ahead)
    return route, steps, firsts


def _retreats(rests: list[int], route: list[int], most: int, blocked: int) -> list[list[int]]:
    """By steps to spare and by square, the worth of the best place in which to end."""
    retreats = [rests]
    for _ in range(most):
        nearer, further = retreats[-1], list(retreats[-1])
        for square in route:
            for ahead in _NEIGHBOURS[square]:
                if nearer[ahead] > further[square] and ahead in route:
                    further[square] = nearer[ahead]
        retreats.append(further)
    return retreats
