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
    tidy = False
    while True:
        feed()
        if serial and serial.read() >= 0:  # someone is calling; from now on the link listens
            console.scheduler.add("link", load_module("firmware.link").Link(console, serial).run())
            serial = None
        idle_ms = console.idle_ms
        if idle_ms < QUIET_MS or console.hurried:
            tidy = False
        elif not tidy and not console.keys.down and console.awaiting():
            tidy = True
            console.save_now()
            console.platform.collect()
        if idle_ms < DARK_MS:
            # Time spent watching the computer play counts towards a save, but not towards a doze.
            if idle_ms < QUIET_MS or console.legend:
                console.idle_ms = idle_ms + PERIOD_MS
            if idle_ms >= DIM_MS and console.stage.rest == AWAKE:
                console.stage.doze(DIM)
        elif console.stage.rest != DARK:
            console.stage.doze(DARK)
        yield PERIOD_MS
