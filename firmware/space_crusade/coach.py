"""The guided mission: before a key is awaited, the LED where the right one lies flickers."""

from firmware.cues import pointer
from firmware.keys import LABELS
from firmware.space_crusade.commanding import rubble_ahead
from firmware.space_crusade.window import STEP_KEYS
from rulesets.bout import load_module
from rulesets.space_crusade import routes, terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ports import Steps
    from firmware.space_crusade.commanding import Commander
    from rulesets.space_crusade.game import View

_STEP = "step"
# Each is taught once, in this order and not before its round.
_LESSONS = (
    (1, "#", "see the whole ship; # again returns"),
    (1, _STEP, "step along the grey lights"),
    (1, "*", "take that step back"),
    (1, "D", "walk towards the objective"),
    (1, "A", "choose the next figure"),
    (2, "5", "open the kit, and scan"),
    (2, "0", "see your numbers"),
)


class Coach:
    def __init__(self) -> None:
        self._learnt: list[str] = []

    def advise(self, commander: "Commander", view: "View", way: "routes.Route") -> "Steps[str]":
        key, words = yield from self._next_key(commander, view, way)
        commander.console.play(pointer(LABELS.index(key), f"press {key}: {words}"))
        return key

    def pressed(self, key: str) -> None:
        lesson = _STEP if key in STEP_KEYS else key
        if lesson not in self._learnt:
            self._learnt.append(lesson)

    def _next_key(
        self, commander: "Commander", view: "View", way: "routes.Route"
    ) -> "Steps[tuple[str, str]]":
        step = routes.next_step(view, way)
        if terms.END not in view.actions:
            return "D", "walk on, past your friend"
        for first_round, key, words in _LESSONS:
            if key not in self._learnt and first_round <= view.round <= first_round + 1:
                if key == _STEP and step:
                    return STEP_KEYS[step.target], words
                if key != _STEP and (key != "*" or terms.UNDO in view.actions):
                    return key, words
        choices = yield from load_module("firmware.space_crusade.aiming").choices(view)
        if choices and (choices[0].worth > 0 or (not step and rubble_ahead(view, way))):
            return "B", "aim; B again attacks"
        if step:
            return "D", "walk on"
        if (yield from commander.all_have_walked(view)):
            return "C", "end the turn"
        return "D", "go on to the next figure"
