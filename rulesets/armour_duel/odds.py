"""What the computer expects of an attack, as a worth: a point of armour is worth about 100.

A shot's worth is listed by its `case`: twice its range band, and one more in cover.
"""

from rulesets.armour_duel import field
from rulesets.armour_duel.aim import SWEEPS
from rulesets.armour_duel.combat import clash_damage, needed_at
from rulesets.armour_duel.sheets import BANDS, ROCKET, SHEETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.armour_duel.units import Unit

LOST_GO = 400  # the worth of knocking a unit over, besides the damage
ROCKET_KEPT = 60  # and of having a rocket for later

_CASES = [(band, needed_at(band, covered)) for band in BANDS for covered in (False, True)]
# By shooter and target: working these out each time would take most of the thinking.
_BANDS = bytes(field.band_between(pair // 16, pair % 16) for pair in range(256))
_SHIELDS = [field.shields(pair // 16, pair % 16) for pair in range(256)]


def case(shooter: int, target: int, cover: int) -> int:
    pair = 16 * shooter + target
    return 2 * _BANDS[pair] + (_SHIELDS[pair] & cover > 0)


class Stake:
    """What harm to a unit is worth: so much a `point` of armour, and a `kill` on top."""

    def __init__(self, unit: "Unit", point: int, kill: int) -> None:
        self.unit = unit
        self._point = point
        self._kill = kill
        self._armour = unit.armour()
        self._front = unit.tracks[0]
        self._factor = 2 if unit.fallen else 1

    def of(self, damage: int) -> int:
        """For damage that passes from figure to figure."""
        damage *= self._factor
        if damage >= self._armour:
            return self._armour * self._point + self._kill
        return damage * self._point

    def of_hit(self, damage: int) -> int:
        """For damage to one figure."""
        damage *= self._factor
        if damage < self._front:
            return damage * self._point
        return self._front * self._point + (self._kill if self._front == self._armour else 0)


class Menace:
    """What one unit could do to another. With no `shake_ms`, timing is off."""

    def __init__(self, attacker: Stake, target: Stake, criticals: bool, shake_ms: int) -> None:
        unit = attacker.unit
        self.attacker = attacker
        self.target = target
        self.gun = _virtual(SHEETS[unit.kind].gun.damage, len(unit.tracks), target, criticals)
        self.rocket: list[int] = []
        if unit.rockets:
            real = _real(target, shake_ms) if shake_ms else None
            worths = real or _virtual(ROCKET.damage, 1, target, criticals)
            self.rocket = [worth - ROCKET_KEPT for worth in worths]
        self._clashes: list[int | None] = [None, None]

    def best_shot(self, stands: list[int], place: int, cover: int) -> int:
        """At a target on `place`, with either weapon, from any of `stands`."""
        gun, rocket, best = self.gun, self.rocket or self.gun, 0
        for stand in stands:
            if stand != place:
                shot = case(stand, place, cover)
                best = max(best, gun[shot], rocket[shot])
        return best

    def clash(self, ramming: bool) -> int:
        worth = self._clashes[ramming]
        if worth is None:
            worth = self._clashes[ramming] = _clash(self.attacker, self.target, ramming)
        return worth


def _virtual(damage: tuple[int, int, int], shots: int, target: Stake, criticals: bool) -> list[int]:
    worths = []
    for band, needed in _CASES:
        hit = target.of(damage[band] * shots) if shots > 1 else target.of_hit(damage[band])
        extra = shots * target.of_hit(2 * damage[band]) - hit if criticals else 0
        worths.append((7 - needed) * (6 * hit + extra) // 36)
    return worths


def _real(target: Stake, shake_ms: int) -> list[int]:
    unit, worths = target.unit, []
    for band, needed in _CASES:
        sweep, damage = SWEEPS[needed], ROCKET.damage[band]
        dead_on = _within(sweep.light_ms // 2, shake_ms)
        near = _within(sweep.light_ms * (2 * len(sweep.figures) - 1) // 2, shake_ms) - dead_on
        hit = target.of_hit(damage)
        knock = hit if unit.fallen else target.of_hit(2 * damage) + LOST_GO
        figures = min(sweep.figures[0], len(unit.tracks))
        worths.append((dead_on * (knock + hit * (figures - 1)) + near * hit) // 100)
    return worths


def _clash(attacker: Stake, target: Stake, ramming: bool) -> int:
    lead = attacker.unit.strength(ramming) - target.unit.strength(ramming)
    total = 0
    for luck in range(-5, 6):  # one die less the other
        margin, ways = lead + luck, 6 - abs(luck)
        if margin > 0:
            total += ways * target.of(clash_damage(margin))
        elif margin < 0 and not target.unit.fallen:
            total -= ways * attacker.of(clash_damage(margin))
    return total // 36


def _within(ms: int, shake_ms: int) -> int:
    """The chance, per cent, that the difference of two rolls of `shake_ms` is within `ms`."""
    spare = max(0, shake_ms - ms)
    return 100 - 100 * spare * spare // (shake_ms * shake_ms)
