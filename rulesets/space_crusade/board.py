"""Where everything stands. A figure is a number, which indexes each of the board's lists."""

from rulesets.contract import NOTHING, Record
from rulesets.space_crusade.ship import CLAW, WIDTH
from rulesets.space_crusade.units import BLIP, DREADNOUGHT, FIGURES, FIRST_ALIEN, NOBODY, Kind

HIDDEN, SCANNED, SEEN = range(3)


def footprint(kind: Kind, square: int) -> tuple[int, ...]:
    """The dreadnought's square is the top left of its four."""
    if kind is DREADNOUGHT:
        return (square, square + 1, square + WIDTH, square + WIDTH + 1)
    return (square,)


class Board(Record):
    """A marine with no square has docked, or is dead if he has no life either.

    `things` are the squares of all that can be destroyed. `standing` gives the figure on a square;
    one that is passing through a friend is not in it.
    """

    def __init__(self, terrain: bytes, things: list[int]) -> None:
        self.terrain = terrain
        self.things = things
        self.kinds = [NOBODY] * FIGURES
        self.squares = [NOTHING] * FIGURES
        self.lives = bytearray(FIGURES)
        self.known = bytearray(FIGURES)
        self.standing: dict[int, int] = {}

    def add(self, figure: int, kind: Kind, square: int, known: int) -> None:
        self.kinds[figure] = kind
        self.lives[figure] = kind.life
        self.known[figure] = known
        self.move(figure, square)

    def move(self, figure: int, square: int) -> None:
        standing = self.standing
        for left in self.covered(figure):
            if standing.get(left) == figure:
                del standing[left]
        self.squares[figure] = square
        if square != NOTHING:
            for entered in self.covered(figure):
                if entered not in standing:
                    standing[entered] = figure

    def remove(self, figure: int) -> None:
        self.move(figure, NOTHING)
        self.lives[figure] = 0
        if figure >= FIRST_ALIEN:
            self.kinds[figure] = NOBODY
            self.known[figure] = HIDDEN

    def covered(self, figure: int) -> tuple[int, ...]:
        return footprint(self.kinds[figure], self.squares[figure])

    def passing(self, figure: int) -> bool:
        for square in self.covered(figure):  # noqa: SIM110 (a generator is slow on the device)
            if self.standing.get(square) != figure:
                return True
        return False

    def marines(self) -> list[int]:
        """Those of every squad who are on the ship, and so not safe in a claw."""
        squares, terrain = self.squares, self.terrain
        return [
            marine
            for marine in range(FIRST_ALIEN)
            if squares[marine] != NOTHING and terrain[squares[marine]] < CLAW
        ]

    def aliens(self) -> list[int]:
        lives = self.lives
        return [alien for alien in range(FIRST_ALIEN, FIGURES) if lives[alien]]

    def vacancy(self) -> int:
        """A number for one more alien, or NOTHING if the ship is full."""
        for alien in range(FIRST_ALIEN, FIGURES):
            if not self.lives[alien]:
                return alien
        return NOTHING

    def copy(self) -> "Board":
        twin = Board(self.terrain, self.things)
        twin.kinds, twin.squares = list(self.kinds), list(self.squares)
        twin.lives, twin.known = bytearray(self.lives), bytearray(self.known)
        twin.standing = self.standing.copy()
        return twin

    def as_known(self) -> "Board":
        """What the squads know: no hidden alien, and nothing of a blip but its square."""
        twin = Board(self.terrain, self.things)
        known, standing = self.known, twin.standing
        twin.known = bytearray(known)
        for figure in range(FIGURES):
            if known[figure]:
                seen = known[figure] == SEEN
                twin.kinds[figure] = kind = self.kinds[figure] if seen else BLIP
                twin.lives[figure] = self.lives[figure] if seen else 1
                twin.squares[figure] = square = self.squares[figure]
                if kind is DREADNOUGHT:
                    twin.move(figure, square)
                elif square != NOTHING:
                    standing[square] = figure
        return twin
