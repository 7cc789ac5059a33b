"""Signs that mean the same in every game. One before a number says what the number counts."""

from firmware.cues import CORE, CORNERS, RING, Cue
from firmware.numerals import frames
from firmware.palette import BAD, BLANK, FIRE, GOOD, LIGHT, WALL, drawn

POINTS = drawn(".##. #### #### .##.", FIRE)
LIFE = drawn("#..# #### #### .##.", GOOD)
MOVES = drawn(".... .... #.#. .#.#")
TURNS = drawn("#### .##. .##. ####")
GUN = drawn(".... #### ##.. #...")
SIGHTS = drawn(".#.. ###. .#.. ....", FIRE)
INVADER = drawn(".##. #### .##. #..#", BAD)
MISS = drawn(".... #### .... ....", WALL)
SIGN_MS = 350


def counted(sign: str, number: int, meaning: str, glyph: str = LIGHT) -> Cue:
    shown = [(sign, SIGN_MS), (BLANK, 80)] + frames(number, glyph)
    return Cue("number", f"{meaning}: {number}", (), shown)


def burst(glyph: str) -> list[tuple[str, int]]:
    """Frames of an explosion: GOOD if it is an enemy's."""
    return [(drawn(rows, glyph), 150) for rows in (CORE, RING, CORNERS)]
