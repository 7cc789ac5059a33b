"""Key scripts, such as "A D 5 wait:250 *:1200"."""

from firmware.keys import LABELS
from host_sim.virtual.simulator import TAP_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_sim.virtual.simulator import Simulator

WAIT = "wait"
LONGEST_MS = 3_600_000


class Stroke:
    def __init__(self, text: str) -> None:
        """Raises ValueError, saying what would have been valid."""
        name, colon, ms = text.partition(":")
        self.key = WAIT if name.lower() == WAIT else name.upper()
        if self.key != WAIT and (len(self.key) != 1 or self.key not in LABELS):
            raise ValueError(f"unknown key '{text}': use {' '.join(LABELS)}, KEY:MS or wait:MS")
        self.ms = TAP_MS
        if colon or self.key == WAIT:
            whole = 0 < len(ms) < 10 and all(character in "0123456789" for character in ms)
            if not whole or not 0 < int(ms) <= LONGEST_MS:
                raise ValueError(f"'{text}' needs 1 to {LONGEST_MS} milliseconds, as in {name}:250")
            self.ms = int(ms)
        self.text = f"{self.key}:{self.ms}" if colon else self.key

    def perform(self, simulator: "Simulator") -> None:
        """Then runs on until input is awaited."""
        if self.key == WAIT:
            simulator.advance(self.ms)
        else:
            simulator.press(self.key, self.ms)
        simulator.settle()


def parse(script: str) -> list[Stroke]:
    return [Stroke(word) for word in script.replace(",", " ").split()]
