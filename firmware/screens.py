"""The screens that every game shares, so that they look and feel the same in all of them."""

from firmware.console import Legend
from firmware.cues import Cue
from firmware.keys import LABELS
from firmware.numerals import digit
from firmware.palette import BAD, BLANK, CURSOR, FRIEND, GOOD, drawn, paint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.ports import Steps

ARROWS = "2468"  # in the order of rulesets.grid.DIRECTIONS

STEPPING = {"2": "previous", "4": "previous", "6": "next", "8": "next"}  # see `along`
RESUME = Legend("Saved game", {"5": "continue", "D": "continue", "#": "new game", "*": "back"})
HAND_OVER = Legend("Between turns", {"D": "START TURN"})
CONFIRM = Legend("Are you sure?", {"#": "yes", "*": "no"})
RESUME_PICTURE = drawn(".#.. .##. .##. .#..", GOOD)  # a play button
CONFIRM_PICTURE = drawn("###. ..#. .... .#..", BAD)  # a question mark


class Abandon(Exception):  # noqa: N818 (not an error)
    """Raised by a presenter to drop a bout that has no result, and return to set-up."""


def key_lights(keys: str, glyph: str, picture: str = BLANK) -> str:
    """Light the squares that lie where these keys do."""
    return paint(picture, [LABELS.index(key) for key in keys], glyph)


def along(arrow: str) -> int:
    """How far an arrow steps through a list: right and down go on, left and up go back."""
    return 1 if arrow in "68" else -1


def resume(console: "Console") -> "Steps[str]":
    console.show(RESUME_PICTURE, "Continue the saved game?")
    key = yield from console.key(RESUME)
    return "5" if key == "D" else key


def hand_over(console: "Console", seat: int) -> "Steps[None]":
    """Shows nothing but whose turn it is."""
    console.show(key_lights("D", CURSOR, digit(seat + 1, FRIEND)), f"Player {seat + 1}", seat + 1)
    yield from console.key(HAND_OVER)


def announce_turn(console: "Console", seat: int) -> None:
    """For games with nothing to hide: the player's number, which blinks as no other does."""
    number = digit(seat + 1, FRIEND)
    frames = ((number, 250), (BLANK, 100), (number, 250), (BLANK, 100))
    console.play(Cue("turn", f"player {seat + 1}", ((1319, 60), (1568, 60)), frames))


def confirm(console: "Console", question: str) -> "Steps[bool]":
    """Yes is `#`, which no screen uses to get here by a double press of 5."""
    console.show(CONFIRM_PICTURE, question)
    return (yield from console.key(CONFIRM)) == "#"
