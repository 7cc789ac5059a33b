"""Chromium under Playwright, and a server for it to look at."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find_chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)


@contextmanager
def serving(*arguments: object) -> Iterator[str]:
    """The address of a `battlepad play` or `link` of its own, which opens no browser."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "host_sim", *map(str, arguments), "--http-port", "0"]
    with subprocess.Popen(
        command,
        cwd=Path(__file__).parent.parent,
        env=environment | {"SSH_CONNECTION": "none"},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            assert server.stdout
            yield next(word for word in server.stdout.readline().split() if "://" in word)
        finally:
            server.terminate()
