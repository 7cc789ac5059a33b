"""The odds as the device finds them: many quick battles, with no targeting and no retreat.

A large volley takes one roll, for its place on the bell curve. Battles go in pairs, the second with
the first one's luck reversed, which cancels much of the sampling error.
"""

from rulesets.battle_board import combat
from rulesets.battle_board.units import ATTACKER, DEFENDER, HIGHEST_VALUE, SLOTS
from rulesets.contract import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from rulesets.battle_board.battle import Battle
    from rulesets.dice import Dice

ROUNDS = 2000  # of fighting in all, which is what the device can do in its 5 seconds
_ROUNDS_A_STEP = 3
_FEW_DICE = 5  # up to this many are rolled one by one
# Sixteen equally likely slices of the normal curve, in hundredths of its standard deviation.
_LUCK = (-199, -134, -102, -79, -59, -41, -24, -8, 8, 24, 41, 59, 79, 102, 134, 199)


class Estimate:
    """`counts` holds the battles won by the attacker, held by the defender, and fatal to both."""

    def __init__(self, battle: "Battle", dice: "Dice") -> None:
        self.counts = [0, 0, 0]
        self.rounds = 0
        self._battle = battle
        self._dice = dice
        self._lucks: list[int] = []  # drawn by the first battle of a pair, for the second
        self._mirrored = False
        self._landed = [[0] * SLOTS, [0] * SLOTS]
        everyone, bombed = (
            combat.casualty_list(battle.order),
            combat.casualty_list(battle.order, True),
        )
        attackers, defenders = battle.forces
        self._attackers = [slot for slot in everyone if attackers[slot]]
        self._defenders = [slot for slot in everyone if defenders[slot]]
        self._bombed = [slot for slot in bombed if defenders[slot]]

    def sample(self) -> "Generator[None, None, None]":
        """From the deciding side's orders."""
        battle = self._battle
        while self.rounds < ROUNDS or self._mirrored:
            forces = (battle.forces[ATTACKER][:], battle.forces[DEFENDER][:])
            number, ended = battle.round, NOTHING
            while ended == NOTHING:
                self._exchange(forces[ATTACKER], forces[DEFENDER], number)
                ended = combat.end_round(forces, self._landed, number, battle.long_range)
                number += 1
                self.rounds += 1
                if self.rounds % _ROUNDS_A_STEP == 0:
                    yield
            self.counts[ended] += 1
            self._mirrored = not self._mirrored
            if not self._mirrored:
                self._lucks.clear()

    def per_cent(self) -> list[int]:
        total = sum(self.counts)
        return [(200 * count + total) // (2 * total) for count in self.counts]

    def _exchange(self, attackers: list[int], defenders: list[int], number: int) -> None:
        battle = self._battle
        if number == battle.round and battle.side == DEFENDER:
            before = battle.opening
        else:
            before = defenders[:]
            volley, bombers = combat.attack_volley(attackers, defenders)
            if bombers:
                bombs = self._hits([0] * combat.BOMB + [bombers])
                combat.take_hits(defenders, bombs, self._bombed)
            combat.take_hits(defenders, self._hits(volley), self._defenders)
        hits = self._hits(combat.defence_volley(before, defenders, number))
        combat.take_hits(attackers, hits, self._attackers)

    def _hits(self, volley: list[int]) -> int:
        die, dice = self._battle.die, sum(volley)
        if dice <= _FEW_DICE:
            roll, hits = self._dice.roll, 0
            for value in range(1, HIGHEST_VALUE + 1):
                if volley[value]:
                    for _ in range(volley[value]):
                        hits += roll(die) <= value
            return hits
        mean = variance = 0  # in units of 1/die, and of its square
        for value in range(1, HIGHEST_VALUE + 1):
            if volley[value]:
                mean += volley[value] * value
                variance += volley[value] * value * (die - value)
        deviation = _root(variance - die * die // 12)  # rounding puts that twelfth back
        hits = (100 * mean + self._luck() * deviation + 50 * die) // (100 * die)
        return 0 if hits < 0 else dice if hits > dice else hits

    def _luck(self) -> int:
        if self._mirrored and self._lucks:
            return -self._lucks.pop(0)
        luck = _LUCK[self._dice.roll(len(_LUCK)) - 1]
        if not self._mirrored:
            self._lucks.append(luck)
        return luck


def _root(square: int) -> int:
    """The square root, to the nearest whole number or so, by Newton's method."""
    root = 8 + square // 64
    for _ in range(3 if square < 4000 else 5):
        root = (root + square // root + 1) // 2
    return root
