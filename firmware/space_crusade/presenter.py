"""Space Crusade: keys to actions, and events to light and sound.

The heap is tight, so groups of code take turns in it: that for between missions, a person's
screens, the computer's squad, and the aliens.
"""

from firmware import screens, signs
from firmware.palette import BAD, BLANK, LIGHT
from firmware.space_crusade import effects
from firmware.space_crusade.window import Window
from rulesets.bout import load_module
from rulesets.space_crusade.ship import AROUND
from rulesets.space_crusade.units import FIRST_ALIEN, side_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.console import Console
    from firmware.ports import Steps
    from firmware.sitting import Sitting
    from firmware.space_crusade.coach import Coach
    from firmware.space_crusade.commanding import Commander
    from rulesets.bout import Bout
    from rulesets.contract import Action, Result
    from rulesets.space_crusade.game import View
    from rulesets.space_crusade.terms import Event

_SCREENS = "firmware.space_crusade."
_FOLDERS = (_SCREENS, "rulesets.space_crusade.", "firmware.")
# A group lists its modules in each of those folders.
_MOTHERSHIP = ("set_up debrief barracks", "boarding campaign chapters", "set_up endings")
_PERSON = ("commanding readings",)
_SQUAD = ("", "squad_player")
_ALIENS = ("", "alien_player aliens events")
_ANY_TURN = ("coach aiming", "tactics odds")
_FEW_TURNS = 5


class Presenter:
    secrets = False

    def __init__(self, console: "Console") -> None:
        self._console = console
        self._window = Window()
        self._begun = False
        self._coach: Coach | None = None
        self._homeward: list[int] = []
        self._commander: Commander | None = None

    def set_up(self) -> "Steps[Bout | None]":
        bout: Bout | None = yield from load_module(_SCREENS + "set_up").run(self._console)
        yield from self._put_away(_MOTHERSHIP)
        return bout

    def _put_away(self, group: tuple[str, ...]) -> "Steps[None]":
        for folder, modules in zip(_FOLDERS, group):
            for module in modules.split():
                self._console.platform.unload(folder + module)
                yield None

    def _begin(self, sitting: "Sitting") -> "Steps[None]":
        """The first call of a mission, whether new or resumed, makes room for it."""
        if not self._begun:
            self._begun = True
            yield from self._put_away(_MOTHERSHIP)
            view: View = sitting.view()
            if view.mode == "guided":
                self._coach = load_module(_SCREENS + "coach").Coach()
            if view.actions and not view.roll:
                self._announce(view, view.turn.figure, view.mission.turns - view.round + 1)
                self._name(view, view.turn.figure)

    def choose(self, sitting: "Sitting") -> "Steps[Action]":
        yield from self._begin(sitting)
        view = sitting.view()
        yield None
        commander: Commander = self._commander or load_module(_SCREENS + "commanding").Commander(
            self._console, self._window, self._coach, self._homeward
        )
        self._commander = commander
        action = yield from commander.choose(view)
        yield None
        return action

    def show(self, sitting: "Sitting", events: "Sequence[Event]") -> "Steps[None]":
        console = self._console
        yield from self._begin(sitting)
        yield None
        view: View = sitting.view()
        yield None
        first = events[0]
        mine = 0 <= first.figure < FIRST_ALIEN and side_of(first.figure) in sitting.people
        by_key = mine and not (self._commander and self._commander.under_way())
        for at, event in enumerate(events):
            cue = None
            if event.kind == "turn":
                self._announce(view, event.figure, event.value)
            if event.kind == "step":
                self._window.face(event.square - AROUND[event.value], event.square)
            if event.kind in ("turn", "select"):
                if side_of(event.figure) in sitting.people:
                    self._name(view, event.figure)
            elif event.kind != "step" or not by_key:
                cue = effects.cue_for(view, self._window, events, at)
            if cue:
                console.play(cue)
                yield None
        if self._commander:
            self._commander.notice(events)
        if [event for event in events if event.kind in ("turn", "aliens")]:
            yield from self._change_turn(sitting, view.turn.seat)
        if not view.actions:
            console.show(BLANK if first.kind == "aliens" else self._window.picture(), "")
            yield from console.watch()

    def _change_turn(self, sitting: "Sitting", seat: int) -> "Steps[None]":
        """Drop the code of those whose turn it is not."""
        self._commander = None
        aliens = seat == len(sitting.seats) - 1
        if not aliens:
            yield from self._put_away(_ALIENS)
        if seat not in sitting.people and not self._coach:
            yield from self._put_away(_PERSON)
        if aliens or seat in sitting.people:
            yield from self._put_away(_SQUAD)

    def _announce(self, view: "View", figure: int, turns_left: int) -> None:
        if len(view.squads) > 1:
            screens.announce_turn(self._console, side_of(figure))
        late = turns_left <= _FEW_TURNS
        if late or turns_left % _FEW_TURNS == 0 or view.round == 1:
            glyph = BAD if late else LIGHT
            self._console.play(signs.counted(signs.TURNS, turns_left, "turns left", glyph))

    def _name(self, view: "View", figure: int) -> None:
        kind = view.board.kinds[figure]
        self._console.play(effects.icon(kind.letter, kind.name))

    def finish(self, sitting: "Sitting", result: "Result") -> "Steps[bool]":
        self._begun, self._coach, self._commander, self._homeward = False, None, None, []
        for group in (_ALIENS, _SQUAD, _PERSON, _ANY_TURN):
            yield from self._put_away(group)
        debrief = load_module(_SCREENS + "debrief")
        again: bool = yield from debrief.run(self._console, sitting, result)
        return again
