"""The scenarios. All are house values, and yours to edit; `battlepad match` shows the balance."""

from rulesets.armour_duel.sheets import SQUAD
from rulesets.armour_duel.units import Unit, muster

ON, OFF, TOSS = "on", "off", "toss"  # the values of its options
LAST_ROUND = 12
BEACON_ROUNDS = 4  # held at the end of this many rounds, the beacon wins the game

_KIND_OF = {"s": "scout", "w": "walker", "t": "tank", "l": "launcher", "q": SQUAD}


class Scenario:
    """In `rows`, # is a ruin and * the beacon. Player 1's units are capitals.

    Each side has `spares` figures for pilots who survive.
    """

    def __init__(self, rows: tuple[str, str, str, str], spares: int) -> None:
        self._map = "".join(rows)
        self.spares = spares
        self.beacon = self._map.find("*")

    def ruins(self) -> int:
        return sum(1 << square for square in range(16) if self._map[square] == "#")

    def units(self) -> list[Unit]:
        return [
            muster(_KIND_OF[letter.lower()], 0 if letter.isupper() else 1, square)
            for square, letter in enumerate(self._map)
            if letter.isalpha()
        ]


NAMES = ("duel", "skirmish", "beacon")

# fmt: off
SCENARIOS = {
    "duel": Scenario((
        "..st",
        ".#..",
        "..#.",
        "TS..",
    ), spares=1),
    "skirmish": Scenario((
        "..qt",
        "..#w",
        "W#..",
        "TQ..",
    ), spares=2),
    "beacon": Scenario((
        "..sl",
        ".*.q",
        "S.#.",
        "LQ..",
    ), spares=2),
}
# fmt: on
