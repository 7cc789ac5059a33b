"""After a battle: who has the field, who survived, and the score."""

from firmware.battle_board.effects import OUTCOMES, SIDE_KEYS
from firmware.console import Legend
from firmware.palette import BLANK
from rulesets.battle_board.game import BATTLES, REFEREE
from rulesets.battle_board.units import ATTACKER, DEFENDER, SIDE_NAMES, SIDES, occupied

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.battle_board.effects import Colours
    from firmware.battle_board.picker import Picker
    from firmware.console import Console
    from firmware.ports import Steps
    from rulesets.battle_board.battle import Battle
    from rulesets.battle_board.game import View

AFTERMATH = Legend(
    "After the battle",
    {"2": "attacker's units", "5": "go on", "8": "defender's units", "0": "numbers"},
)


def review(
    console: "Console", colours: "Colours", picker: "Picker", view: "View", battle: "Battle"
) -> "Steps[None]":
    """Only 5 leaves it, so that a player who is pressing D through the rounds stops here."""
    console.guarded = False
    standing = sum(battle.survivors(ATTACKER if battle.outcome == ATTACKER else DEFENDER))
    key = "0"
    while key != "5":
        if key != "0":
            side = SIDE_KEYS.index(key)
            yield from picker.inspect(side, battle.survivors(side))
        elif view.points == REFEREE:
            yield from _roll_call(console, colours, battle)
        else:
            yield from _scores(console, colours, view)
        console.show(colours.sign(battle.outcome), OUTCOMES[battle.outcome], standing)
        key = yield from console.key(AFTERMATH)
    console.show(BLANK, "")
    yield None


def _roll_call(console: "Console", colours: "Colours", battle: "Battle") -> "Steps[None]":
    for side in SIDES:
        survivors = battle.survivors(side)
        if any(survivors):
            console.play(colours.announce(side, SIDE_NAMES[side] + "'s survivors"))
            yield None
        for slot in occupied(survivors):
            console.play(colours.count(side, slot, survivors[slot]))
            yield None


def _scores(console: "Console", colours: "Colours", view: "View") -> "Steps[None]":
    """Each after the letter of the side that its player has just played."""
    attacking_seat = 0 if view.mustering else BATTLES - 1
    for side in SIDES:
        console.play(colours.announce(side, SIDE_NAMES[side]))
        console.show_number(view.scores[(side + attacking_seat) % 2], "score so far")
        yield None
