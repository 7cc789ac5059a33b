"""The self-test. It tries every key, LED and colour and the piezo, and learns how they are wired.

A dead key or LED shows as the step that cannot be passed. Holding `*` leaves, and keeps what the
finished steps have learned.
"""

from firmware.console import Legend
from firmware.cues import Cue, accepted, glide
from firmware.keys import LABELS
from firmware.palette import BAD, BLANK, CURSOR, FIRE, GOOD, LIGHT, STANDARD, drawn, paint
from firmware.settings import AS_WIRED, SLOT
from firmware.stage import AWAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.ports import Steps

OFFER = Legend("First boot", {key: "skip" if key == "*" else "self-test" for key in LABELS})
ANY_KEY = Legend("Self-test", {key: key for key in LABELS})
COLOURS = Legend("Self-test: colour", {"1": "red", "2": "green", "3": "blue"})
PIEZO = Legend("Self-test: sound", {"5": "heard it", "0": "again"})


def offer(console: "Console") -> "Steps[None]":
    """The picture is the same however the panel is wired. Either answer is remembered."""
    console.show(LIGHT * 16, "Self-test? * skips")
    try:
        key = yield from console.key(OFFER)
    finally:
        console.saves.keep(SLOT, console.settings.save)
    if key != "*":
        yield from run(console)


def run(console: "Console") -> "Steps[None]":
    yield from learn_keypad(console)
    yield from _learn_panel(console)
    yield from _learn_colours(console)
    yield from _try_piezo(console)
    console.play(accepted("the self-test is passed"))


def learn_keypad(console: "Console") -> "Steps[None]":
    """The owner presses the keys in reading order. One more LED lights for each."""
    believed: list[int] = []
    while len(believed) < 16:
        done = len(believed)
        console.show(GOOD * done + CURSOR + BLANK[done + 1 :], f"Press {LABELS[done]}")
        believed.append((yield from _unused_key(console, believed)))
    settings = console.settings
    settings.keypad = [believed.index(key) for key in settings.keypad]
    _passed(console, "every key works")


def _learn_panel(console: "Console") -> "Steps[None]":
    """One LED lights at a time, and the owner presses the key in the same place."""
    seen_at: list[int] = []
    for square in AS_WIRED:
        console.show(paint(BLANK, (square,), FIRE), "Press the key where the light is")
        seen_at.append((yield from _unused_key(console, seen_at)))
    settings = console.settings
    settings.panel = [settings.panel[seen_at.index(square)] for square in AS_WIRED]
    _passed(console, "every LED works")


def _learn_colours(console: "Console") -> "Steps[None]":
    """Every LED shows what should be red, then green, then blue; the owner says what it is."""
    settings, matrix = console.settings, console.stage.matrix
    if not matrix.has_colour:
        return
    palette, order = settings.palette, settings.colour_order
    seen = ""
    try:
        settings.palette = STANDARD
        for trial in ("RGB", "GRB", "GBR"):  # red goes out first, second, then third
            settings.colour_order = trial
            console.stage.doze(AWAKE)
            console.show(BAD * 16, "1 red, 2 green, 3 blue?")
            live = "".join(["123"[at] for at in range(3) if "RGB"[at] not in seen])
            seen += "RGB"[int((yield from console.key(COLOURS, live))) - 1]
        order = seen
    finally:
        settings.palette, settings.colour_order = palette, order
        console.stage.doze(AWAKE)
    _passed(console, "every colour works")


def _try_piezo(console: "Console") -> "Steps[None]":
    settings = console.settings
    volume = settings.volume
    try:
        settings.volume = max(volume, 2)
        console.show(drawn("..#. ..#. ###. ###."), "5 if you hear it")
        while True:
            console.play(Cue("sweep", "a rising sweep", glide(400, 4000, 16, 60)))
            if (yield from console.key(PIEZO)) == "5":
                return
    finally:
        settings.volume = volume


def _unused_key(console: "Console", used: list[int]) -> "Steps[int]":
    live = "".join([LABELS[key] for key in AS_WIRED if key not in used])
    return LABELS.index((yield from console.key(ANY_KEY, live)))


def _passed(console: "Console", words: str) -> None:
    console.saves.keep(SLOT, console.settings.save)
    console.stage.doze(AWAKE)
    console.play(accepted(words))
