"""The high scores, and the end of a game."""

from firmware import cues, numerals, screens
from firmware.alien_waves.effects import player_number
from firmware.palette import GOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.ports import Steps
    from rulesets.alien_waves.field import Field

SLOT = "alien-waves-scores"
KEPT = 5


def best(console: "Console") -> list[int]:
    """Highest first."""
    scores: list[int] = console.recall(SLOT, {"best": []})["best"]
    return scores


def show_place(console: "Console", presses: int) -> "Steps[None]":
    """Each press shows the next place in the table, and then its score."""
    scores = best(console) or [0]
    place = presses % len(scores)
    console.play(numerals.number_cue(place + 1, "place", GOOD))
    yield None
    console.show_number(scores[place], "high score")


def finish(console: "Console", field: "Field", people: list[int]) -> "Steps[bool]":
    """The aliens always win in the end, so the fanfare is for a new best score."""
    scores = [field.defenders[seat].score for seat in people]
    top, table = max(scores), best(console)
    record = top > max(table + [0])
    table = sorted(table + [score for score in scores if score], reverse=True)
    console.remember(SLOT, {"best": table[:KEPT]})
    yield None
    picture = ""
    caption = "A new high score" if record else f"Game over in wave {field.wave}"
    if len(people) > 1:
        leader = people[scores.index(top)]
        picture = numerals.digit(leader + 1, GOOD)
        for seat, score in zip(people, scores):
            console.play(player_number(seat))
            yield None
            console.show_number(score, "score")
            yield None
    cue = cues.victory() if record else cues.defeat()
    yield None
    return (yield from screens.last_word(console, cue, caption, top, "score", picture))
