"""What the computer expects of an attack, in worth: one point of armour is worth 100 or so."""

from rulesets.armour_duel.aim import SWEEPS
from rulesets.armour_duel.combat import clash_damage, needed_at
from rulesets.armour_duel.sheets import BANDS, ROCKET, SHEETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.armour_duel.units import Unit

# A shot's case is twice its range band, and one more in cover.
_CASES = [(band, needed_at(band, covered)) for band in BANDS for covered in (False, True)]


class Stake:
    """What harm to a unit is worth: so much a point, a `kill` on top, and so much a lost go."""

    def __init__(self, unit: "Unit", point: int, kill: int, go: int) -> None:
        self.unit = unit
        self.point = point
        self.kill = kill
        self.go = go
        self._armour = unit.armour()
        self._front = unit.tracks[0]
        self._factor = 2 if unit.fallen else 1

    def of(self, damage: int) -> int:
        """For damage that passes from figure to figure."""
        damage *= self._factor
        if damage >= self._armour:
            return self._armour * self.point + self.kill
        return damage * self.point

    def of_hit(self, damage: int) -> int:
        """For damage to one figure."""
        damage *= self._factor
        if damage < self._front:
            return damage * self.point
        return self._front * self.point + (self.kill if self._front == self._armour else 0)


def gun_worths(unit: "Unit", stake: Stake, criticals: bool) -> list[int]:
    """By case."""
    damage, shots = SHEETS[unit.kind].gun.damage, len(unit.tracks)
    return _virtual_worths(damage, shots, stake, criticals)


def rocket_worths(stake: Stake, criticals: bool, shake_ms: int) -> list[int]:
    """By case. With no `shake_ms`, timing is off."""
    if not shake_ms:
        return _virtual_worths(ROCKET.damage, 1, stake, criticals)
    target, worths = stake.unit, []
    for band, needed in _CASES:
        sweep, damage = SWEEPS[needed], ROCKET.damage[band]
        dead_on = _within(sweep.light_ms // 2, shake_ms)
        near = _within(sweep.light_ms * (2 * len(sweep.figures) - 1) // 2, shake_ms) - dead_on
        hit = stake.of_hit(damage)
        knock = hit if target.fallen else stake.of_hit(2 * damage) + stake.go
        figures = min(sweep.figures[0], len(target.tracks))
        worths.append((dead_on * knock * figures + near * hit) // 100)
    return worths


def clash_worth(mine: Stake, theirs: Stake, ramming: bool) -> int:
    lead = mine.unit.strength(ramming) - theirs.unit.strength(ramming)
    total = 0
    for luck in range(-5, 6):  # one die less the other
        margin, ways = lead + luck, 6 - abs(luck)
        if margin > 0:
            total += ways * theirs.of(clash_damage(margin))
        elif margin < 0 and not theirs.unit.fallen:
            total -= ways * mine.of(clash_damage(margin))
    return total // 36


def _virtual_worths(
    damage: tuple[int, int, int], shots: int, stake: Stake, criticals: bool
) -> list[int]:
    worths = []
    for band, needed in _CASES:
        hit = stake.of(damage[band] * shots) if shots > 1 else stake.of_hit(damage[band])
        extra = shots * stake.of_hit(2 * damage[band]) - hit if criticals else 0
        worths.append((7 - needed) * (6 * hit + extra) // 36)
    return worths


def _within(ms: int, shake_ms: int) -> int:
    """The chance, per cent, that the difference of two rolls of `shake_ms` is within `ms`."""
    spare = max(0, shake_ms - ms)
    return 100 - 100 * spare * spare // (shake_ms * shake_ms)
