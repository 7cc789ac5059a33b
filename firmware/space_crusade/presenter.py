"""Space Crusade: keys to actions, and events to light and sound.

The heap is tight, so the screens between missions, and those beside play, are loaded only while
they are in use.
"""

from firmware import screens
from firmware.cues import Cue
from firmware.numerals import frames
from firmware.palette import BAD, BLANK, LIGHT
from firmware.space_crusade import effects
from firmware.space_crusade.aiming import AIM, REROLL
from firmware.space_crusade.commanding import PLAY, SIDE_SCREENS, Commander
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
    from rulesets.bout import Bout
    from rulesets.contract import Action, Result
    from rulesets.space_crusade.game import View
    from rulesets.space_crusade.terms import Event

_MOTHERSHIP = "firmware.space_crusade.mothership"
_BARRACKS = "firmware.space_crusade.barracks"
_COACH = "firmware.space_crusade.coach"
_BETWEEN_MISSIONS = (
    _MOTHERSHIP,
    _BARRACKS,
    "rulesets.space_crusade.boarding",
    "rulesets.space_crusade.campaign",
    "rulesets.space_crusade.chapters",
)
_FEW_TURNS = 5


class _Legends:
    """Listing them loads every screen, which only the printing of a card should do."""

    def __iter__(self) -> "Iterator[Legend]":
        yield load_module(_MOTHERSHIP).SET_UP
        yield from (PLAY, AIM, REROLL)
        yield from load_module(SIDE_SCREENS).LEGENDS
        yield from load_module(_BARRACKS).LEGENDS


LEGENDS = _Legends()


class Presenter:
    secrets = False

    def __init__(self, console: "Console") -> None:
        self._console = console
        self._window = Window()
        self._commander: Commander | None = None

    def set_up(self) -> "Steps[Bout | None]":
        bout: Bout | None = yield from load_module(_MOTHERSHIP).set_up(self._console)
        self._put_away(_BETWEEN_MISSIONS)
        return bout

    def _put_away(self, modules: "Sequence[str]") -> None:
        for module in modules:
            self._console.platform.unload(module)

    def _command(self, sitting: "Sitting") -> Commander:
        """The first call of a mission, whether new or resumed, makes room for it."""
        if not self._commander:
            self._put_away(_BETWEEN_MISSIONS)
            self._commander = Commander(self._console, self._window)
            view: View = sitting.view()
            if view.mode == "guided":
                self._commander.coach = load_module(_COACH).Coach()
            if view.actions and not view.roll:
                self._announce(view, view.turn.figure, view.mission.turns - view.round + 1)
                self._name(view, view.turn.figure)
        return self._commander

    def choose(self, sitting: "Sitting") -> "Steps[Action]":
        commander = self._command(sitting)
        view = sitting.view()
        yield None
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
        self._put_away((_COACH, SIDE_SCREENS))
        again: bool = yield from load_module(_MOTHERSHIP).debrief(self._console, sitting, result)
        return again
