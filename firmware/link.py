"""The device's end of `battlepad link`: an observer that writes to USB, and keys that come back.

The computer sends lines of CALL and then nothing (it is still there), a key, or HELD. Anything
else is ignored. The device sends a line of JSON, `[topic, data]`, for all that an observer is told.
"""

import json

from firmware.keys import HOLD, LABELS, STAR, TAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.console import Console
    from firmware.ports import Serial, Steps

CALL = b"battlepad:"
HELD = b"leave"
RESEND = b"all"
_NEWLINE = 10
_LONGEST_LINE = 24
_SILENCE_MS = 3000  # with no call for this long, the cable is taken to be out
_LINKED_POLL_MS = 60  # any more often would take the idle processor over its budget
_UNLINKED_POLL_MS = 200
_SLICE_BYTES = 12  # about a millisecond's worth
_LONGEST_QUEUE = 48


def _encoded(message: "tuple[str, Any]") -> bytes:
    """Empty if there is no room for it: the game matters more than its mirror."""
    try:
        return b"\n" + json.dumps(message).encode() + b"\n"
    except MemoryError:
        return b""


class Link:
    def __init__(self, console: "Console", serial: "Serial") -> None:
        self._console = console
        self._serial = serial
        self._line = bytearray(_LONGEST_LINE)
        self._length = 0
        self._queue: list[tuple[str, Any]] = []
        self._linked = False
        self._called_at = 0

    def run(self) -> "Steps[None]":
        clock = self._console.clock
        sending, sent = b"", 0
        while True:
            self._listen()
            if self._linked and clock.ticks_diff(clock.ticks_ms(), self._called_at) > _SILENCE_MS:
                self._hang_up()
            if not self._linked:
                sending, sent = b"", 0
                yield _UNLINKED_POLL_MS
            elif sent < len(sending):
                count = self._serial.write(sending[sent : sent + _SLICE_BYTES])
                sent += count
                yield 1 if count else _LINKED_POLL_MS
            elif self._queue:
                sending, sent = b"", 0  # the last line's room may be needed
                sending = _encoded(self._queue.pop(0))
                yield None
            else:
                yield _LINKED_POLL_MS

    def _note(self, topic: str, data: "Any") -> None:
        if topic in ("picture", "table"):  # only the latest matters
            self._queue = [entry for entry in self._queue if entry[0] != topic]
        self._queue.append((topic, data))
        if len(self._queue) > _LONGEST_QUEUE:  # the next call starts afresh
            self._hang_up()

    def _hang_up(self) -> None:
        self._linked = False
        self._queue = []
        self._console.observe(None)

    def _listen(self) -> None:
        for _ in range(_LONGEST_LINE):
            byte = self._serial.read()
            if byte < 0:
                return
            if byte == _NEWLINE:
                line, self._length = bytes(self._line[: self._length]), 0
                if line.startswith(CALL):
                    self._answer(line[len(CALL) :])
            elif self._length < _LONGEST_LINE:
                self._line[self._length] = byte
                self._length += 1

    def _answer(self, request: bytes) -> None:
        console = self._console
        self._called_at = console.clock.ticks_ms()
        if not self._linked or request == RESEND:
            self._linked = True
            self._queue = [("palette", console.stage.matrix.palette)]
            console.observe(self._note)
        key = LABELS.encode().find(request) if len(request) == 1 else -1
        if request == HELD:
            console.press(STAR, HOLD)
        elif key >= 0:
            console.press(key, TAP)
