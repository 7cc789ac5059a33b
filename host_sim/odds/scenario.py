"""A battle to work out, with standing orders in place of the players' decisions."""

from collections import defaultdict
from dataclasses import dataclass, field

from rulesets.battle_board import combat
from rulesets.battle_board.units import (
    ARTILLERY,
    ATTACKER,
    DICE,
    INFANTRY,
    ORDER_OF_LOSS,
    RESERVE,
    SIDES,
    SLOTS,
    occupied,
)

Force = tuple[int, ...]
Kinds = tuple[int, ...]


@dataclass(frozen=True)
class Scenario:
    """Each pair is the attacker's, then the defender's."""

    forces: tuple[Force, Force]
    die: int = DICE[0]
    long_range: bool = False
    orders: tuple[Kinds, Kinds] = (ORDER_OF_LOSS, ORDER_OF_LOSS)  # of loss
    targets: tuple[Kinds, Kinds] = ((), ())  # the enemy's kinds, most wanted first
    retreat_after: int | None = None  # a round
    retreat_below: int | None = None  # a number of units

    def shooters(self, side: int, force: Force, round_number: int) -> list[int]:
        """A slot for each unit that would target, best first. Artillery supports if it can."""
        free = list(force)
        if side == ATTACKER:
            free[ARTILLERY] -= min(free[ARTILLERY], free[INFANTRY])
        slots = occupied(free) if self.targets[side] else []
        values = {slot: combat.best_aim(side, slot, round_number) for slot in slots}
        ranked = sorted(filter(values.get, values), key=values.__getitem__, reverse=True)
        return [slot for slot in ranked for _ in range(free[slot])]

    def aims(self, side: int, force: Force, enemy: Force, round_number: int) -> list[list[int]]:
        """Each shooter takes the most wanted unit in its reach that no other has taken."""
        wanted = [kind + line for kind in self.targets[side] for line in (0, RESERVE)]
        wanted = [slot for slot in wanted if enemy[slot]]
        untaken = list(enemy)
        aims = []
        for shooter in self.shooters(side, force, round_number):
            for target in wanted:
                if untaken[target] and combat.aim_value(side, shooter, target, enemy, round_number):
                    untaken[target] -= 1
                    aims.append([shooter, target])
                    break
        return aims

    def retreats(self, attackers: Force | list[int], round_number: int) -> bool:
        """At the end of that round."""
        return round_number == self.retreat_after or sum(attackers) < (self.retreat_below or 0)


@dataclass
class Odds:
    """Sums over all the ways in which the battle can go, each weighed by its chance."""

    battles: int | None = None  # how many were sampled, if it is not exact
    outcomes: list[float] = field(default_factory=lambda: [0.0, 0.0, 0.0])
    retreat: float = 0.0  # a part of the defender's chance
    rounds: float = 0.0
    # The chance of each lead: the attacker's survivors less the defender's.
    leads: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    _survivors: defaultdict[tuple[int, Force], float] = field(
        default_factory=lambda: defaultdict(float)
    )

    def add_ending(self, chance: float, outcome: int, rounds: int, lead: int) -> None:
        self.outcomes[outcome] += chance
        self.rounds += chance * rounds
        self.leads[lead] += chance

    def add_survivors(self, chance: float, forces: list[list[int]]) -> None:
        for side in SIDES:
            self._survivors[side, tuple(forces[side])] += chance

    def survivors(self, side: int) -> list[float]:
        """Expected, by slot."""
        forces = [
            (force, chance) for (who, force), chance in self._survivors.items() if who == side
        ]
        return [sum(force[slot] * chance for force, chance in forces) for slot in range(SLOTS)]

    def luck(self, lead: int) -> tuple[float, float, float]:
        """The chances that the attacker does worse than `lead`, as well, and better."""
        worse = sum(chance for other, chance in self.leads.items() if other < lead)
        better = sum(chance for other, chance in self.leads.items() if other > lead)
        return worse, self.leads.get(lead, 0.0), better
