"""Space Crusade: keys to actions, and events to light and sound.

The heap is tight, so three groups of code take turns in it: that for between missions, a person's
screens, and the computer players.
"""

from firmware import screens
from firmware.cues import Cue
from firmware.numerals import frames
from firmware.palette import BAD, BLANK, LIGHT
from firmware.space_crusade import effects
from firmware.space_crusade.window import Window
from rulesets.bout import load_module
from rulesets.space_crusade.ship import AROUND
from rulesets.space_crusade.units import FIRST_ALIEN, side_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from firmware.console import Console, Legend
    from firmware.ports import Steps
    from firmware.sitting import Sitting
    from firmware.space_crusade.commanding import Commander
    from rulesets.bout import Bout
    from rulesets.contract import Action, Result
    from rulesets.space_crusade.game import View
    from rulesets.space_crusade.terms import Event

_SCREENS = "firmware.space_crusade."
_RULES = "rulesets.space_crusade."
_FEW_TURNS = 5


class _Legends:
    """Listing them loads every screen, which only the printing of a card should do."""

    def __iter__(self) -> "Iterator[Legend]":
        for screens_of in ("mothership", "commanding", "aiming", "kit", "survey", "barracks"):
            yield from load_module(_SCREENS + screens_of).LEGENDS


LEGENDS = _Legends()


class Presenter:
    secrets = False

    def __init__(self, console: "Console") -> None:
        self._console = console
        self._window = Window()
        self._computer_here = False
        self._commander: Commander | None = None

    def set_up(self) -> "Steps[Bout | None]":
        bout: Bout | None = yield from load_module(_SCREENS + "mothership").set_up(self._console)
        self._leave_mothership()
        return bout

    def _put_away(self, folder: str, modules: str) -> None:
        for module in modules.split():
            self._console.platform.unload(folder + module)

    def _leave_mothership(self) -> None:
        self._put_away(_SCREENS, "mothership barracks")
        self._put_away(_RULES, "boarding campaign chapters")

    def _dismiss_computer(self) -> None:
        self._computer_here = False
        self._put_away(_RULES, "alien_player squad_player events")

    def _command(self, sitting: "Sitting") -> "Commander":
        """The first call of a mission, whether new or resumed, makes room for it."""
        if not self._commander:
            self._leave_mothership()
            commanding = load_module(_SCREENS + "commanding")
            commander: Commander = commanding.Commander(self._console, self._window)
            self._commander = commander
            view: View = sitting.view()
            if view.mode == "guided":
                commander.coach = load_module(_SCREENS + "coach").Coach()
            if view.actions and not view.roll:
                self._announce(view, view.turn.figure, view.mission.turns - view.round + 1)
                self._name(view, view.turn.figure)
        return self._commander

    def choose(self, sitting: "Sitting") -> "Steps[Action]":
        commander = self._command(sitting)
        view = sitting.view()
        yield None
        if self._computer_here and not view.roll:
            self._dismiss_computer()
        return (yield from commander.choose(view))

    def show(self, sitting: "Sitting", events: "Sequence[Event]") -> "Steps[None]":
        console, commander = self._console, self._command(sitting)
        yield None
        view: View = sitting.view()
        first = events[0]
        mine = 0 <= first.figure < FIRST_ALIEN and side_of(first.figure) in sitting.people
        for at, event in enumerate(events):
            cue = None
            if event.kind == "turn":
                self._announce(view, event.figure, event.value)
            if event.kind == "step":
                self._window.face(event.square - AROUND[event.value], event.square)
            if event.kind in ("turn", "select"):
                if side_of(event.figure) in sitting.people:
                    self._name(view, event.figure)
            elif event.kind != "step" or not mine or commander.under_way():
                cue = effects.cue_for(view, self._window, events, at)
            if cue:
                console.play(cue)
                yield None
        commander.notice(events)
        if not view.actions:
            self._computer_here = True
            console.show(BLANK if first.kind == "aliens" else self._window.picture(), "")
            yield from console.watch()

    def _announce(self, view: "View", figure: int, turns_left: int) -> None:
        if len(view.squads) > 1:
            screens.announce_turn(self._console, side_of(figure))
        late = turns_left <= _FEW_TURNS
        if late or turns_left % _FEW_TURNS == 0 or view.round == 1:
            shown = frames(turns_left, BAD if late else LIGHT)
            self._console.play(Cue("turns", f"turns left: {turns_left}", ((1568, 90),), shown))

    def _name(self, view: "View", figure: int) -> None:
        kind = view.board.kinds[figure]
        self._console.play(effects.icon(kind.letter, kind.name))

    def finish(self, sitting: "Sitting", result: "Result") -> "Steps[bool]":
        self._commander = None
        self._dismiss_computer()
        self._put_away(_SCREENS, "coach commanding readings aiming")
        self._put_away(_RULES, "routes tactics odds")
        mothership = load_module(_SCREENS + "mothership")
        again: bool = yield from mothership.debrief(self._console, sitting, result)
        return again
