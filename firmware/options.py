"""The settings screen."""

from firmware.console import Legend
from firmware.cues import Cue
from firmware.numerals import digit
from firmware.palette import BAD, ENEMY, FRIEND, GOAL, GOOD, LIGHT, ME, drawn
from firmware.screens import key_lights
from firmware.settings import AS_WIRED, COLOUR_ORDERS, SLOT, STEPS
from firmware.stage import AWAKE
from rulesets.bout import load_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.ports import Steps

SETTINGS = Legend(
    "Settings",
    {
        "1": "volume",
        "2": "brightness",
        "3": "palette",
        "A": "speed",
        "4": "turn panel",
        "5": "colour order",
        "6": "learn keypad",
        "B": "self-test",
        "*": "back",
    },
)
SETTINGS_PICTURE = key_lights("123A456B", GOAL)
_STEPPED = {
    "1": ("volume", ("mute", "low", "medium", "loud")),
    "2": ("brightness", ("1", "2", "3", "4")),
    "3": ("palette", ("standard", "colour-blind", "one colour")),
    "A": ("speed", ("slow", "normal", "fast")),
}
_SHOWN_MS = 900


def panel_layouts() -> list[list[int]]:
    """Four turns of each of: plain, mirrored, zigzag, and zigzag mirrored."""
    layouts = []
    for zigzag in (False, True):
        chain = [led ^ 3 if zigzag and led & 4 else led for led in AS_WIRED]
        for layout in (chain, [chain[square ^ 3] for square in AS_WIRED]):
            for _ in range(4):
                layouts.append(layout)
                layout = [layout[12 - 4 * (square % 4) + square // 4] for square in AS_WIRED]
    return layouts


def run(console: "Console") -> "Steps[None]":
    caption = "Settings"
    while True:
        console.show(SETTINGS_PICTURE, caption)
        key = yield from console.key(SETTINGS)
        if key == "*":
            return
        if key in "6B":
            selftest = load_module("firmware.selftest")
            yield from (selftest.run if key == "B" else selftest.learn_keypad)(console)
            console.platform.unload("firmware.selftest")
            caption = "Settings"
        else:
            caption, picture = _change(console, key)
            console.stage.doze(AWAKE)
            console.play(Cue("setting", caption, ((1568, 120),), ((picture, _SHOWN_MS),)))
        console.saves.keep(SLOT, console.settings.save)


def _change(console: "Console", key: str) -> tuple[str, str]:
    """Step one setting. Gives a caption, and a picture by which to judge the new value."""
    settings = console.settings
    if key == "4":
        layouts = panel_layouts()
        at = layouts.index(settings.panel) + 1 if settings.panel in layouts else 0
        settings.panel = layouts[at % len(layouts)]
        return "Panel: this should be an F", drawn("###. #... ##.. #...")
    if key == "5":
        at = COLOUR_ORDERS.index(console.stage.matrix.order)
        settings.colour_order = COLOUR_ORDERS[at % (len(COLOUR_ORDERS) - 1) + 1]
        return (
            f"{settings.colour_order}: red, green, blue?",
            BAD * 4 + GOOD * 4 + FRIEND * 4 + "....",
        )
    name, values = _STEPPED[key]
    value = (getattr(settings, name) + 1) % STEPS[name]
    setattr(settings, name, value)
    picture = digit(value if name == "volume" else value + 1, LIGHT)
    if name == "palette":
        picture = key_lights("A", ME, key_lights("B", ENEMY, key_lights("C", FRIEND, picture)))
    return f"{name}: {values[value]}", picture
