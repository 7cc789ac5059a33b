"""The platform object of the virtual board."""

import gc
import io
import sys

from firmware.modules import unload
from host_sim.virtual.circuit import HardwareFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ports import Storage
    from host_sim.virtual.clock import Clock

WATCHDOG_US = 8_000_000
ON_MICROPYTHON = sys.implementation.name == "micropython"


class Watchdog:
    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self.running = False
        self._fed_at = 0

    def start(self) -> None:
        self.running = True
        self._fed_at = self._clock.now_us

    def feed(self) -> None:
        if self.running and self._clock.now_us - self._fed_at > WATCHDOG_US:
            raise HardwareFault("the watchdog would have reset the board")
        self._fed_at = self._clock.now_us

    def stop(self) -> None:
        self.running = False


class Platform:
    """On CPython, which has memory to spare and several boards to a process, code stays loaded."""

    def __init__(self, clock: "Clock", storage: "Storage", entropy: int) -> None:
        self.clock = clock
        self.storage = storage
        self.watchdog = Watchdog(clock)
        self.serial = None
        self._entropy = entropy

    def entropy(self) -> int:
        return self._entropy

    def traceback(self, error: Exception) -> str:
        if ON_MICROPYTHON:
            text = io.StringIO()
            sys.print_exception(error, text)  # type: ignore[attr-defined]
            return text.getvalue()
        import traceback

        return "".join(traceback.format_exception(error))

    def collect(self) -> None:
        if ON_MICROPYTHON:
            gc.collect()

    def unload(self, module: str) -> None:
        if ON_MICROPYTHON:
            unload(module)
