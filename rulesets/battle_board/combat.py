"""Who fires at what value, and who takes the hits. Play, the computer and all odds use these.

A volley is a list that gives, for each value, the number of dice that hit on that value or less.
"""

from rulesets.battle_board.units import (
    AIRCRAFT,
    ARTILLERY,
    ATTACKER,
    BOMBER,
    BOMBER_AGAINST_AIRCRAFT,
    BOTH_DESTROYED,
    DEFENDER,
    FIGHTER,
    HIGHEST_VALUE,
    INFANTRY,
    KINDS,
    RESERVE,
    ROUNDS_ALOFT,
    SIDES,
    SUPPORTED_INFANTRY,
    UNITS,
)
from rulesets.contract import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulesets.battle_board.units import Force

BOMB = UNITS[BOMBER].attack
LONGEST_ALOFT = max(ROUNDS_ALOFT[ATTACKER][BOMBER] + 1, ROUNDS_ALOFT[DEFENDER][BOMBER])
_NO_DICE = [0] * (HIGHEST_VALUE + 1)


def flies(slot: int) -> bool:
    return slot % KINDS in AIRCRAFT


def grounded(force: "Force") -> int:
    """How many of its units do not fly."""
    fighters = force[FIGHTER] + force[RESERVE + FIGHTER]
    return sum(force) - fighters - force[BOMBER] - force[RESERVE + BOMBER]


def attack_volley(attackers: "Force", defenders: "Force") -> tuple[list[int], int]:
    """The fire of units with no target: a volley, and apart from it the dice that hit on BOMB."""
    volley = _NO_DICE[:]
    for kind in range(KINDS):
        if attackers[kind] and kind != BOMBER:
            volley[UNITS[kind].attack] += attackers[kind]
    if attackers[INFANTRY]:
        supported = min(attackers[INFANTRY], attackers[ARTILLERY])
        volley[UNITS[INFANTRY].attack] -= supported
        volley[SUPPORTED_INFANTRY] += supported
    bombers = attackers[BOMBER]
    if bombers and not grounded(defenders):
        volley[BOMBER_AGAINST_AIRCRAFT] += bombers
        bombers = 0
    return volley, bombers


def defence_volley(before: "Force", after: "Force", round_number: int) -> list[int]:
    """The fire of units with no target, given who stood `before` and `after` the attack."""
    volley = _NO_DICE[:]
    for kind in range(KINDS):
        if before[kind]:
            volley[UNITS[kind].defence] += before[kind]
        if before[RESERVE + kind]:
            defence, unhurt = UNITS[kind].defence, after[RESERVE + kind]
            volley[defence - 1] += before[RESERVE + kind] - unhurt
            if round_number > 1:
                volley[defence] += unhurt
    return volley


def best_aim(side: int, shooter: int, round_number: int) -> int:
    """Its value against the easiest target, or 0 if it may not target in this round."""
    unit = UNITS[shooter % KINDS]
    if side == ATTACKER:
        return unit.at_front if round_number == 1 or shooter in AIRCRAFT else 0
    if shooter < RESERVE:
        return unit.from_front
    return unit.from_reserve if round_number > 1 else 0


def aim_value(side: int, shooter: int, target: int, enemy: "Force", round_number: int) -> int:
    """0 if this shooter cannot target that slot."""
    value = best_aim(side, shooter, round_number)
    if not value or not enemy[target] or (shooter == BOMBER and flies(target)):
        return 0
    if target >= RESERVE and any(enemy[:RESERVE]):
        return UNITS[shooter].at_reserves
    return value


def without_shooters(force: "Force", aims: "Sequence[Sequence[int]]") -> list[int]:
    """The units that have no target. An aim is a shooter's slot and its target's."""
    rest = list(force)
    for shooter, _ in aims:
        rest[shooter] -= 1
    return rest


def casualty_list(order: "Sequence[int]", bombs: bool = False) -> list[int]:
    """The slots on which untargeted hits fall: the front line in `order`, then the reserves."""
    kinds = [kind for kind in order if not (bombs and kind in AIRCRAFT)]
    return kinds + [RESERVE + kind for kind in kinds]


def take_hits(force: list[int], hits: int, casualties: "Sequence[int]") -> None:
    """Hits with no unit left to take them are lost."""
    for slot in casualties:
        if force[slot] >= hits:
            force[slot] -= hits
            return
        hits -= force[slot]
        force[slot] = 0


def may_fall(force: "Force", casualties: "Sequence[int]") -> list[int]:
    """The slots among which the owner chooses for the next hit."""
    standing = [slot for slot in casualties if force[slot]]
    return [slot for slot in standing if slot < RESERVE] or standing


def rounds_aloft(side: int, kind: int, long_range: bool) -> int:
    return ROUNDS_ALOFT[side][kind] + (1 if long_range and side == ATTACKER else 0)


def land(side: int, force: list[int], landed: list[int], number: int, long_range: bool) -> None:
    """Moves to `landed` the aircraft for which that round was the last."""
    for kind in AIRCRAFT:
        if rounds_aloft(side, kind, long_range) == number:
            for slot in (kind, RESERVE + kind):
                landed[slot] += force[slot]
                force[slot] = 0


def outcome(attackers: int, defenders: int, after_landing: bool = False) -> int:
    """From the number of units that each side has in the field. NOTHING while both have some."""
    if attackers:
        return NOTHING if defenders else ATTACKER
    return DEFENDER if defenders or after_landing else BOTH_DESTROYED


def end_round(
    forces: "Sequence[list[int]]", landed: "Sequence[list[int]]", number: int, long_range: bool
) -> int:
    """Once casualties have gone: aircraft land, unless the battle is over. Gives the outcome."""
    ended = outcome(sum(forces[ATTACKER]), sum(forces[DEFENDER]))
    if ended != NOTHING or number > LONGEST_ALOFT:
        return ended
    for side in SIDES:
        land(side, forces[side], landed[side], number, long_range)
    return outcome(sum(forces[ATTACKER]), sum(forces[DEFENDER]), after_landing=True)
