"""The board's two tables. A die of the value or less hits; 0 means that the unit cannot.

A force is a list of counts by slot: a slot for each kind on the front line, then one for each kind
in reserve. The attacker has no reserves.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    Force: TypeAlias = Sequence[int]

ATTACKER, DEFENDER = SIDES = (0, 1)
BOTH_DESTROYED = 2  # a battle's outcome is this, or the side that has the field
SIDE_NAMES = ("attacker", "defender")


class Unit:
    def __init__(
        self,
        name: str,
        attack: int,
        at_front: int,
        at_reserves: int,
        defence: int,
        from_front: int,
        from_reserve: int,
        price: int,
    ) -> None:
        self.name = name
        self.attack = attack
        self.at_front = at_front  # attacking, with a target on the front line
        self.at_reserves = at_reserves  # attacking, with a target behind it
        self.defence = defence
        self.from_front = from_front  # defending on the front line, with a target
        self.from_reserve = from_reserve  # defending in reserve, with a target
        self.price = price  # a house value, for the game


# In the default order of loss.
# fmt: off
UNITS = (
    #                  attack  at     at        defence  from   from     price
    #                          front  reserves           front  reserve
    Unit("infantry",   2,      0,     0,        5,       0,     4,       4),
    Unit("airborne",   5,      4,     3,        5,       0,     0,       4),
    Unit("mechanized", 4,      3,     0,        6,       0,     6,       5),
    Unit("artillery",  5,      4,     0,        5,       5,     0,       5),
    Unit("aa",         1,      0,     0,        3,       0,     0,       3),
    Unit("armor",      7,      6,     0,        6,       0,     5,       5),
    Unit("transport",  1,      0,     0,        3,       0,     0,       3),
    Unit("submarine",  3,      7,     4,        5,       0,     0,       5),
    Unit("destroyer",  7,      5,     0,        7,       0,     5,       6),
    Unit("fighter",    7,      6,     5,        9,       8,     0,       6),
    Unit("bomber",     9,      8,     7,        3,       0,     0,       6),
    Unit("carrier",    1,      0,     0,        5,       0,     0,       4),
    Unit("battleship", 9,      8,     0,        9,       0,     9,       7),
)
# fmt: on

NAMES = [unit.name for unit in UNITS]
KINDS = len(UNITS)
RESERVE = KINDS  # added to a kind, it gives that kind's slot in reserve
SLOTS = 2 * KINDS
MOST_OF_A_KIND = 99

INFANTRY, ARTILLERY = NAMES.index("infantry"), NAMES.index("artillery")
FIGHTER, BOMBER = AIRCRAFT = (NAMES.index("fighter"), NAMES.index("bomber"))

SUPPORTED_INFANTRY = 4
BOMBER_AGAINST_AIRCRAFT = 3
HIGHEST_VALUE = 9
ROUNDS_ALOFT = ({FIGHTER: 2, BOMBER: 3}, {FIGHTER: 3, BOMBER: 4})  # attacking, and defending
DICE = (12, 10)
ORDER_OF_LOSS = tuple(range(KINDS))


def force_of(slots: list[int]) -> list[int]:
    """The force that has one unit for each slot listed."""
    force = [0] * SLOTS
    for slot in slots:
        force[slot] += 1
    return force


def occupied(force: "Force") -> list[int]:
    return [slot for slot in range(SLOTS) if force[slot]]


def cost(force: "Force") -> int:
    return sum([UNITS[slot % KINDS].price * force[slot] for slot in occupied(force)])
