"""Where a unit can get to in its go, and by which first step."""

from rulesets.contract import NOTHING
from rulesets.grid import NEIGHBOURS


class Routes:
    """`squares` are those within `most` steps, nearest first. `steps` and `first` go by square."""

    def __init__(self, start: int, most: int, blocked: int) -> None:
        self.squares = [start]
        self.steps = steps = [NOTHING] * 16
        self.first = first = [NOTHING] * 16
        steps[start] = 0
        for square in self.squares:
            if steps[square] < most:
                for ahead in NEIGHBOURS[square]:
                    if steps[ahead] == NOTHING and not blocked >> ahead & 1:
                        steps[ahead] = steps[square] + 1
                        first[ahead] = ahead if square == start else first[square]
                        self.squares.append(ahead)

    def run_up(self, square: int, target: int) -> int:
        """The first step of a shortest way to `square` that ends heading for `target`, if any."""
        behind = 2 * square - target
        if behind not in NEIGHBOURS[square] or not 0 <= self.steps[behind] < self.steps[square]:
            return NOTHING
        return self.first[behind] if self.steps[behind] else square

    def retreats(self, rests: list[int], most: int) -> list[list[int]]:
        """By steps to spare and by square, the best of the `rests` that can still be reached."""
        retreats, steps = [rests], self.steps
        for _ in range(most):
            nearer, further = retreats[-1], list(retreats[-1])
            for square in self.squares:
                for ahead in NEIGHBOURS[square]:
                    if nearer[ahead] > further[square] and steps[ahead] != NOTHING:
                        further[square] = nearer[ahead]
            retreats.append(further)
        return retreats
