"""Battle Command: keys to actions, and events to light and sound."""

from firmware import screens
from firmware.battle_command import effects
from firmware.console import Legend
from firmware.cues import accepted
from firmware.palette import BLANK, CURSOR, ENEMY, HINT, OFF, paint
from firmware.screens import ARROWS
from rulesets.battle_command import terms
from rulesets.bout import PERSON, load_module, new_bout
from rulesets.contract import NOTHING, Action
from rulesets.grid import step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.console import Console
    from firmware.ports import Steps
    from firmware.sitting import Sitting
    from rulesets.battle_command.game import View
    from rulesets.battle_command.lessons import Lesson
    from rulesets.battle_command.terms import Event
    from rulesets.bout import Bout
    from rulesets.contract import Result

NAME = "battle-command"
CHOICES = NAME + "-choices"

SET_UP = Legend(
    "Set-up",
    {
        "A": "BASIC",
        "B": "INTER",
        "C": "ADV",
        "#": "P#",
        "D": "START TURN",
        "3": "computer's skill",
        "9": "quick turns",
        "*": "back",
    },
)
PLAY = Legend(
    "Play",
    {
        "1": "MAGNA",
        "2": "up",
        "3": "ENEMY",
        "A": "MOVE",
        "4": "left",
        "5": "BS",
        "6": "right",
        "B": "FIRE",
        "7": "SCR",
        "8": "down",
        "9": "EM",
        "C": "END TURN",
        "*": "back",
        "0": "units",
        "D": "START TURN",
    },
)
LEGENDS = (SET_UP, PLAY)

KEY_OF = {
    "magna-scan": "1",
    "enemy-scan": "3",
    "stations": "5",
    "screen": "7",
    "evade": "9",
    "move": "A",
    "fire": "B",
    "end": "C",
    "start": "D",
}
_LEVEL_KEYS = "ABC"
_UNITS = "force units"


class Presenter:
    secrets = True

    def __init__(self, console: "Console") -> None:
        self._console = console
        defaults = {"level": terms.BASIC, "players": 0, "skill": "normal", "quick": False}
        self._choices = console.recall(CHOICES, defaults)
        self._lesson: Lesson | None = None
        self._picture = ""

    def set_up(self) -> "Steps[Bout | None]":
        console, choices = self._console, self._choices
        while True:
            level, players = choices["level"], choices["players"]
            marks = _LEVEL_KEYS[terms.GAME_LEVELS.index(level)] + ("D" if choices["quick"] else "")
            who = (
                "teach mode",
                f"against {choices['skill']}",
                "2 players",
                "3 players",
                "4 players",
            )
            caption = f"{level[0].upper()}{level[1:]}, {who[players]}"
            console.show(screens.set_up_picture(players, marks), caption, players)
            key = yield from console.key(SET_UP)
            if key == "*":
                return None
            if key == "D":
                yield from console.loading()
                return self._new_game(level, players)
            if key in _LEVEL_KEYS:
                choices["level"], choices["players"] = terms.GAME_LEVELS[_LEVEL_KEYS.index(key)], 0
            elif key == "#":
                choices["players"] = (players + 1) % 5
            elif key == "9":
                choices["quick"] = screens.switched(console, "quick turns", choices["quick"])
            else:
                choices["skill"] = screens.next_skill(console, choices["skill"])
            console.remember(CHOICES, choices)

    def _new_game(self, level: str, players: int) -> "Bout":
        if not players:
            lesson: Lesson = load_module("rulesets.battle_command.lessons").Lesson(level)
            self._lesson = lesson
            return lesson
        self._lesson = None
        seats = [PERSON, self._choices["skill"]] if players == 1 else [PERSON] * players
        return new_bout(NAME, {"level": level}, seats, self._console.new_seed())

    def choose(self, sitting: "Sitting") -> "Steps[Action]":
        view: View = sitting.view()
        lesson = self._lesson
        if lesson and not lesson.expected:
            self._console.play(accepted("the lesson is over"))
            self._show(view, "End of the lesson")
            yield from self._console.key(PLAY, "C*D5")
            raise screens.Abandon
        quick = self._choices["quick"] and not lesson
        by_itself = quick and len(sitting.people) == 1
        if view.actions == [terms.START]:
            if not by_itself:
                yield from sitting.hand_over()
            action = terms.START
        elif view.actions == [terms.END] and by_itself:
            action = terms.END
        else:
            action = yield from self._ask(view, quick)
        if lesson:
            lesson.expected.pop(0)
        return action

    def _ask(self, view: "View", quick: bool) -> "Steps[Action]":
        """MOVE and FIRE wait for a direction; every other action is one key."""
        console = self._console
        actions = self._lesson.expected[:1] if self._lesson else view.actions
        aiming = ""
        while True:
            steering = aiming or ("move" if quick else "")
            offered = {KEY_OF[action.kind]: action for action in actions}
            for action in actions:
                if action.kind == steering:
                    offered[ARROWS[action.target]] = action
            self._prompt(view, actions, aiming)
            live = "".join(offered) + ("0*" if aiming else "0")
            key = yield from console.key(PLAY, live, hint=self._hint(actions[0], aiming))
            if key == "0":
                console.show_number(view.chart.sight.force, _UNITS)
            elif key == "*":
                aiming = ""
            elif key in "AB":
                aiming = offered[key].kind
            else:
                return offered[key]

    def _hint(self, expected: Action, aiming: str) -> str:
        """The key that a lesson is waiting for."""
        if not self._lesson:
            return ""
        return ARROWS[expected.target] if aiming else KEY_OF[expected.kind]

    def _prompt(self, view: "View", actions: list[Action], aiming: str) -> None:
        hint = self._hint(actions[0], aiming)
        if hint:
            caption = "Press " + PLAY.labels[hint]
        elif aiming:
            caption = "Move which way?" if aiming == "move" else "Fire which way?"
        elif terms.BATTLE_STATIONS in actions:
            caption = "BS or EM?" if terms.EVADE in actions else "Battle stations!"
        else:
            caption = "END TURN" if actions == [terms.END] else f"Player {view.player + 1}: go"
        self._show(view, caption, [action for action in actions if action.kind == aiming])

    def _show(self, view: "View", caption: str, aims: "Sequence[Action]" = ()) -> None:
        sight = view.chart.sight
        self._picture = picture = effects.picture_of(sight)
        place = effects.place_of(sight)
        if view.chart.level == terms.BASIC and sight.spot == NOTHING:  # there is no universe
            picture = screens.key_lights("5", CURSOR) if sight.force else BLANK
        elif terms.BATTLE_STATIONS in view.actions:
            picture = paint(picture, (place,), ENEMY)
        elif aims:
            ways = [step(place, action.target) for action in aims]
            picture = paint(picture, [way for way in ways if picture[way] == OFF], HINT)
            if aims[0].kind == "fire":
                picture = paint(picture, (place,), CURSOR)
        self._console.show(picture, caption, sight.force, sight.alert, sight.spot != NOTHING)

    def show(self, sitting: "Sitting", events: "Sequence[Event]") -> "Steps[None]":
        console = self._console
        mine = events[0].player == sitting.viewer
        changed = False
        for event in events:
            cue = effects.cue_for(event, self._picture)
            if cue:
                console.play(cue)
                yield None
            changed = changed or (mine and event.kind in ("struck", "magna", "hole"))
        if not mine:
            if events[0].kind == "start":
                console.play(effects.ENEMY_TURN)
            return
        if events[0].kind == "end":
            console.show(BLANK, "")
            return
        view: View = sitting.view()
        self._show(view, "")
        if view.actions == [terms.END]:
            console.play(effects.BUZZER)
        if changed:
            console.show_number(view.chart.sight.force, _UNITS)
        if self._choices["quick"] and len(sitting.people) == 1 and view.actions == [terms.END]:
            yield from console.watch()

    def finish(self, sitting: "Sitting", result: "Result") -> "Steps[bool]":
        if result.winners and result.winners[0] in sitting.people:
            sitting.look_as(result.winners[0])
        force = sitting.view().chart.sight.force
        return (yield from screens.ending(self._console, result, sitting.people, force, _UNITS))
