"""One game from set-up to result: whose turn, who may see what, and the autosave.

A game's presenter is `firmware.<name>.presenter.Presenter(console)`. It is given a `Sitting`, and
through that only views and filtered events.
"""

from firmware import screens
from firmware.console import Woken
from rulesets.bout import PERSON, load_bout, load_module, package_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from firmware.console import Console
    from firmware.ports import Steps
    from rulesets.bout import Bout
    from rulesets.contract import Action, Result

    class Presenter(Protocol):
        secrets: bool  # whether people must hand the console over between their turns

        def set_up(self) -> "Steps[Bout | None]":
            """The first screen. None goes back to the menu."""

        def choose(self, sitting: "Sitting") -> Steps[Action]:
            """Keys to one of `sitting.view().actions`."""

        def show(self, sitting: "Sitting", events: Sequence[Any]) -> Steps[None]:
            """Events to light and sound, after any action that the viewer noticed."""

        def finish(self, sitting: "Sitting", result: Result) -> Steps[bool]:
            """The ending. True goes on to a new game, False to the menu."""


_PROVEN_AFTER = 3  # a resumed game that crashes within this many of a person's actions is set aside


class Sitting:
    def __init__(self, console: "Console", bout: "Bout", resumed: bool) -> None:
        self.seats = bout.seats
        self.people = bout.people
        turn = bout.game.turn()
        self.viewer = turn if turn in bout.people else bout.people[0]  # who holds the console
        self._console = console
        self._bout = bout
        self._view: Any = None
        self._played = 0
        self._unattended = resumed  # nobody knows who is looking
        self._handed_over = not resumed  # since the last action

    def view(self) -> "Any":
        if self._view is None:
            self._view = self._bout.game.view(self.viewer)
        return self._view

    def hand_over(self) -> "Steps[None]":
        """Wait on the hand-over screen, unless the viewer has only just passed it."""
        if not self._handed_over:
            console = self._console
            if len(self.people) > 1:
                console.guarded = False
                console.lay_table(None)
                console.tell("hand-over", None)
            yield from screens.hand_over(console, self.viewer)
            self._handed_over = True

    def play(self, presenter: "Presenter") -> "Steps[bool]":
        console, bout, game = self._console, self._bout, self._bout.game
        result = game.result()
        while result is None:
            seat = game.turn()
            if self.seats[seat] == PERSON:
                try:
                    action = yield from self._ask(presenter, seat)
                except screens.Abandon:
                    self._close()
                    return True
            else:
                yield None
                action = yield from bout.think()
                yield None
            happened = game.apply(action)
            result = game.result()
            self._view = None
            self._handed_over = False
            if bout.lasting:
                console.saves.keep(bout.name, bout.save)
            shown = [game.shown(event, self.viewer) for event in happened]
            events = [event for event in shown if event is not None]
            if events:
                self._report(events)
                yield from presenter.show(self, events)
                yield None  # let the lights answer before the next screen is worked out
            if self.seats[seat] == PERSON:
                self._played += 1
                if self._played >= _PROVEN_AFTER:
                    console.suspect = ""
        console.lay_table(self._table)
        self._close()
        return (yield from presenter.finish(self, result))

    def _close(self) -> None:
        self._console.suspect = ""
        self._console.guarded = False
        if self._bout.lasting:
            self._console.saves.keep(self._bout.name, lambda: None)

    def look_as(self, seat: int) -> None:
        """For an ending, when there is no more to hide."""
        self.viewer = seat
        self._view = None

    def _ask(self, presenter: "Presenter", seat: int) -> "Steps[Action]":
        shared = len(self.people) > 1
        while True:
            changed = seat != self.viewer
            if changed:
                self.look_as(seat)
            if shared and (self._unattended or (changed and presenter.secrets)):
                self._handed_over = False
                yield from self.hand_over()
            self._unattended = False
            self._console.guarded = shared
            self._console.lay_table(self._table)
            try:
                return (yield from presenter.choose(self))
            except Woken:
                self._unattended = True

    def _report(self, events: "Sequence[Any]") -> None:
        if self._console.observer:
            describe = self._aids().describe
            for event in events:
                words = describe(event, self.viewer)
                if words:
                    self._console.tell("event", words)

    def _table(self) -> "Any":
        return self._aids().table(self.view())

    def _aids(self) -> "Any":
        """Only an observer needs a game's words and table, so only then are they loaded."""
        return load_module("firmware." + package_of(self._bout.name) + ".aids")


def run(console: "Console", name: str) -> "Steps[None]":
    presenter: Presenter = load_module(f"firmware.{package_of(name)}.presenter").Presenter(console)
    saved = console.saves.read(name)
    console.report_unreadable(name)
    key = (yield from screens.resume(console)) if saved else "#"
    again = key != "*"
    if saved and key == "5":
        yield from console.loading()
        console.suspect = name
        resumed, saved = load_bout(name, saved), None
        again = yield from Sitting(console, resumed, resumed=True).play(presenter)
        del resumed
    del saved  # these are the largest things in memory
    while again:
        console.lay_table(None)
        bout = yield from presenter.set_up()
        again = bout is not None and (yield from Sitting(console, bout, False).play(presenter))
        del bout
