"""The best go for a unit: steps, an attack, and more steps."""

from rulesets.armour_duel import field
from rulesets.armour_duel.game import END, RISE
from rulesets.armour_duel.odds import Menace, Stake, case
from rulesets.armour_duel.routes import Routes
from rulesets.armour_duel.sheets import CLASH_COST, ROCKET, SHEETS, STEP_COST
from rulesets.armour_duel.units import may_ram
from rulesets.contract import NOTHING, Action
from rulesets.grid import NEIGHBOURS, beside, distance, squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.armour_duel.game import View
    from rulesets.armour_duel.units import Unit
    from rulesets.contract import Thinking

POINT = 100  # the worth of a point of armour
KILL = 300
BEACON = 400  # for ending a go on it
BEACON_PULL = 50  # for each step nearer

# Only the wary planner weighs these.
CAUTION = 60  # per cent of the enemy's best replies that count against a square
SHARED = 80  # per cent of a reply that is excused if the enemy could do as much to a friend
UNMOVED = 100  # for destroying a unit before it has had its go


class Plan:
    """`gain` is how much better it leaves things than passing would."""

    def __init__(self, gain: int, first: Action) -> None:
        self.gain = gain
        self.first = first


class Planner:
    """Does the most that it can now: damage, and getting to the beacon.

    Of plans that are worth the same it takes the first, or with a `whim` of 1 the last.
    """

    def __init__(self, view: "View", shake_ms: int, whim: int) -> None:
        self.view = view
        self._whim = whim
        self._shake_ms = shake_ms if view.timing else 0
        self.blocked = view.cover | field.occupied(view.units)
        self.friends = [self.stake(unit) for unit in view.units if unit.side == view.player]
        self.enemies = [self.stake(unit) for unit in view.units if unit.side != view.player]

    def stake(self, unit: "Unit") -> Stake:
        return Stake(unit, self.weighted(unit, POINT), KILL)

    def weighted(self, unit: "Unit", worth: int) -> int:
        """An enemy on the beacon matters more with every round that its side has held it."""
        if unit.square == self.view.beacon and unit.side != self.view.player:
            return worth * (3 + self.view.held[unit.side]) // 2
        return worth

    def menace(self, attacker: Stake, target: Stake) -> Menace:
        return Menace(attacker, target, self.view.criticals, self._shake_ms)

    def rests(self, mine: Stake, places: list[int]) -> "Thinking[list[int]]":
        """By square, the worth of ending the go on each of these places."""
        yield
        return self.beacon_rests(mine.unit, places)

    def beacon_rests(self, unit: "Unit", places: list[int]) -> list[int]:
        rests, beacon = [0] * 16, self.view.beacon
        if beacon != NOTHING and (unit.square == beacon or not self.blocked >> beacon & 1):
            for place in places:
                away = distance(place, beacon)
                rests[place] = -BEACON_PULL * away if away else BEACON
        return rests

    def plan(self, square: int) -> "Thinking[Plan]":
        mine = next(stake for stake in self.friends if stake.unit.square == square)
        go = self.view.go
        points = go.points if square == go.square else mine.unit.resources()
        routes = Routes(square, 0 if mine.unit.fallen else points // STEP_COST, self.blocked)
        rests = yield from self.rests(mine, routes.squares)
        if mine.unit.fallen:  # up, it takes half the harm
            return Plan(abs(rests[square]) // 2, RISE)
        worth, kind, target = rests[square], END.kind, NOTHING
        for place in routes.squares[1:]:
            total = rests[place] - routes.steps[place]
            if total + self._whim > worth:
                worth, kind, target = total, "step", routes.first[place]
        if go.attacked:
            return Plan(worth - rests[square], Action(kind, target))
        retreats = routes.retreats(rests, (points - CLASH_COST) // STEP_COST)
        for theirs in self.enemies:
            yield
            menace = self.menace(mine, theirs)
            for place in routes.squares:
                steps = routes.steps[place]
                left = points - steps * STEP_COST
                for attack, cost, harm, first in self._attacks(menace, routes, place, left):
                    total = harm + retreats[(left - cost) // STEP_COST][place] - steps
                    if total + self._whim > worth:
                        worth = total
                        kind, target = ("step", first) if steps else (attack, theirs.unit.square)
        return Plan(worth - rests[square], Action(kind, target))

    def _attacks(
        self, menace: Menace, routes: Routes, place: int, left: int
    ) -> list[tuple[str, int, int, int]]:
        """The kind, cost, worth and first step of each attack from `place` with `left` points."""
        unit, enemy, view = menace.attacker.unit, menace.target.unit, self.view
        shot, first = case(place, enemy.square, view.cover), routes.first[place]
        attacks, cost = [], SHEETS[unit.kind].gun.cost
        if left >= cost:
            attacks.append(("fire", cost, menace.gun[shot], first))
        if menace.rocket and left >= ROCKET.cost:
            attacks.append(("launch", ROCKET.cost, menace.rocket[shot], first))
        if left >= CLASH_COST and enemy.square in NEIGHBOURS[place]:
            attacks.append(("fight", CLASH_COST, menace.clash(False), first))
            run_up = routes.run_up(place, enemy.square) if may_ram(unit, enemy) else NOTHING
            arrived = place == view.go.square == unit.square
            if run_up != NOTHING or (arrived and Action("ram", enemy.square) in view.actions):
                attacks.append(("ram", CLASH_COST, menace.clash(True), run_up))
        return attacks


class WaryPlanner(Planner):
    """Also values a unit by its punch, and looks at how each enemy could reply."""

    def __init__(self, view: "View", shake_ms: int, whim: int) -> None:
        super().__init__(view, shake_ms, whim)
        self._menaces: dict[int, Menace] = {}

    def stake(self, unit: "Unit") -> Stake:
        """Armour is worth most on a unit that hits hard and has little left."""
        punch = sum(SHEETS[unit.kind].gun.damage) * len(unit.tracks) + unit.rockets
        point = POINT * (punch + 3) // (unit.armour() + 4)
        return Stake(unit, self.weighted(unit, point), KILL * punch // 10 + UNMOVED * unit.ready)

    def rests(self, mine: Stake, places: list[int]) -> "Thinking[list[int]]":
        rests = self.beacon_rests(mine.unit, places)
        blocked = self.blocked & ~(1 << mine.unit.square)
        for theirs in self.enemies:
            enemy = theirs.unit
            if enemy.fallen:
                continue
            yield
            points, cost = enemy.resources(), SHEETS[enemy.kind].gun.cost
            stands = squares(field.reach(enemy.square, points - cost, blocked))
            near = beside(field.reach(enemy.square, points - CLASH_COST, blocked))
            elsewhere = 0
            for friend in self.friends:
                if friend is not mine:
                    harm = self._reply(theirs, friend, friend.unit.square, stands, near)
                    elsewhere = max(elsewhere, harm)
            yield
            for place in places:
                harm = self._reply(theirs, mine, place, stands, near)
                rests[place] -= (harm - min(harm, elsewhere) * SHARED // 100) * CAUTION // 100
        return rests

    def _reply(self, theirs: Stake, mine: Stake, place: int, stands: list[int], near: int) -> int:
        """The worst from an enemy that can shoot from `stands`, and fight what is `near`."""
        enemy, cover = theirs.unit, self.view.cover
        pair = 16 * enemy.square + mine.unit.square
        if pair not in self._menaces:
            self._menaces[pair] = self.menace(theirs, mine)
        menace, harm = self._menaces[pair], 0
        if near >> place & 1:
            in_line = place % 4 == enemy.square % 4 or place // 4 == enemy.square // 4
            harm = menace.clash(False)
            if in_line and place not in NEIGHBOURS[enemy.square] and may_ram(enemy, mine.unit):
                harm = max(harm, menace.clash(True))
        return max(harm, menace.best_shot(stands, place, cover))
