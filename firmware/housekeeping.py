"""The task for quiet moments: it feeds the watchdog, saves, collects, dozes and minds USB."""

from firmware.stage import AWAKE, DARK, DIM
from rulesets.bout import load_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.ports import Steps

PERIOD_MS = 200
QUIET_MS = 1000
DIM_MS = 60_000
DARK_MS = 180_000


def keep_house(console: "Console") -> "Steps[None]":
    feed = console.platform.watchdog.feed
    serial = console.platform.serial
    quiet_ms = 0
    while True:
        feed()
        if serial and serial.read() >= 0:  # someone is calling; from now on the link listens
            console.scheduler.add("link", load_module("firmware.link").Link(console, serial).run())
            serial = None
        idle_ms = console.idle_ms
        # Counted from the end of the cues, since that is just when a player is likely to press.
        if not idle_ms or console.keys.down or console.hurried or not console.awaiting():
            quiet_ms = 0
        elif quiet_ms < QUIET_MS:
            quiet_ms += PERIOD_MS
            if quiet_ms == QUIET_MS:
                console.save_now()
                console.platform.collect()
        if idle_ms < DARK_MS:
            if not idle_ms or console.legend:  # watching the computer play is not being idle
                console.idle_ms = idle_ms + PERIOD_MS
            if idle_ms >= DIM_MS and console.stage.rest == AWAKE:
                console.stage.doze(DIM)
        elif console.stage.rest != DARK:
            console.stage.doze(DARK)
        yield PERIOD_MS
