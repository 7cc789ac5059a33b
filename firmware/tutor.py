"""Teaching on the bare matrix: the LED that lies where the right key does flickers."""

from firmware.cues import pointer
from firmware.keys import LABELS
from firmware.scheduler import PARKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console, Legend
    from firmware.ports import Steps

_AGAIN_MS = 5000
_REMINDERS = 5


def guided_key(console: "Console", legend: "Legend", live: str | None, hint: str) -> "Steps[str]":
    """As `Console.key`, but it points at `hint` first, and again while the player hesitates."""
    cue = pointer(LABELS.index(hint), f"press {hint}: {legend.labels[hint]}")
    key, reminders = "", _REMINDERS
    while not key:
        console.play(cue)
        key = yield from console.key(legend, live, _AGAIN_MS if reminders else PARKED, hint)
        reminders -= 1
    return key
