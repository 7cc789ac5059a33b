"""Where everything is in Battle Command, and what flying and firing do there."""

from rulesets.battle_command import terms
from rulesets.battle_command.terms import Event, Sight
from rulesets.contract import NOTHING, Record
from rulesets.grid import EVERYWHERE, distance, only, ray, squares, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.dice import Dice


class Ship(Record):
    def __init__(
        self,
        player: int,
        force: int,
        square: int,
        spot: int = NOTHING,
        fighting: bool = False,
        screened: bool = False,
        struck: bool = False,
    ) -> None:
        self.player = player
        self.force = force
        self.square = square  # in the universe; NOTHING once the ship is out
        self.spot = spot  # in that square's galaxy, once one is laid out
        self.fighting = fighting  # has taken battle stations there
        self.screened = screened
        self.struck = struck  # was hit, and has not been told yet

    def change_force(self, change: int) -> None:
        self.force = max(0, min(terms.MAX_FORCE, self.force + change))

    def leave_galaxy(self) -> None:
        self.spot = NOTHING
        self.fighting = self.screened = False


class Space:
    def __init__(self, dice: "Dice") -> None:
        self.dice = dice
        self.ships: list[Ship] = []
        self.planets = [0] * 16  # for each square of the universe; 0 until it is laid out
        self.magna = self.hole = self.wrinkle = NOTHING

    def populate(self, level: str, players: int) -> None:
        for player in range(players):
            square = 0 if level == terms.BASIC else self._empty_square()
            self.ships.append(Ship(player, terms.STARTING_FORCE[level], square))
        if level == terms.BASIC:
            self._lay_out(0)
            return
        self.magna = self._empty_square()
        self.hole = self._empty_square()
        if level == terms.ADVANCED:
            self.wrinkle = self._empty_square()

    def company(self, ship: Ship) -> list[Ship]:
        """The other ships on the same square of the universe."""
        return [other for other in self.ships if other.square == ship.square and other is not ship]

    def rivals(self, ship: Ship) -> list[Ship]:
        """The other ships still in the game, starting with the next to play."""
        others = self.ships[ship.player + 1 :] + self.ships[: ship.player]
        return [other for other in others if other.square != NOTHING]

    def neighbours(self, ship: Ship) -> list[Ship]:
        return [other for other in self.rivals(ship) if distance(other.square, ship.square) == 1]

    def sight(self, ship: Ship) -> Sight:
        if ship.square == NOTHING:
            return Sight(0)
        if not ship.fighting:
            return Sight(ship.force, ship.square, alert=bool(self.neighbours(ship)))
        lights = self.planets[ship.square]
        for other in self.company(ship):
            if not other.screened:
                lights |= only(other.spot)
        return Sight(ship.force, ship.square, ship.spot, lights & ~only(ship.spot))

    def travel(self, ship: Ship, direction: int) -> list[Event]:
        events = [Event("move", ship.player, ship.square, direction)]
        ship.change_force(-terms.TRAVEL_COST)
        ship.square = step(ship.square, direction)
        if ship.square == self.magna:
            events.append(self.collect_magna(ship))
        elif ship.square == self.hole:
            ship.change_force(-terms.HOLE_DRAIN)
            events.append(Event("hole", ship.player, ship.square))
        elif ship.square == self.wrinkle:
            events.append(Event("wrinkle", ship.player, ship.square))
            ship.square = self._empty_square()
        return events

    def collect_magna(self, ship: Ship) -> Event:
        ship.change_force(terms.MAGNA_GIFT)
        barred = only(self.magna) | only(self.hole) | only(self.wrinkle)
        for other in self.ships:
            if self.company(other):
                barred |= only(other.square)
        self.magna = self._pick_outside(barred)
        return Event("magna", ship.player, ship.square)

    def take_stations(self, ship: Ship) -> Event:
        if not self.planets[ship.square]:
            self._lay_out(ship.square)
        elif ship.spot == NOTHING:
            self._place(ship)
        ship.fighting = True
        return Event("stations", ship.player)

    def evade(self, ship: Ship) -> Event:
        ship.change_force(-terms.EVADE_COST)
        ship.square = self._empty_square()
        ship.leave_galaxy()
        return Event("evade", ship.player)

    def manoeuvre(self, ship: Ship, direction: int) -> list[Event]:
        events = [Event("move", ship.player, ship.spot, direction)]
        goal = step(ship.spot, direction)
        if self._occupied(ship.square) & only(goal):
            events.append(Event("collide", ship.player, goal))
            self._relocate(ship)
        else:
            ship.spot = goal
        return events

    def fire(self, ship: Ship, direction: int) -> list[Event]:
        ship.change_force(-terms.SHOT_COST)
        path = ray(ship.spot, direction, self.planets[ship.square] | self._occupied(ship.square))
        outcome = "miss"
        for target in self.company(ship):
            if path & only(target.spot):
                outcome = "hit"
                target.change_force(-terms.HIT_DAMAGE)
                target.struck = True
                if target.force:
                    self._relocate(target)
        return [Event(kind, ship.player, ship.spot, direction) for kind in ("fire", outcome)]

    def remove_spent(self) -> list[Event]:
        events = []
        for ship in self.ships:
            if not ship.force and ship.square != NOTHING:
                ship.square = NOTHING
                ship.leave_galaxy()
                events.append(Event("out", ship.player))
        return events

    def close_quiet_galaxies(self) -> None:
        """A ship that is left alone returns to the universe, and its galaxy is forgotten."""
        in_use = [0] * 16
        for ship in self.ships:
            if ship.spot != NOTHING:
                if self.company(ship):
                    in_use[ship.square] = self.planets[ship.square]
                else:
                    ship.leave_galaxy()
        self.planets = in_use

    def _lay_out(self, square: int) -> None:
        for _ in range(self.dice.pick(terms.PLANET_COUNTS)):
            self.planets[square] |= only(self._pick_outside(self.planets[square]))
        for ship in self.ships:
            if ship.square == square:
                self._place(ship)

    def _place(self, ship: Ship) -> None:
        ship.spot = self._pick_outside(self.planets[ship.square] | self._occupied(ship.square))

    def _relocate(self, ship: Ship) -> None:
        ship.spot = self._pick_outside(self._occupied(ship.square))

    def _occupied(self, square: int) -> int:
        mask = 0
        for ship in self.ships:
            if ship.square == square:
                mask |= only(ship.spot)
        return mask

    def _empty_square(self) -> int:
        taken = only(self.magna) | only(self.hole) | only(self.wrinkle)
        for ship in self.ships:
            taken |= only(ship.square)
        return self._pick_outside(taken)

    def _pick_outside(self, taken: int) -> int:
        return self.dice.pick(squares(EVERYWHERE & ~taken))
