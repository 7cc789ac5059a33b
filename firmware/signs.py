"""Signs that mean the same in every game. One before a number says what the number counts."""

from firmware.cues import Cue
from firmware.numerals import frames
from firmware.palette import BLANK, FIRE, GOOD, LIGHT, drawn

POINTS = drawn(".##. #### #### .##.", FIRE)
LIFE = drawn("#..# #### #### .##.", GOOD)
MOVES = drawn(".... .... #.#. .#.#")
TURNS = drawn("#### .##. .##. ####")
GUN = drawn(".... #### ##.. #...")
SIGHTS = drawn(".#.. ###. .#.. ....", FIRE)
SIGN_MS = 350


def counted(sign: str, number: int, meaning: str, glyph: str = LIGHT) -> Cue:
    shown = [(sign, SIGN_MS), (BLANK, 80)] + frames(number, glyph)
    return Cue("number", f"{meaning}: {number}", (), shown)
