"""Battle Command's figures, actions and events."""

from rulesets.contract import NOTHING, Action, Record
from rulesets.grid import DIRECTIONS

BASIC, INTERMEDIATE, ADVANCED = GAME_LEVELS = ("basic", "intermediate", "advanced")
STARTING_FORCE = {BASIC: 10, INTERMEDIATE: 20, ADVANCED: 40}
MAX_FORCE = 99
PLANET_COUNTS = (3, 4)
STALEMATE_ROUNDS = 50

SHOT_COST = 1
HIT_DAMAGE = 3
TRAVEL_COST = 1
EVADE_COST = 2
SCAN_COST = 1
SCREEN_COST = 1
MAGNA_GIFT = 5
HOLE_DRAIN = 3

START = Action("start")
END = Action("end")
BATTLE_STATIONS = Action("stations")
EVADE = Action("evade")
SCREEN = Action("screen")
MAGNA_SCAN = Action("magna-scan")
ENEMY_SCAN = Action("enemy-scan")
MOVES = [Action("move", direction) for direction in DIRECTIONS]
SHOTS = [Action("fire", direction) for direction in DIRECTIONS]

# What every player notices. Of another player's sound they learn who made it and no more.
PUBLIC = ("start", "end", "fire", "hit", "magna", "hole", "out")


class Event(Record):
    """Something that `player` did or met.

    Each action is an event of its own kind. These may follow it: `hit` or `miss` (of a shot),
    `struck` (you were hit since your last turn), `collide`, `magna`, `hole`, `wrinkle`, `siren`,
    `alert`, `released` (the galaxy emptied) and `out`.
    """

    def __init__(
        self, kind: str, player: int, square: int = NOTHING, direction: int = NOTHING
    ) -> None:
        self.kind = kind
        self.player = player
        self.square = square  # where a move or shot began, or what a scan or a landing found
        self.direction = direction


class Sight(Record):
    """What the unit shows a player at one moment of their own turn."""

    def __init__(
        self,
        force: int,
        square: int = NOTHING,
        spot: int = NOTHING,
        lights: int = 0,
        alert: bool = False,
    ) -> None:
        self.force = force
        self.square = square  # in the universe
        self.spot = spot  # in a galaxy; NOTHING outside one
        self.lights = lights  # planets and other ships, which look alike
        self.alert = alert
