"""Numbers on a 4x4 matrix: one digit at a time, each further right than the last."""

from firmware.cues import Cue
from firmware.palette import BLANK, LIGHT, OFF

# Three columns and four rows a digit. Any two differ in at least three lights.
FONT = (
    ".#. #.# #.# .#.",
    ".#. ##. .#. ###",
    "##. ..# .#. ###",
    "### .## ..# ###",
    "#.. #.# ### ..#",
    "### #.. .## ##.",
    "#.. ### #.# ###",
    "### ..# .#. .#.",
    "### #.# ### ###",
    "### #.# .## ..#",
)
_MINUS = "... ### ... ..."
DIGIT_MS = 600
GAP_MS = 180
_SLIDE_MS = 70
_DIE_MS = 450


def _shape(character: str, glyph: str) -> str:
    return (_MINUS if character == "-" else FONT[int(character)]).replace("#", glyph)


def digit(value: int, glyph: str = LIGHT) -> str:
    """The picture of one digit, which leaves the right-hand column free."""
    return _shape(str(value), glyph).replace(" ", OFF) + OFF


def frames(number: int, glyph: str = LIGHT) -> list[tuple[str, int]]:
    """Tens stand at the left and units at the right, with darkness between.

    A longer number has no room to step right, so the matrix slides along it instead.
    """
    text = str(number)
    if len(text) > 2:
        return _slide(text, glyph)
    shown = [(_shape(text[0], glyph).replace(" ", OFF) + OFF, DIGIT_MS), (BLANK, GAP_MS)]
    if len(text) == 2:
        shown += [(OFF + _shape(text[1], glyph).replace(" ", OFF), DIGIT_MS), (BLANK, GAP_MS)]
    return shown


def die_frames(roll: int, glyph: str) -> list[tuple[str, int]]:
    """A roll is only glimpsed, as there are many of them."""
    if roll < 10:
        return [(digit(roll, glyph), _DIE_MS)]
    return [(picture, ms * 2 // 3) for picture, ms in frames(roll, glyph)]


def _slide(text: str, glyph: str) -> list[tuple[str, int]]:
    """In bytes, because on the device a slice of them is far cheaper than one of a string."""
    shapes = [_shape(character, glyph).encode().split() for character in text]
    a, b, c, d = [b".".join([shape[row] for shape in shapes]) + b"." for row in range(4)]
    shown = []
    for left in range(4 * len(text) - 3):
        right = left + 4
        picture = b"".join((a[left:right], b[left:right], c[left:right], d[left:right]))
        shown.append((picture.decode(), _SLIDE_MS if left % 4 else DIGIT_MS))
    return shown + [(BLANK, GAP_MS)]


def number_cue(number: int, meaning: str, glyph: str = LIGHT) -> Cue:
    return Cue("number", f"{meaning}: {number}", (), frames(number, glyph))
