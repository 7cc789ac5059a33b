"""The screens on which every key is a square: a kind of unit, or undo, line or go."""

from firmware.battle_board.effects import SQUARES, UNIT_KEYS, echo
from firmware.console import Legend
from firmware.keys import LABELS
from firmware.palette import BLANK, CURSOR, FIRE, HINT, paint
from rulesets.battle_board import units
from rulesets.battle_board.units import KINDS, NAMES, RESERVE, SIDE_NAMES, occupied
from rulesets.contract import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.battle_board.effects import Colours
    from firmware.console import Console
    from firmware.ports import Steps
    from rulesets.battle_board.units import Force

UNDO_KEY, LINE_KEY, GO_KEY = "*#D"

_SHORT = {
    "mechanized": "mech",
    "transport": "transp",
    "submarine": "sub",
    "destroyer": "destr",
    "battleship": "b'ship",
}
_LABELS = {
    key: f"{_SHORT.get(unit.name, unit.name)} {unit.attack}/{unit.defence} ({unit.price})"
    for key, unit in zip(UNIT_KEYS, units.UNITS)
}
_LABELS.update({UNDO_KEY: "undo", LINE_KEY: "line", GO_KEY: "go"})
UNITS = Legend("Units", _LABELS, repeats=UNIT_KEYS)


class Picker:
    """It shows one line at a time: `line` is 0 for the front, or RESERVE."""

    def __init__(self, console: "Console", colours: "Colours") -> None:
        self._console = console
        self._colours = colours
        self.line = 0
        self.slot = NOTHING  # the last one picked

    def turn_to(self, slots: "Sequence[int]") -> None:
        """Show the line that has the first of these."""
        self.line = RESERVE if slots and min(slots) >= RESERVE else 0

    def ask(
        self,
        side: int,
        force: "Force",
        slots: "Sequence[int]",
        spare_keys: str,
        caption: str,
        number: int,
        marked: "Sequence[int]" = (),
    ) -> "Steps[str]":
        """Gives one of `spare_keys`, or "" once `slot` is one of `slots`.

        The force is lit, with the `marked` slots picked out. Other kinds on offer glimmer.
        """
        console, line = self._console, self.line
        kinds = [slot - line for slot in slots if 0 <= slot - line < KINDS]
        picture = paint(BLANK, [SQUARES[kind] for kind in kinds], HINT)
        picture = self._colours.line(side, force, line, picture)
        here = [SQUARES[slot - line] for slot in marked if 0 <= slot - line < KINDS]
        picture = paint(picture, here, FIRE)
        if line or any(force[RESERVE:]):
            role = self._colours.role(side, RESERVE) if line else HINT
            picture = paint(picture, (LABELS.index(LINE_KEY),), role)
        if GO_KEY in spare_keys:
            picture = paint(picture, (LABELS.index(GO_KEY),), CURSOR)
        console.show(picture, caption + " (reserve)" if line else caption, number)
        key = yield from console.key(UNITS, "".join([UNIT_KEYS[k] for k in kinds]) + spare_keys)
        console.play(echo(picture, key, UNITS.labels[key].split()[0]))
        yield None
        if key in spare_keys:
            return key
        self.slot = line + UNIT_KEYS.index(key)
        return ""

    def pick(
        self,
        side: int,
        force: "Force",
        slots: "Sequence[int]",
        spare_keys: str,
        caption: str,
        number: int,
        marked: "Sequence[int]" = (),
    ) -> "Steps[str]":
        """As `ask`, but it sees to the line key itself."""
        if any(force[RESERVE:]) or self.line:
            spare_keys += LINE_KEY
        while True:
            key = yield from self.ask(side, force, slots, spare_keys, caption, number, marked)
            if key != LINE_KEY:
                return key
            self.line = RESERVE - self.line

    def inspect(self, side: int, force: "Force", marked: "Sequence[int]" = ()) -> "Steps[None]":
        """Each key gives its kind's count, until undo or go."""
        slots = occupied(force)
        self.turn_to(slots)
        caption = "The " + SIDE_NAMES[side]
        while not (yield from self.pick(side, force, slots, "*D", caption, sum(force), marked)):
            self._console.show_number(force[self.slot], NAMES[self.slot % KINDS])
