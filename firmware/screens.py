"""The screens that every game shares, so that they look and feel the same in all of them."""

from firmware import cues
from firmware.console import Legend
from firmware.keys import LABELS
from firmware.numerals import digit, number_cue
from firmware.palette import BAD, BLANK, CURSOR, FRIEND, GOAL, GOOD, LIGHT, drawn, paint
from rulesets.contract import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.ports import Steps
    from rulesets.contract import Result

ARROWS = "2468"  # in the order of rulesets.grid.DIRECTIONS

RESUME = Legend("Saved game", {"5": "continue", "#": "new game", "*": "back"})
HAND_OVER = Legend("Between turns", {"D": "START TURN"})
CONFIRM = Legend("Are you sure?", {"#": "yes", "*": "no"})
ENDING = Legend("Game over", {"5": "new game", "0": "my number", "*": "menu"})
_DASH = drawn(".... #### .... ....")
RESUME_PICTURE = drawn(".#.. .##. .##. .#..", GOOD)  # a play button
CONFIRM_PICTURE = drawn("###. ..#. .... .#..", BAD)  # a question mark


class Abandon(Exception):  # noqa: N818 (not an error)
    """Raised by a presenter to drop a bout that has no result, and return to set-up."""


def key_lights(keys: str, glyph: str, picture: str = BLANK) -> str:
    """Light the squares that lie where these keys do."""
    return paint(picture, [LABELS.index(key) for key in keys], glyph)


def next_skill(console: "Console", skill: str) -> str:
    """Step the computer's level, which shows as a bar of one, two or three rows."""
    at = (LEVELS.index(skill) + 1) % len(LEVELS)
    bar = BLANK[4 * (at + 1) :] + BAD * 4 * (at + 1)
    console.play(
        cues.Cue("skill", "computer: " + LEVELS[at], ((660 * (at + 1), 90),), ((bar, 600),))
    )
    return LEVELS[at]


def switched(console: "Console", name: str, on: bool) -> bool:
    """Flip a set-up switch, and show a tick or a dash for its new state."""
    off = cues.Cue("off", name + " off", ((1047, 60), (784, 110)), ((_DASH, 500),))
    console.play(off if on else cues.accepted(name + " on"))
    return not on


def set_up_picture(number: int, chosen: str) -> str:
    """A digit (players, a mission), and a light beside each of the keys A-D that is `chosen`."""
    return key_lights(chosen, GOAL, digit(number))


def resume(console: "Console") -> "Steps[str]":
    console.show(RESUME_PICTURE, "Continue the saved game?")
    return (yield from console.key(RESUME))


def hand_over(console: "Console", seat: int) -> "Steps[None]":
    """Shows nothing but whose turn it is."""
    console.show(key_lights("D", CURSOR, digit(seat + 1, FRIEND)), f"Player {seat + 1}", seat + 1)
    yield from console.key(HAND_OVER)


def announce_turn(console: "Console", seat: int) -> None:
    """For games with nothing to hide: the player's number, in passing."""
    frames = ((digit(seat + 1, FRIEND), 500),)
    console.play(cues.Cue("turn", f"player {seat + 1}", ((1319, 60), (1568, 60)), frames))


def confirm(console: "Console", question: str) -> "Steps[bool]":
    """Yes is `#`, which no screen uses to get here by a double press of 5."""
    console.show(CONFIRM_PICTURE, question)
    return (yield from console.key(CONFIRM)) == "#"


def ending(
    console: "Console", result: "Result", people: list[int], number: int, meaning: str
) -> "Steps[bool]":
    """Victory, defeat or a draw, then the game's `number`. True if another game is wanted."""
    winner = result.winners[0] if result.winners else None
    if winner is None:
        return (yield from last_word(console, cues.draw(), "A draw", number, meaning))
    if not any(seat in people for seat in result.winners):
        return (yield from last_word(console, cues.defeat(), "You lose", number, meaning))
    if len(people) == 1 or len(result.winners) > 1:
        return (yield from last_word(console, cues.victory(), "You win", number, meaning))
    caption = f"Player {winner + 1} wins"
    picture = digit(winner + 1, GOOD)
    return (yield from last_word(console, cues.victory(), caption, number, meaning, picture))


def last_word(
    console: "Console", cue: cues.Cue, caption: str, number: int, meaning: str, picture: str = ""
) -> "Steps[bool]":
    """The end of any game. It rests on `picture`, or else on the cue's last frame."""
    console.play(cue)
    yield None
    console.play(number_cue(number, meaning, LIGHT))
    yield None
    console.show(picture or cue.frames[-1][0], caption, number)
    while True:
        key = yield from console.key(ENDING)
        if key != "0":
            return key == "5"
        console.show_number(number, meaning)
