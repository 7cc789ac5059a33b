"""Armour Duel: the set-up screen, and events to light and sound."""

from firmware import screens
from firmware.armour_duel import effects, orders, pictures, sweep
from firmware.armour_duel.legends import OUTCOME, RACK, RULING
from firmware.console import Legend
from firmware.cues import Cue
from firmware.palette import BLANK
from rulesets.armour_duel import field
from rulesets.armour_duel.aim import SWEEPS
from rulesets.armour_duel.game import OFF, ON, TOSS
from rulesets.armour_duel.scenarios import LAST_ROUND, NAMES
from rulesets.armour_duel.sheets import COVER_PENALTY, NEEDED
from rulesets.armour_duel.units import unit_on
from rulesets.bout import PERSON, Bout, load_module, new_bout
from rulesets.contract import NOTHING, Action
from rulesets.dice import SeededDice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.console import Console
    from firmware.ports import Steps
    from firmware.sitting import Sitting
    from rulesets.armour_duel.game import View
    from rulesets.armour_duel.units import Event
    from rulesets.contract import Result

NAME = "armour-duel"
CHOICES = NAME + "-choices"

SET_UP = Legend(
    "Set-up",
    {
        "A": "Duel",
        "B": "Skirmish",
        "C": "Beacon",
        "#": "players (0: referee)",
        "3": "skill",
        "7": "criticals on/off",
        "9": "timing on/off",
        "1": "practise a rocket",
        "D": "start",
        "*": "back",
    },
)
LEGENDS = (SET_UP, orders.PLAY, orders.AIM, sweep.SWEEP, RACK, RULING, OUTCOME)

_SCENARIO_KEYS = "ABC"
_SWITCHES = {"7": "criticals", "9": "timing"}


class Presenter:
    secrets = False

    def __init__(self, console: "Console") -> None:
        self._console = console
        defaults = {"scenario": NAMES[0], "players": 1, "skill": "normal"}
        self._choices = console.recall(CHOICES, dict(defaults, criticals=True, timing=True))
        self._picture = BLANK  # the field as it was before the action being shown
        self._new_go = True  # and nobody has yet been told whose it is
        self._practice = NEEDED[0]
        self._cursor = 12  # in the referee's rack

    def set_up(self) -> "Steps[Bout | None]":
        console, choices = self._console, self._choices
        while True:
            scenario, players = choices["scenario"], choices["players"]
            marks = _SCENARIO_KEYS[NAMES.index(scenario)] + ("D" if choices["timing"] else "")
            who = ("referee", f"against {choices['skill']}", "2 players")[players]
            caption = f"{SET_UP.labels[marks[0]]}, {who}"
            console.show(screens.set_up_picture(players, marks), caption, players)
            key = yield from console.key(SET_UP)
            if key == "*":
                return None
            if key == "D":
                yield from console.loading()
                return self._new_bout()
            if key == "1":
                yield from self._practise()
            else:
                self._change(key)

    def _practise(self) -> "Steps[None]":
        """A hit makes the next shot harder, and a miss makes it easier."""
        needed = self._practice
        self._console.play(effects.needs(needed))
        yield None
        off = yield from sweep.take_shot(self._console, needed)
        needed += 1 if SWEEPS[needed].figures_hit(off) else -1
        self._practice = min(max(needed, NEEDED[0]), NEEDED[-1] + COVER_PENALTY)

    def _change(self, key: str) -> None:
        console, choices = self._console, self._choices
        if key in _SCENARIO_KEYS:
            choices["scenario"] = NAMES[_SCENARIO_KEYS.index(key)]
        elif key == "#":
            choices["players"] = (choices["players"] + 1) % 3
        elif key == "3":
            choices["skill"] = screens.next_skill(console, choices["skill"])
        else:
            name = _SWITCHES[key]
            choices[name] = screens.switched(console, name, choices[name])
        console.remember(CHOICES, choices)

    def _new_bout(self) -> Bout:
        choices, seed = self._choices, self._console.new_seed()
        self._new_go = True
        if not choices["players"]:
            rules = load_module("rulesets.armour_duel.referee")
            referee = rules.new(choices["scenario"], choices["criticals"], SeededDice(seed))
            return Bout(NAME, referee, [PERSON], [])
        alone = choices["players"] == 1
        options = {"scenario": choices["scenario"], "first": 1 if alone else TOSS}
        for name in _SWITCHES.values():
            options[name] = ON if choices[name] else OFF
        return new_bout(NAME, options, [PERSON, choices["skill"] if alone else PERSON], seed)

    def choose(self, sitting: "Sitting") -> "Steps[Action]":
        console = self._console
        view: View = sitting.view()
        if view.refereed:
            desk = load_module("firmware.armour_duel.referee")
            self._picture = pictures.field(view.units, 0).decode()
            ruling: tuple[Action, int] = yield from desk.ask(console, view, self._cursor)
            action, self._cursor = ruling
            return action
        go = view.go
        if self._new_go:
            if len(sitting.people) > 1:
                screens.announce_turn(console, view.player)
            console.play(effects.introduce(unit_on(view.units, go.square)))
            self._new_go = False
        self._picture = _field_of(view)
        yield None
        if go.aimed == NOTHING:
            return (yield from orders.ask(console, view))
        off = yield from sweep.take_shot(console, field.needed_for(go.square, go.aimed, view.cover))
        yield None
        return Action("stop", off)

    def show(self, sitting: "Sitting", events: "Sequence[Event]") -> "Steps[None]":
        console = self._console
        for event in events:
            cue = self._cue(sitting, event)
            if cue:
                console.play(cue)
                yield None
        view: View = sitting.view()
        if not view.refereed and not view.actions:
            self._picture = _field_of(view)
            console.show(self._picture, "")

    def _cue(self, sitting: "Sitting", event: "Event") -> Cue | None:
        unit = event.unit
        mine = unit.side == sitting.viewer
        if event.kind == "go":
            self._new_go = True
        elif event.kind == "muster":
            return effects.introduce(unit)
        elif event.kind == "step" and not mine:
            return effects.step(event.square, unit, self._picture)
        elif event.kind == "beacon":
            return effects.beacon(event, unit.side in sitting.people)
        elif event.kind == "round":
            return effects.new_round(event.number, LAST_ROUND + 1 - event.number)
        return effects.cue_for(event, self._picture, mine)

    def finish(self, sitting: "Sitting", result: "Result") -> "Steps[bool]":
        """The last number is the points left: a lone player's own, or else the winner's."""
        view: View = sitting.view()
        people = [0, 1] if view.refereed else sitting.people
        side = result.winners[0] if result.winners and len(people) > 1 else 0
        left = sum([unit.worth() for unit in view.units if unit.side == side])
        return (yield from screens.ending(self._console, result, people, left, "points left"))


def _field_of(view: "View") -> str:
    return pictures.field(view.units, view.player, view.cover, view.beacon).decode()
