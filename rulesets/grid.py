"""The 4x4 grid. Squares count 0-15 in reading order; a set of squares is a 16-bit mask."""

from rulesets.contract import NOTHING

UP, LEFT, RIGHT, DOWN = DIRECTIONS = (0, 1, 2, 3)
DIRECTION_NAMES = ("up", "left", "right", "down")
EVERYWHERE = 0xFFFF
_FIRST_COLUMN = 0x1111
_LAST_COLUMN = 0x8888


def square_name(square: int) -> str:
    """Rows are A-D from the top, and columns 1-4 from the left."""
    return "ABCD"[square // 4] + "1234"[square % 4]


def square_named(name: str) -> int:
    return 4 * "ABCD".index(name[0]) + "1234".index(name[1])


def step(square: int, direction: int) -> int:
    """The next square, or NOTHING beyond the edge."""
    if direction == UP:
        return square - 4 if square >= 4 else NOTHING
    if direction == DOWN:
        return square + 4 if square < 12 else NOTHING
    if direction == LEFT:
        return square - 1 if square % 4 > 0 else NOTHING
    return square + 1 if square % 4 < 3 else NOTHING


def distance(one: int, other: int) -> int:
    """Counted in orthogonal steps."""
    return abs(one // 4 - other // 4) + abs(one % 4 - other % 4)


def only(square: int) -> int:
    """The set of just this square; empty for NOTHING."""
    return 0 if square == NOTHING else 1 << square


def squares(mask: int) -> list[int]:
    return [square for square in range(16) if mask >> square & 1]


def count(mask: int) -> int:
    total = 0
    while mask:
        mask &= mask - 1
        total += 1
    return total


def beside(mask: int) -> int:
    """Every square that is one orthogonal step from a square of the set."""
    sideways = (mask & ~_FIRST_COLUMN) >> 1 | (mask & ~_LAST_COLUMN) << 1
    return (sideways | mask >> 4 | mask << 4) & EVERYWHERE


def ray(square: int, direction: int, obstacles: int) -> int:
    """The squares ahead, up to and including the first obstacle."""
    reached = 0
    square = step(square, direction)
    while square != NOTHING:
        reached |= 1 << square
        if obstacles >> square & 1:
            break
        square = step(square, direction)
    return reached


NEIGHBOURS = [squares(beside(1 << square)) for square in range(16)]
