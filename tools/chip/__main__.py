"""`python -m tools.chip SCRIPT`: run a script on the emulated chip, beside the built firmware.

For profiling: `time.ticks_us` there counts the chip's own cycles, however busy this computer is.
"""

import sys
from pathlib import Path

from boards.pico import BOARD
from host_sim.install import uf2
from host_sim.install.build import device_files
from host_sim.install.stock import MICROPYTHON
from tools.chip.emulator import Chip

PROMPT = b">>> "

files = device_files(BOARD)
files["main.py"] = b"import time; time.sleep(1); import script"  # USB needs a moment to connect
files["script.py"] = Path(sys.argv[1]).read_bytes()
with Chip(BOARD, uf2.combine(MICROPYTHON.read(), files)) as chip:
    while not chip.serial.endswith(PROMPT):
        printed = len(chip.serial)
        chip.advance(200)
        print(chip.serial[printed:].decode(errors="replace"), end="", flush=True)
print()
