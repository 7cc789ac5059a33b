"""What a duel is worth to `hard` once both ships are in plain sight.

Every move changes a ship's colour on a chequerboard, so one ship is the chaser: it can always come
to rest corner to corner with the other, and drive it into a corner of the galaxy. The cornered ship
must fire a blank shot to stay put, and then it is the chaser. So the chase is worth half a unit,
a lead of half a unit either way runs down to a draw, and any more wins. tools/exact_duel.py
bears this out.
"""

from rulesets.battle_command.terms import HIT_DAMAGE, SHOT_COST
from rulesets.grid import count

WIN = 10_000
DRAW = -4_000  # well below even, so that a fair gamble is better than a level ending
HALF_A_UNIT = 200  # within a level game
HOPE = 3  # a level game is worth half of DRAW with this many units left beyond the last two
FIRMNESS = 6  # half a unit of lead is worth half of WIN with this many units left
_DARK = 0x5A5A  # the dark squares of a chequerboard
_THROWS = 14  # the squares to which a ship that is hit may be thrown


def other_colour(spot: int) -> int:
    """A ship on `spot` is the chaser if, on its turn, the rival is on one of these squares."""
    return _DARK ^ 0xFFFF if _DARK >> spot & 1 else _DARK


def standing(force: int, theirs: int, chasing: bool) -> int:
    """With neither ship in line. The more units are left, the more can still go wrong."""
    if force <= 0:
        return DRAW if theirs <= 0 else -WIN
    if theirs <= 0:
        return WIN
    lead = 2 * (force - theirs) + (1 if chasing else -1)  # in half units
    left = force + theirs
    if -1 <= lead <= 1:
        return DRAW * HOPE // (left + HOPE - 2) + lead * HALF_A_UNIT
    return WIN * FIRMNESS * lead // (FIRMNESS * abs(lead) + left)


def after_hit(force: int, theirs: int, ours: bool, spot: int, lines: int) -> int:
    """The worth of a hit, `ours` or the rival's, fired from `spot` with these `lines` of fire."""
    in_line = count(lines) - 2  # not the shooter's square, nor the one that was hit
    return _exchange(force, theirs, ours, in_line, count(other_colour(spot) & ~lines), 2)


def _exchange(force: int, theirs: int, ours: bool, in_line: int, chases: int, replies: int) -> int:
    """Of the squares to which the target may be thrown, from `in_line` it fires back, and from
    `chases` it is the chaser.
    """
    force -= SHOT_COST if ours else HIT_DAMAGE
    theirs -= HIT_DAMAGE if ours else SHOT_COST
    chased = standing(force, theirs, ours)
    if force <= 0 or theirs <= 0:
        return chased
    answered = chasing = standing(force, theirs, not ours)
    shooter, target = (force, theirs) if ours else (theirs, force)
    if replies and (target > SHOT_COST or shooter <= HIT_DAMAGE):
        answered = _exchange(force, theirs, not ours, 4, 5, replies - 1)  # as is usual
    total = in_line * answered + chases * chasing + (_THROWS - in_line - chases) * chased
    return total // _THROWS
