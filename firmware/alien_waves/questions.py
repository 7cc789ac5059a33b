"""The keys that only ask: each answer is a sign and a number, or a look at the field."""

from firmware.alien_waves import effects
from firmware.cues import Cue
from rulesets.alien_waves.field import needed_to_save
from rulesets.contract import NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.alien_waves.show import Show
    from firmware.alien_waves.window import Window
    from firmware.console import Console
    from firmware.ports import Steps
    from rulesets.alien_waves.game import View

KEYS = "135790A#"
_SQUEEZED_MS = 1200
_SLIDE_MS = 200


def answer(console: "Console", key: str, view: "View", show: "Show") -> "Steps[None]":
    me = view.field.defenders[view.player]
    if key == "#":
        console.play(effects.locate(show.window))
    elif key == "A":
        yield from _survey(console, show.window)
    elif key == "5":
        if show.needed:
            yield from tell(console, effects.SIGHTS, show.needed, "roll to hit")
        above = view.field.bombing_level(me.column)
        needed = 0 if above == NOTHING else needed_to_save(above, me.level)
        yield from tell(console, effects.SHIELD, needed, "roll to dodge")
    elif key == "1":
        yield from tell(console, effects.TRACKS, view.movement, "moves left")
    elif key == "3":
        yield from tell(console, effects.INVADER, view.field.wave, "wave")
    elif key == "7":
        yield from tell(console, effects.HEART, me.lives, "lives")
    elif key == "9":
        yield from tell(console, effects.GUN, me.gun, "upgrades")
    else:
        yield from tell(console, effects.COIN, me.score, "score")


def tell(console: "Console", sign: str, number: int, meaning: str) -> "Steps[None]":
    console.play(effects.sign(sign, meaning))
    yield None
    console.show_number(number, meaning)
    yield None


def _survey(console: "Console", window: "Window") -> "Steps[None]":
    """The field squeezed to fit, and then the window slid along all that is in it."""
    console.play(Cue("field", "the whole field", (), ((window.whole_field(), _SQUEEZED_MS),)))
    yield None
    frames = []
    for left in window.slide():
        frames.append((window.at(left), _SLIDE_MS))
        yield None
    frames[-1] = (frames[-1][0], 3 * _SLIDE_MS)
    console.play(Cue("scan", "the field from left to right", (), frames))
