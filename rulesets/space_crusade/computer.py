"""The computer players. `walker` is for squads only: see `squad_player`."""

from rulesets.bout import load_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.contract import Action, Thinking
    from rulesets.dice import Dice
    from rulesets.space_crusade.game import View

LEVELS = ("easy", "normal", "hard", "walker")
_FOLDER = "rulesets.space_crusade."


def think(view: "View", level: str, dice: "Dice") -> "Thinking[Action]":
    if len(view.actions) == 1:
        return view.actions[0]
    # Each is loaded when it is needed, so that the console can drop it while a person plays.
    player = "alien_player" if view.player == len(view.squads) else "squad_player"
    action: Action = yield from load_module(_FOLDER + player).think(view, level, dice)
    return action
