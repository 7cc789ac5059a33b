"""The odds as the device finds them: many quick battles, with no targeting and no retreat.

A volley takes one roll, its luck, and what has been worked out about a force is kept for the next
battle that meets it. Battles go in pairs, the second with the first one's luck reversed, which
cancels much of the sampling error.
"""

from rulesets.battle_board import combat
from rulesets.battle_board.units import ATTACKER, BOMBER, DEFENDER, FIGHTER, RESERVE, SLOTS
from rulesets.contract import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from rulesets.battle_board.battle import Battle
    from rulesets.dice import Dice

# Work is counted rather than timed, so that every machine gives the same answer. These are
# microseconds on the RP2040.
_BUDGET_US = 3_400_000
_STEP_US = 4000
_ROUND_US, _FORCE_US, _SPREAD_US, _TERM_US = 480, 700, 950, 32
_MOST_BATTLES = 2000
_MEMORY_BYTES, _STAND_BYTES, _SPREAD_BYTES = 30_000, 300, 110

_LUCKS = 1 << 13  # luck is from 0 up to this
_FINE = 9  # more bits, while chances are multiplied
_BELL_VARIANCE = 2  # from here up, the hits of a volley are taken to follow the bell curve
# Sixteen equally likely slices of that curve, in hundredths of its standard deviation.
_BELL = (-199, -134, -102, -79, -59, -41, -24, -8, 8, 24, 41, 59, 79, 102, 134, 199)


class _Spread:
    """How a volley's hits depend on luck."""

    def __init__(self, volley: "Sequence[int]", die: int) -> None:
        mean = variance = 0  # in units of 1/die, and of its square
        for value in range(len(volley)):
            if volley[value]:
                mean += volley[value] * value
                variance += volley[value] * value * (die - value)
        self.dice = sum(volley)
        self.limits = _limits(volley, die) if variance < _BELL_VARIANCE * die * die else None
        if self.limits is None:
            # In thousandths of a hit. Rounding to whole hits adds a twelfth to the variance.
            self.mean = 1000 * mean // die
            self.deviation = _root(100 * variance // (die * die) - 8) * 100

    def hits(self, luck: int) -> int:
        limits = self.limits
        if limits is None:
            swing = _BELL[luck * len(_BELL) // _LUCKS] * self.deviation // 100
            return max(0, min(self.dice, (self.mean + swing + 500) // 1000))
        hits = 0
        while luck >= limits[hits]:
            hits += 1
        return hits


def _limits(volley: "Sequence[int]", die: int) -> list[int]:
    """For each number of hits, the luck from which there are more."""
    chances = [_LUCKS << _FINE]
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
    chances[-1] = _LUCKS
    return chances


def _root(square: int) -> int:
    """The nearest whole square root, by Newton's method."""
    root = 16 + square // 128
    for _ in range(4):
        root = (root + square // root + 1) // 2
    return root


class _Stand:
    """A force as it may stand at some point of the battle."""

    def __init__(self, force: bytes, kept: bool) -> None:
        self.force = force
        self.kept = kept  # for later battles
        self.units = sum(force)
        self.grounded = combat.grounded(force)
        reserves = sum(force[RESERVE:])
        # Reserves fall in order, so this tells apart the ways in which they may have been hit.
        self.reserves = reserves << 8 | force[RESERVE + FIGHTER] + force[RESERVE + BOMBER]
        self.after: dict[int, _Stand] = {}  # by hits taken; bombers' hits count as negative
        self.fire: dict[int, _Spread] = {}


class Estimate:
    """`counts` holds the battles won by the attacker, held by the defender, and fatal to both."""

    def __init__(self, battle: "Battle", dice: "Dice") -> None:
        self.counts = [0, 0, 0]
        self._battle = battle
        self._dice = dice
        self._spent_us = 0
        self._free_bytes = _MEMORY_BYTES
        self._lucks: list[int] = []  # drawn by the first battle of a pair, for the second
        self._mirrored = False
        self._stands: tuple[dict[bytes, _Stand], ...] = ({}, {})
        self._bombs: dict[int, _Spread] = {}
        self._landed = [[0] * SLOTS, [0] * SLOTS]
        self._casualties = combat.casualty_list(battle.order)
        self._bombed = combat.casualty_list(battle.order, bombs=True)

    def sample(self) -> "Generator[int, None, None]":
        """From the deciding side's orders. Yields how far it has got, per cent."""
        battle, battles, pause_us = self._battle, 0, 0
        landings = combat.LANDINGS[battle.long_range]
        first = [self._stand(side, battle.forces[side]) for side in (ATTACKER, DEFENDER)]
        opening = self._stand(DEFENDER, battle.opening)
        while self._mirrored or (battles < _MOST_BATTLES and self._spent_us < _BUDGET_US):
            attackers, defenders = first
            number, ended, before = battle.round, NOTHING, opening
            while ended == NOTHING:
                if number > battle.round or battle.side == ATTACKER:
                    before, defenders = defenders, self._attack(attackers, defenders)
                if self._spent_us > pause_us:
                    pause_us = self._spent_us + _STEP_US
                    yield max(100 * battles // _MOST_BATTLES, self._spent_us // (_BUDGET_US // 100))
                attackers = self._defend(before, defenders, attackers, number)
                self._spent_us += _ROUND_US
                if not (attackers.units and defenders.units):
                    ended = combat.outcome(attackers.force, defenders.force)
                elif number in landings and (
                    attackers.grounded < attackers.units or defenders.grounded < defenders.units
                ):
                    forces = [list(attackers.force), list(defenders.force)]
                    ended = combat.end_round(forces, self._landed, number, battle.long_range)
                    attackers = self._stand(ATTACKER, forces[ATTACKER])
                    defenders = self._stand(DEFENDER, forces[DEFENDER])
                number += 1
            self.counts[ended] += 1
            battles += 1
            self._mirrored = not self._mirrored
            if not self._mirrored:
                self._lucks.clear()

    def per_cent(self) -> list[int]:
        total = sum(self.counts)
        return [(200 * count + total) // (2 * total) for count in self.counts]

    def _attack(self, attackers: _Stand, defenders: _Stand) -> _Stand:
        """The defenders who are left."""
        # The other dice are filed under 0 or 1, and the bombers' under 2 or 3.
        case = 1 if defenders.grounded else 0
        fire = attackers.fire
        if case not in fire:
            volley, bombers = combat.attack_volley(attackers.force, defenders.force)
            fire[case] = self._spread(volley, attackers)
            if bombers:
                if bombers not in self._bombs:
                    self._bombs[bombers] = self._spread([0] * combat.BOMB + [bombers], attackers)
                fire[2 + case] = self._bombs[bombers]
        if 2 + case in fire:
            defenders = self._hit(DEFENDER, defenders, -fire[2 + case].hits(self._luck()))
        return self._hit(DEFENDER, defenders, fire[case].hits(self._luck()))

    def _defend(self, before: _Stand, after: _Stand, attackers: _Stand, number: int) -> _Stand:
        """The attackers who are left."""
        case = after.reserves << 1 | (number > 1)
        spread = before.fire.get(case)
        if not spread:
            spread = self._spread(combat.defence_volley(before.force, after.force, number), before)
            if self._free_bytes > 0 or not before.fire:
                before.fire[case] = spread
        return self._hit(ATTACKER, attackers, spread.hits(self._luck()))

    def _hit(self, side: int, stand: _Stand, hits: int) -> _Stand:
        left = stand.after.get(hits) if hits else stand
        if not left:
            force = list(stand.force)
            combat.take_hits(force, abs(hits), self._bombed if hits < 0 else self._casualties)
            left = self._stand(side, force)
            if left.kept:
                stand.after[hits] = left
        return left

    def _stand(self, side: int, force: list[int]) -> _Stand:
        self._spent_us += _FORCE_US
        key = bytes(force)
        stand = self._stands[side].get(key)
        if not stand:
            stand = _Stand(key, self._free_bytes > 0)
            self._spent_us += _FORCE_US
            if stand.kept:
                self._stands[side][key] = stand
                self._free_bytes -= _STAND_BYTES
        return stand

    def _spread(self, volley: list[int], owner: _Stand) -> _Spread:
        spread = _Spread(volley, self._battle.die)
        self._spent_us += _SPREAD_US + _TERM_US * spread.dice * len(spread.limits or ()) * 2 // 3
        self._free_bytes -= _SPREAD_BYTES if owner.kept else 0
        return spread

    def _luck(self) -> int:
        if self._mirrored and self._lucks:
            return _LUCKS - 1 - self._lucks.pop(0)
        luck = self._dice.roll(_LUCKS) - 1
        if not self._mirrored:
            self._lucks.append(luck)
        return luck
