"""The high scores, and the end of a game."""

from firmware import cues, numerals, screens
from firmware.alien_waves.effects import COIN, player_number
from firmware.alien_waves.questions import tell
from firmware.palette import GOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.ports import Steps
    from rulesets.alien_waves.field import Field

SLOT = "alien-waves-scores"
TO_BEAT = (1500, 1000, 750, 500, 250)  # the table of a new console


class HighScores:
    """Only people's scores are kept."""

    def __init__(self, console: "Console") -> None:
        self._console = console
        self._best: list[int] = console.recall(SLOT, {"best": list(TO_BEAT)})[
            "best"
        ]  # highest first
        self._place = 0

    def show_next(self) -> "Steps[None]":
        """A place in the table, and then its score."""
        place, self._place = self._place, (self._place + 1) % len(self._best)
        self._console.play(numerals.number_cue(place + 1, "place", GOOD))
        yield from tell(self._console, COIN, self._best[place], "high score")

    def finish(self, field: "Field", people: list[int]) -> "Steps[bool]":
        """The aliens always win in the end, so the fanfare is for a new best score."""
        console = self._console
        scores = [field.defenders[seat].score for seat in people]
        top = max(scores)
        record = top > self._best[0]
        self._best = sorted(self._best + scores, reverse=True)[: len(TO_BEAT)]
        self._place = 0
        console.remember(SLOT, {"best": self._best})
        picture = ""
        if len(people) > 1:
            picture = numerals.digit(people[scores.index(top)] + 1, GOOD)
            for seat, score in zip(people, scores):
                console.play(player_number(seat))
                yield from tell(console, COIN, score, "score")
        cue = cues.victory() if record else cues.defeat()
        caption = "A new high score" if record else f"Game over in wave {field.wave}"
        yield None
        return (yield from screens.last_word(console, cue, caption, top, "score", picture))
