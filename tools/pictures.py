"""Draws every picture in the docs."""

import contextlib
import io
import tempfile

from playwright.sync_api import Browser

from boards.pico import BOARD
from host_sim.cli import main
from tools import browser, playthroughs
from tools.docs import DOCS
from tools.wiring import wiring_svg

PICTURES = DOCS / "pictures"
LESSON = "C D 3 1 A 6 C D A 2 C D 1 A 2 C D A 4 C D A 8 C D 5 C D A 2 C D"
FILMED_KEYS = 19


def film(game: str) -> None:
    played = playthroughs.play(game)
    keys = " wait:500 ".join(played.keys[:FILMED_KEYS])
    arguments = ["run", game, "--seed", str(played.seed), "--keys", keys]
    with contextlib.redirect_stdout(io.StringIO()):
        main([*arguments, "--gif", str(PICTURES / f"{game}.gif")])


def photograph(chromium: Browser, game: str, seed: int, keys: list[str], name: str) -> None:
    with (
        tempfile.TemporaryDirectory() as saves,
        browser.serving("play", game, "--seed", seed, "--saves", saves) as url,
    ):
        page = chromium.new_page(viewport={"width": 1120, "height": 760})
        page.goto(url)
        page.locator("#keypad .live").first.wait_for()
        for key in keys:
            page.keyboard.press(key, delay=40)
            page.wait_for_timeout(250)
        page.wait_for_timeout(6000)
        # Stop the clock on a beat when the player's own light is lit.
        page.wait_for_function(
            """() => document.querySelector('.led.on[aria-label$=you]')
                && !document.querySelector('#pause').click()"""
        )
        page.wait_for_timeout(300)
        page.screenshot(path=PICTURES / name)
        page.close()


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    (PICTURES / "wiring.svg").write_text(wiring_svg(BOARD), encoding="utf-8")
    film("battle-command")
    with browser.chromium() as running:
        photograph(running, "battle-command", 1, LESSON.split(), "browser.png")
