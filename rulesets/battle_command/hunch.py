"""How likely a ship that nobody can see is to be on each square, as a list of sixteen weights.

A hunch is never changed in place, so that charts and their copies can share one.
"""

from rulesets.grid import NEIGHBOURS

CERTAIN = 3_600  # the weights' total after `drifted`
ANYWHERE = [CERTAIN // 16] * 16


def narrowed(hunch: list[int], possible: int) -> list[int]:
    """With the other squares ruled out. If that leaves none, the hunch was wrong: start again."""
    kept = [hunch[square] if possible >> square & 1 else 0 for square in range(16)]
    return kept if any(kept) else narrowed(ANYWHERE, possible)


def drifted(hunch: list[int], watcher: int) -> list[int]:
    """After a move in any direction. A ship that lands on `watcher` may flee to anywhere unseen."""
    total, after = sum(hunch), [0] * 16
    for square in range(16):
        if hunch[square]:
            goals = NEIGHBOURS[square]
            share = hunch[square] * CERTAIN // (total * len(goals))
            for goal in goals:
                after[goal] += share
    fled = after[watcher] // 32  # half of them, over sixteen squares
    return [weight + fled for weight in after] if fled else after
