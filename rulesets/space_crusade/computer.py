"""The computer players. `walker` is for squads only: see `squad_player`."""

from rulesets.bout import load_module
from rulesets.space_crusade import alien_player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.contract import Action, Thinking
    from rulesets.dice import Dice
    from rulesets.space_crusade.game import View

LEVELS = ("easy", "normal", "hard", "walker")


def think(view: "View", level: str, dice: "Dice") -> "Thinking[Action]":
    if len(view.actions) == 1:
        return view.actions[0]
    if view.player == len(view.squads):
        return (yield from alien_player.think(view, level, dice))
    # People who play without a computer squad keep the memory that it would take.
    action: Action = yield from load_module("rulesets.space_crusade.squad_player").think(
        view, level
    )
    return action
