"""The number of hits that a volley scores, from a single roll: its luck."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LUCKS = 1 << 13  # luck is from 0 up to this
_FINE = 9  # more bits, while chances are multiplied
_BELL_VARIANCE = 2  # from here up, the hits of a volley are taken to follow the bell curve
# Sixteen equally likely slices of that curve, in hundredths of its standard deviation.
_BELL = (-199, -134, -102, -79, -59, -41, -24, -8, 8, 24, 41, 59, 79, 102, 134, 199)
_SLICE = LUCKS // len(_BELL)


class Spread:
    def __init__(self, volley: "Sequence[int]", die: int) -> None:
        mean = variance = 0  # in units of 1/die, and of its square
        for value in range(len(volley)):
            if volley[value]:
                mean += volley[value] * value
                variance += volley[value] * value * (die - value)
        self.dice = sum(volley)
        self.limits = _limits(volley, die) if variance < _BELL_VARIANCE * die * die else None
        if not self.limits:
            # In thousandths of a hit, and in tenths. Rounding adds a twelfth to the variance.
            self._middle = 1000 * mean // die + 500
            self._deviation = _root(100 * variance // (die * die) - 8)

    def hits(self, luck: int) -> int:
        limits = self.limits
        if not limits:
            hits = (self._middle + _BELL[luck // _SLICE] * self._deviation) // 1000
            return 0 if hits < 0 else min(hits, self.dice)
        hits = 0
        while luck >= limits[hits]:
            hits += 1
        return hits


def _limits(volley: "Sequence[int]", die: int) -> list[int]:
    """For each number of hits, the luck from which there are more."""
    chances = [LUCKS << _FINE]
    for value in range(len(volley)):
        for _ in range(volley[value]):
            if chances[-1]:
                chances.append(0)
            for hits in range(len(chances) - 1, 0, -1):
                chances[hits] += (chances[hits - 1] - chances[hits]) * value // die
            chances[0] -= chances[0] * value // die
    total = 1 << _FINE - 1
    for hits in range(len(chances)):
        total += chances[hits]
        chances[hits] = total >> _FINE
    chances[-1] = LUCKS
    return chances


def _root(square: int) -> int:
    """The nearest whole square root, by Newton's method."""
    root = 16 + square // 128
    for _ in range(4):
        root = (root + square // root + 1) // 2
    return root
