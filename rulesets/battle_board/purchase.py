"""What the computer buys, and what it holds in reserve."""

from rulesets.battle_board.battle import GO
from rulesets.battle_board.game import FULL_BATTLE, REFEREE, SKIRMISH
from rulesets.battle_board.units import NAMES, RESERVE, cost, force_of
from rulesets.contract import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.battle_board.game import View
    from rulesets.dice import Dice

# `normal` draws from these, attacking and defending. A name after + is a unit in reserve.
GOOD_VALUE = (
    "airborne artillery armor armor aa transport submarine destroyer fighter bomber",
    "infantry infantry airborne mechanized aa transport armor fighter +infantry",
)

# `hard` picks one of these, attacking and defending, so that it cannot be second-guessed.
PROVEN = {
    SKIRMISH: (
        (
            "aa armor armor submarine bomber",
            "transport transport transport armor armor submarine",
            "aa transport airborne airborne airborne bomber",
        ),
        (
            "infantry infantry infantry aa transport fighter",
            "infantry airborne aa aa fighter +infantry",
            "airborne infantry infantry aa aa fighter",
        ),
    ),
    FULL_BATTLE: (
        (
            "armor armor armor airborne aa transport transport bomber bomber",
            "bomber bomber bomber airborne airborne aa aa armor transport",
            "airborne airborne aa aa aa armor transport transport bomber bomber",
            "submarine airborne aa aa armor armor transport bomber bomber",
        ),
        (
            "fighter fighter fighter infantry aa aa aa transport transport transport",
            "infantry infantry infantry airborne aa aa transport transport fighter fighter",
            "airborne infantry infantry aa aa transport transport fighter fighter +infantry",
        ),
    ),
}


def slots_named(names: str) -> list[int]:
    return [NAMES.index(name.lstrip("+")) + RESERVE * (name[0] == "+") for name in names.split()]


_GOOD_VALUE = [slots_named(names) for names in GOOD_VALUE]
_PROVEN = {
    points: [[slots_named(names) for names in lists] for lists in PROVEN[points]]
    for points in PROVEN
}


def choose(view: "View", hard: bool, dice: "Dice") -> Action:
    on_sale = [action.target for action in view.actions if action.kind == "add"]
    if not on_sale or (view.points == REFEREE and cost(view.force) >= FULL_BATTLE):
        return GO
    wanted = []
    if hard and view.points in _PROVEN:
        bought = sum(view.force)
        plans = _PROVEN[view.points][view.side]
        wanted = [
            plan[bought]
            for plan in plans
            if len(plan) > bought and force_of(plan[:bought]) == view.force
        ]
    wanted = wanted or [slot for slot in _GOOD_VALUE[view.side] if slot in on_sale]
    return Action("add", dice.pick(wanted or on_sale))
