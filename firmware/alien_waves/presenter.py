"""Alien Waves: the set-up screen, and keys to actions."""

from firmware import numerals, screens
from firmware.alien_waves import effects
from firmware.alien_waves.scores import HighScores
from firmware.alien_waves.show import Show
from firmware.console import Legend
from firmware.cues import Cue
from firmware.palette import BAD, CURSOR
from rulesets.alien_waves import tables
from rulesets.bout import PERSON, new_bout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.console import Console
    from firmware.ports import Steps
    from firmware.sitting import Sitting
    from rulesets.alien_waves.field import Event
    from rulesets.alien_waves.game import View
    from rulesets.bout import Bout
    from rulesets.contract import Action, Result

NAME = "alien-waves"
CHOICES = NAME + "-choices"

SET_UP = Legend(
    "Set-up",
    {
        "A": "no computer",
        "B": "1 computer ally",
        "C": "2 computer allies",
        "#": "people",
        "3": "computer's skill",
        "0": "high scores",
        "D": "start",
        "*": "back",
    },
)
PLAY = Legend(
    "Play",
    {
        "1": "moves left",
        "2": "up",
        "3": "wave",
        "A": "whole field",
        "4": "left",
        "5": "roll needed",
        "6": "right",
        "B": "FIRE",
        "7": "lives",
        "8": "down",
        "9": "gun",
        "C": "END TURN",
        "0": "score",
        "#": "skip ahead",
    },
)
LIFE_LOST = Legend("A life lost", {"D": "go on"})
LEGENDS = (SET_UP, PLAY, LIFE_LOST)

KEY_OF = {"up": "2", "left": "4", "right": "6", "down": "8", "fire": "B", "end": "C"}
_SQUARES_MOVED = {"2": -4, "4": -1, "6": 1, "8": 4}
_QUESTIONS = "13790A#"
_ALLY_KEYS = "ABC"
_SEATS = 3


class Presenter:
    # Nothing is hidden, but without a hand-over one B too many would fire the next person's shot.
    secrets = True

    def __init__(self, console: "Console") -> None:
        self._console = console
        self._choices = console.recall(CHOICES, {"people": 1, "allies": 0, "skill": "normal"})
        self._scores = HighScores(console)
        self._show = Show(console)
        self._life_lost = False

    def set_up(self) -> "Steps[Bout | None]":
        console, choices = self._console, self._choices
        while True:
            people, allies = choices["people"], choices["allies"]
            caption = "1 player" if people == 1 else f"{people} players"
            if allies:
                caption += f" + {allies} {choices['skill']}"
            console.show(screens.set_up_picture(people, _ALLY_KEYS[allies]), caption, people)
            key = yield from console.key(SET_UP)
            if key == "*":
                return None
            if key == "D":
                yield from console.loading()
                return (yield from self._new_game([PERSON] * people + [choices["skill"]] * allies))
            if key == "0":
                yield from self._scores.show_next()
                continue
            if key == "#":
                choices["people"] = people % _SEATS + 1
                choices["allies"] = min(allies, _SEATS - choices["people"])
            elif key == "3":
                choices["skill"] = screens.next_skill(console, choices["skill"])
            else:
                choices["allies"] = _ALLY_KEYS.index(key)
                choices["people"] = min(people, _SEATS - choices["allies"])
            console.remember(CHOICES, choices)

    def _new_game(self, seats: list[str]) -> "Steps[Bout]":
        console = self._console
        bout = new_bout(NAME, {}, seats, console.new_seed())
        yield None
        self._show, self._life_lost = Show(console), False
        cue, meaning = effects.NUMBERED["wave"]
        console.play(cue)
        console.show_number(1, meaning)
        yield None
        return bout

    def choose(self, sitting: "Sitting") -> "Steps[Action]":
        console, show, window = self._console, self._show, self._show.window
        if self._life_lost:
            yield from self._mourn(sitting.view())
        if self._life_lost or (show.view and show.view.player != sitting.viewer):
            self._life_lost = False
            console.play(effects.READY)
            yield None
        view: View = sitting.view()
        show.rest_on(view)
        offered = {KEY_OF[action.kind]: action for action in view.actions}
        live = "".join(offered) + _QUESTIONS + ("5" if show.needed else "")
        while True:
            key = yield from console.key(PLAY, live)
            if key in offered:
                break
            yield from self._answer(key, view)
        if key == "B":
            console.play(effects.bolt(window, show.target_level))
        elif key == "C":
            console.play(effects.rest(window))
        else:
            console.play(effects.step(window, _SQUARES_MOVED[key], view.movement))
        yield None
        return offered[key]

    def _mourn(self, view: "View") -> "Steps[None]":
        """Keys skip cues, so a lost life waits to be seen."""
        lives = view.field.defenders[view.player].lives
        picture = screens.key_lights("D", CURSOR, numerals.digit(min(lives, 9), BAD))
        self._console.show(picture, "A life lost: press D", lives)
        yield from self._console.key(LIFE_LOST)

    def _answer(self, key: str, view: "View") -> "Steps[None]":
        """The keys that only ask a question."""
        console, me = self._console, view.field.defenders[view.player]
        if key == "#":
            console.play(effects.locate(self._show.window))
            return
        if key == "A":
            yield from self._survey()
            return
        if key == "5":
            console.show_number(self._show.needed, "roll needed")
            return
        sign, number, meaning = {
            "1": (effects.TRACKS, view.movement, "moves left"),
            "3": (effects.INVADER, view.field.wave, "wave"),
            "7": (effects.HEART, me.lives, "lives"),
            "9": (effects.GUN, me.gun, "upgrades"),
            "0": (effects.COIN, me.score, "score"),
        }[key]
        console.play(effects.sign(sign, meaning))
        yield None
        console.show_number(number, meaning)

    def _survey(self) -> "Steps[None]":
        """The field squeezed to fit, and then the window slid along all of it."""
        console, window = self._console, self._show.window
        console.play(Cue("field", "the whole field", (), ((window.whole_field(), 1500),)))
        frames = []
        for left in range(tables.WIDTH - 3):
            yield None
            frames.append((window.at(left), 220))
        console.play(Cue("scan", "the field from left to right", (), frames))

    def show(self, sitting: "Sitting", events: "Sequence[Event]") -> "Steps[None]":
        for event in events:
            if event.kind == "struck" and sitting.people == [event.player]:
                self._life_lost = True
        yield from self._show.play(sitting, events)

    def finish(self, sitting: "Sitting", result: "Result") -> "Steps[bool]":
        return (yield from self._scores.finish(sitting.view().field, sitting.people))
