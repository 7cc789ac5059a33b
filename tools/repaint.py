"""The browser's part of `make bench`: from a key going down to the frame that shows its effect."""

import sys
import tempfile

from tools import browser

BUDGET_MS = 50
PRESSES = 100

# The callback of an animation frame runs just before its paint, and a timer set there just after.
TIMER = """
window.took = [];
let pressedAt;
addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);
new MutationObserver(() => {
  const began = pressedAt;
  requestAnimationFrame(() => setTimeout(() => took.push(performance.now() - began)));
}).observe(document.querySelector('#caption'), { childList: true });
"""


def main() -> int:
    if not browser.find_chromium():
        print("Key to repaint is NOT MEASURED: Chromium is not installed.")
        return 0
    with (
        tempfile.TemporaryDirectory() as saves,
        browser.serving("play", "battle-command", "--saves", saves) as url,
        browser.chromium() as chromium,
    ):
        page = chromium.new_page()
        page.goto(url)
        page.locator("#caption", has_text="Basic").wait_for()
        page.evaluate(TIMER)
        for number in range(PRESSES):
            page.keyboard.press("#", delay=40)
            page.wait_for_timeout(100 + number % 17)
        took = sorted(page.evaluate("took"))
    slow = took[int(0.95 * len(took)) - 1]
    verdict = "met" if slow <= BUDGET_MS else "MISSED"
    print(
        f"Browser, key to repaint: median {took[len(took) // 2]:.1f} ms, 95th percentile"
        f" {slow:.1f} ms of {len(took)} presses; at most {BUDGET_MS} ms: {verdict}"
    )
    return 0 if slow <= BUDGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
