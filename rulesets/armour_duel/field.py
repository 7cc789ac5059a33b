"""Range, cover and reach on the 4x4 field. `cover` is the set of ruins and wrecks."""

from rulesets.armour_duel.combat import needed_at
from rulesets.armour_duel.sheets import BAND_ENDS, STEP_COST
from rulesets.grid import beside, distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.armour_duel.units import Unit


def band_between(shooter: int, target: int) -> int:
    apart = distance(shooter, target)
    return (apart > BAND_ENDS[0]) + (apart > BAND_ENDS[1])


def shields(shooter: int, target: int) -> int:
    """The one or two squares beside the target that are nearer to the shooter."""
    across, down = shooter % 4 - target % 4, shooter // 4 - target // 4
    found = 0
    if across:
        found |= 1 << target + (1 if across > 0 else -1)
    if down:
        found |= 1 << target + (4 if down > 0 else -4)
    return found


def needed_for(shooter: int, target: int, cover: int) -> int:
    return needed_at(band_between(shooter, target), bool(shields(shooter, target) & cover))


def occupied(units: "list[Unit]") -> int:
    taken = 0
    for unit in units:
        taken |= 1 << unit.square
    return taken


def reach(square: int, points: int, blocked: int) -> int:
    """Where so many resource points can take a unit, its own square included."""
    reached = 1 << square
    for _ in range(points // STEP_COST):
        reached |= beside(reached) & ~blocked
    return reached
