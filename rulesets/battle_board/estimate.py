"""The odds as the device finds them: many quick battles, with no targeting and no retreat.

What has been worked out about a force is kept for the next battle that meets it. Battles go in
pairs, the second with the first one's luck reversed, which cancels much of the sampling error.

MicroPython puts the frame of any but the smallest function on the heap, at up to half a
millisecond a call, so the usual path stays inside `sample` and calls only tiny ones.
"""

from rulesets.battle_board import combat
from rulesets.battle_board.spread import LUCKS, Spread
from rulesets.battle_board.units import ATTACKER, BOMBER, DEFENDER, FIGHTER, RESERVE, SLOTS
from rulesets.contract import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from rulesets.battle_board.battle import Battle
    from rulesets.dice import Dice

# Work is counted rather than timed, so that every machine gives the same answer. These are
# microseconds on the RP2040.
_BUDGET_US = 3_400_000
_STEP_US = 5000
_VOLLEY_US, _FORCE_US, _SPREAD_US, _TERM_US = 330, 700, 1200, 22
_MOST_BATTLES = 2000
_MEMORY_BYTES, _STAND_BYTES, _SPREAD_BYTES = 30_000, 300, 110
_LUCKS_KEPT = 48

# What may befall a force: hits, or bombers' hits plus _BOMBED, or a round's number plus _LANDING.
_BOMBED, _LANDING = 10_000, 20_000


class _Stand:
    """A force as it may stand at some point of the battle."""

    def __init__(self, side: int, force: bytes, kept: bool) -> None:
        self.side = side
        self.force = force
        self.kept = kept  # for later battles
        self.units = sum(force)
        self.grounded = combat.grounded(force)
        # Reserves fall in order, so this tells apart the ways in which they may have been hit.
        flying = force[RESERVE + FIGHTER] + force[RESERVE + BOMBER]
        self.reserves = (sum(force[RESERVE:]) << 8 | flying) << 1
        self.after = {0: self, _BOMBED: self}  # by what befalls it
        self.fire: dict[int, Spread] = {}  # by the little else that it depends on
        self.bombs: Spread | None = None


class Estimate:
    """`counts` holds the battles won by the attacker, held by the defender, and fatal to both."""

    def __init__(self, battle: "Battle", dice: "Dice") -> None:
        self.counts = [0, 0, 0]
        self._battle = battle
        self._dice = dice
        self._spent_us = 0
        self._free_bytes = _MEMORY_BYTES
        self._lucks = [0] * _LUCKS_KEPT  # drawn by the first battle of a pair, for the second
        self._drawn = self._used = 0
        self._stands: tuple[dict[bytes, _Stand], ...] = ({}, {})
        self._bombs: dict[int, Spread] = {}
        self._landed = [0] * SLOTS
        self._casualties = combat.casualty_list(battle.order)
        self._bombed = combat.casualty_list(battle.order, bombs=True)

    def sample(self) -> "Generator[int, None, None]":
        """From the deciding side's orders. Yields how far it has got, per cent."""
        battle, battles, pause_us = self._battle, 0, 0
        first = [self._stand(side, battle.forces[side]) for side in (ATTACKER, DEFENDER)]
        opening = self._stand(DEFENDER, battle.opening)
        while battles % 2 or (battles < _MOST_BATTLES and self._spent_us < _BUDGET_US):
            attackers, defenders = first
            number, ended, before = battle.round, NOTHING, opening
            while ended == NOTHING:
                if number > battle.round or battle.side == ATTACKER:
                    before, case = defenders, 1 if defenders.grounded else 0
                    spread = attackers.fire.get(case) or self._attack(attackers, defenders, case)
                    if case and attackers.bombs:
                        defenders = self._befall(defenders, _BOMBED + self._roll(attackers.bombs))
                    defenders = self._befall(defenders, self._roll(spread))
                if self._spent_us > pause_us:
                    pause_us = self._spent_us + _STEP_US
                    yield max(100 * battles // _MOST_BATTLES, self._spent_us // (_BUDGET_US // 100))
                case = defenders.reserves + (number > 1)
                spread = before.fire.get(case) or self._defence(before, defenders, number, case)
                attackers = self._befall(attackers, self._roll(spread))
                ended = combat.outcome(attackers.units, defenders.units)
                if ended == NOTHING and number <= combat.LONGEST_ALOFT:
                    if attackers.grounded < attackers.units:
                        attackers = self._befall(attackers, _LANDING + number)
                    if defenders.grounded < defenders.units:
                        defenders = self._befall(defenders, _LANDING + number)
                    ended = combat.outcome(attackers.units, defenders.units, True)
                number += 1
            self.counts[ended] += 1
            battles += 1
            self._drawn, self._used = min(self._used, _LUCKS_KEPT) if battles % 2 else 0, 0

    def per_cent(self) -> list[int]:
        total = sum(self.counts)
        return [(200 * count + total) // (2 * total) for count in self.counts]

    def _roll(self, spread: Spread) -> int:
        self._spent_us += _VOLLEY_US
        used = self._used
        self._used = used + 1
        if used < self._drawn:
            return spread.hits(LUCKS - 1 - self._lucks[used])
        luck = self._dice.roll(LUCKS) - 1
        if used < _LUCKS_KEPT:
            self._lucks[used] = luck
        return spread.hits(luck)

    def _befall(self, stand: _Stand, what: int) -> _Stand:
        return stand.after.get(what) or self._work_out(stand, what)

    def _work_out(self, stand: _Stand, what: int) -> _Stand:
        force = list(stand.force)
        if what > _LANDING:
            combat.land(stand.side, force, self._landed, what - _LANDING, self._battle.long_range)
        elif what > _BOMBED:
            combat.take_hits(force, what - _BOMBED, self._bombed)
        else:
            combat.take_hits(force, what, self._casualties)
        left = self._stand(stand.side, force)
        if left.kept:
            stand.after[what] = left
        return left

    def _stand(self, side: int, force: list[int]) -> _Stand:
        self._spent_us += _FORCE_US
        key = bytes(force)
        stand = self._stands[side].get(key)
        if not stand:
            stand = _Stand(side, key, self._free_bytes > 0)
            self._spent_us += _FORCE_US
            if stand.kept:
                self._stands[side][key] = stand
                self._free_bytes -= _STAND_BYTES
        return stand

    def _attack(self, attackers: _Stand, defenders: _Stand, case: int) -> Spread:
        volley, bombers = combat.attack_volley(attackers.force, defenders.force)
        if bombers:
            if bombers not in self._bombs:
                self._bombs[bombers] = self._spread([0] * combat.BOMB + [bombers], attackers)
            attackers.bombs = self._bombs[bombers]
        attackers.fire[case] = self._spread(volley, attackers)
        return attackers.fire[case]

    def _defence(self, before: _Stand, after: _Stand, number: int, case: int) -> Spread:
        spread = self._spread(combat.defence_volley(before.force, after.force, number), before)
        if self._free_bytes > 0 or not before.fire:
            before.fire[case] = spread
        return spread

    def _spread(self, volley: list[int], owner: _Stand) -> Spread:
        spread = Spread(volley, self._battle.die)
        self._spent_us += _SPREAD_US + _TERM_US * spread.dice * len(spread.limits or ())
        self._free_bytes -= _SPREAD_BYTES if owner.kept else 0
        return spread
