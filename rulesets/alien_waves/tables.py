"""Every number in Alien Waves: first those that its text fixes, then our house values."""

# ---- Fixed by the text ----

DIE = 10
LIVES = 3
MOVEMENT = 10  # inches a turn; a column is an inch wide
LEVEL_CHANGE_COST = 3
BASE_LEVEL = 8
MOTHERSHIP_LEVEL = 9
WAVE_COLUMNS, WAVE_ROWS = 10, 3
SMALLEST_SQUADRON, LARGEST_SQUADRON = 3, 9
SAVE = 9  # less the distance in levels
BASE_POINTS, SQUADRON_POINTS = 10, 20
EXTRA_LIFE_EVERY = {1: 2000, 2: 1500, 3: 1000}  # points, by the players at the start

# ---- House values ----

WIDTH = 16
STARTING_COLUMNS = (8, 7, 9)  # side by side in the middle

# (at least this many ships at the base, what that takes off the roll needed)
MASSED_BONUS = ((25, 5), (20, 4), (15, 3), (10, 2), (5, 1), (0, 0))

# (at least this many ships at the base, bomb dice). Each squadron in flight adds a die.
BOMB_DICE = ((21, 3), (11, 2), (0, 1))
BOMB_REACH = 1  # a squadron bombs players this many columns to either side of its ships


class Wave:
    """A bomb falls, or a squadron is launched, on a d10 of at least that much."""

    def __init__(self, bomb_on: int, launch_on: int, most_squadrons: int) -> None:
        self.bomb_on = bomb_on
        self.launch_on = launch_on
        self.most_squadrons = most_squadrons


WAVES = (  # the last repeats
    Wave(bomb_on=10, launch_on=6, most_squadrons=1),
    Wave(bomb_on=9, launch_on=6, most_squadrons=1),
    Wave(bomb_on=9, launch_on=6, most_squadrons=2),
    Wave(bomb_on=8, launch_on=5, most_squadrons=2),
    Wave(bomb_on=7, launch_on=5, most_squadrons=2),
    Wave(bomb_on=6, launch_on=4, most_squadrons=2),
    Wave(bomb_on=4, launch_on=3, most_squadrons=2),
)


class Pattern:
    """`steps` are (columns onward, levels down), one an alien turn, over and over."""

    def __init__(self, name: str, steps: tuple[tuple[int, int], ...]) -> None:
        self.name = name
        self.steps = steps


PATTERNS = (
    Pattern("dive", ((1, 1),)),
    Pattern("zigzag", ((3, 1), (-3, 1))),
    Pattern("sweep", ((2, 0), (2, 1))),
    Pattern("stairs", ((4, 0), (0, 2))),
    Pattern("swoop", ((1, 2), (2, 1), (2, -1))),
)
SQUADRON_COLUMNS = 3
LAUNCH_LEVEL = 7
LOWEST_FLIGHT = 3  # instead of going lower, a squadron drops a parting bomb and flies home
LAST_SHIP_POINTS = {3: 100, 4: 100, 5: 200, 6: 200, 7: 300, 8: 400, 9: 500}  # by size at launch

MOTHERSHIP_ON = 10
MOTHERSHIP_VISITS = 2  # a wave, so that sparing the last ship earns nothing
MOTHERSHIP_SPEED = 2
MOTHERSHIP_PRIZES = (50, 100, 150, 200, 300, 500)

POWER_UP_ON = 4
UPGRADE = 0  # the prize that is a better gun and no points
POWER_UP_PRIZES = (UPGRADE, UPGRADE, UPGRADE, 100, 200, 300)
SPARE_UPGRADE_POINTS = 300  # for a player who has the best gun already


class Gun:
    """`aim` comes off the roll needed. A hit takes a ship from each column of `blast`, counted
    from the target's and within its formation."""

    def __init__(self, name: str, aim: int, blast: tuple[int, ...]) -> None:
        self.name = name
        self.aim = aim
        self.blast = blast


GUNS = (
    Gun("cannon", 0, (0,)),
    Gun("laser", 1, (0,)),
    Gun("piercer", 1, (0, 0)),
    Gun("scatter gun", 1, (0, 0, -1, 1)),
)
UPGRADES_LOST_WITH_A_LIFE = 1


def by_ships(table: tuple[tuple[int, int], ...], ships: int) -> int:
    for least, value in table:
        if ships >= least:
            return value
    raise ValueError(f"the table has no row for {ships} ships")
