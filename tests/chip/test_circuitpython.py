"""The built CIRCUITPY folder on stock CircuitPython, on the emulated RP2040.

With `-s`, these print the chip's load times.
"""

import pytest

from boards.pico_circuitpython import BOARD
from firmware.games import GAMES
from firmware.saves import SUFFIX, encode
from firmware.settings import SLOT
from host_sim.install.build import device_files
from tests.support import Player
from tools.chip import circuitpython, emulator

PATIENCE_MS = 60_000
SEED = 1


class Pair:
    """The chip must come to every picture on which the simulator rests."""

    def __init__(self, chip):
        self.chip = chip
        self.player = Player(seed=SEED)
        self.catch_up()

    def press(self, keys):
        """Gives the seconds that the last key took."""
        for stroke in keys.split():
            self.chip.frames.clear()
            began_us = self.chip.now_us
            self.player.press(stroke)
            key, _, hold_ms = stroke.partition(":")
            self.chip.press(key, int(hold_ms or 40))
            seconds = self.catch_up(began_us)
        return seconds

    def power_cycle(self):
        self.chip.frames.clear()
        self.chip.power_cycle()
        self.player = Player(seed=SEED, flash=self.player.flash)
        return self.catch_up(self.chip.now_us)

    def catch_up(self, began_us=0):
        chip, wanted = self.chip, self.player.simulator.lights.frame
        while not (shown := [at for at, frame in chip.frames if frame == wanted]):
            assert not chip.resets, "the watchdog reset the chip"
            assert chip.now_us - began_us < 1000 * PATIENCE_MS, (self.player.caption, chip.serial)
            chip.advance(100)
        chip.spend(80)
        return (shown[0] - began_us) / 1e6


@pytest.fixture
def pair():
    if reason := emulator.why_not() or circuitpython.why_not():
        pytest.skip(reason)
    files = device_files(BOARD)
    files["code.py"] = files["code.py"].replace(b"GAMES).run", b"GAMES, seed=%d).run" % SEED)
    files[f"saves/{SLOT}{SUFFIX}"] = encode({})
    with emulator.Chip(BOARD, circuitpython.image(files)) as chip:
        yield Pair(chip)


@pytest.mark.chip
def test_a_game_opens_and_its_save_survives_a_power_cut(pair):
    pair.press("5 B # D A 2 *:1000")
    assert emulator.pitches(pair.chip.edges)[0] == pytest.approx(3000, rel=0.01)  # a key's click
    assert "battle-command" + SUFFIX in pair.player.flash.files
    print(f"\npower-on to the menu: {pair.power_cycle():.1f} s")
    pair.press("5")
    assert pair.player.screen == "Saved game"
    pair.press("5")


@pytest.mark.slow
def test_every_game_opens_and_starts_one_after_another(pair):
    for entry in GAMES:
        opening = pair.press("5")
        print(f"\n{entry.name}: opens in {opening:.1f} s", end="")
        pair.press("D *:1000 6")
