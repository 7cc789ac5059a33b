"""Numbers on a 4x4 matrix: one digit at a time, each further right than the last."""

from firmware.cues import Cue
from firmware.palette import BLANK, LIGHT, OFF

# Three columns and four rows a digit.
FONT = (
    "### #.# #.# ###",
    ".#. ##. .#. ###",
    "##. ..# .#. ###",
    "### .## ..# ###",
    "#.# #.# ### ..#",
    "### ##. ..# ##.",
    "#.. ### #.# ###",
    "### ..# .#. .#.",
    "### ### #.# ###",
    "### #.# ### ..#",
)
_MINUS = "... ### ... ..."
DIGIT_MS = 600
GAP_MS = 180
_SLIDE_MS = 70


def _rows(character: str, glyph: str) -> list[str]:
    return (_MINUS if character == "-" else FONT[int(character)]).replace("#", glyph).split()


def digit(value: int, glyph: str = LIGHT) -> str:
    """The picture of one digit, which leaves the right-hand column free."""
    return OFF.join(_rows(str(value), glyph)) + OFF


def frames(number: int, glyph: str = LIGHT) -> list[tuple[str, int]]:
    """Tens stand at the left and units at the right, with darkness between.

    A longer number has no room to step right, so the matrix slides along it instead.
    """
    text = str(number)
    shapes = [_rows(character, glyph) for character in text]
    if len(text) <= 2:
        shown = [(OFF.join(shapes[0]) + OFF, DIGIT_MS), (BLANK, GAP_MS)]
        if len(text) == 2:
            shown += [(OFF + OFF.join(shapes[1]), DIGIT_MS), (BLANK, GAP_MS)]
        return shown
    # Bytes, because on the device a slice of them is several times cheaper than one of a string.
    rows = [(OFF.join([shape[row] for shape in shapes]) + OFF).encode() for row in range(4)]
    shown = []
    for left in range(4 * len(text) - 3):
        picture = b"".join([row[left : left + 4] for row in rows]).decode()
        shown.append((picture, _SLIDE_MS if left % 4 else DIGIT_MS))
    return shown + [(BLANK, GAP_MS)]


def number_cue(number: int, meaning: str, glyph: str = LIGHT) -> Cue:
    return Cue("number", f"{meaning}: {number}", (), frames(number, glyph))
