"""The unit sheets and the numbers of combat. All are house values, and yours to edit."""

SHORT, MEDIUM, LONG = BANDS = (0, 1, 2)
GREEN, YELLOW, RED = (0, 1, 2)

BAND_ENDS = (1, 3)  # short and medium range reach this many squares
NEEDED = (2, 3, 4)  # to hit, by range
COVER_PENALTY = 1  # added to the number needed
STEP_COST = 1  # in resource points
CLASH_COST = 1  # of a ram or a fight
RUN_UP = 1  # squares that a vehicle must just have driven straight at what it rams
MOST_CLASH_DAMAGE = 6
FULL_SQUAD = 6


class Weapon:
    """`cost` is in resource points, and `damage` is by range."""

    def __init__(self, name: str, cost: int, damage: tuple[int, int, int]) -> None:
        self.name = name
        self.cost = cost
        self.damage = damage


class Sheet:
    """`track` is the armour at which each zone begins, and `resources` the points in each.

    `close` is the close-combat weapon. A squad's track, gun and `close` are each trooper's.
    """

    def __init__(
        self,
        points: int,
        track: tuple[int, int, int],
        resources: tuple[int, int, int],
        gun: Weapon,
        rockets: int,
        close: int,
        figures: int = 1,
    ) -> None:
        self.points = points
        self.track = track
        self.resources = resources
        self.gun = gun
        self.rockets = rockets
        self.close = close
        self.figures = figures


ROCKET = Weapon("rocket", 2, (3, 3, 2))  # the real weapon
SQUAD = "squad"
KINDS = ("scout", "walker", "tank", "launcher", SQUAD)

# The matrix shows a track at one LED a point, so 16 is the most armour that can be read.
# fmt: off
SHEETS = {
    #                 points, track,   resources, gun,                          rockets, close
    "scout":    Sheet(30, (11, 7, 3),  (5, 4, 3), Weapon("carbine", 2, (4, 2, 1)),     1, 1),
    "walker":   Sheet(40, (14, 9, 4),  (4, 3, 2), Weapon("autocannon", 2, (5, 3, 1)),  2, 4),
    "tank":     Sheet(50, (16, 10, 5), (5, 4, 3), Weapon("machine gun", 3, (7, 4, 2)), 1, 2),
    "launcher": Sheet(40, (12, 8, 4),  (4, 3, 2), Weapon("mortar", 2, (1, 4, 5)),      3, 0),
    SQUAD:      Sheet(20, (2, 0, 0),   (3, 3, 3), Weapon("rifle", 2, (1, 1, 1)),       0, 1, 4),
}
# fmt: on
