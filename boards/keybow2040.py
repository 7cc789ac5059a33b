"""Pimoroni's Keybow 2040, held with its USB socket at the top, and a piezo on its TX pad."""

from boards.parts import direct_keys, is31fl3731, piezo
from firmware.board import Board

# fmt: off
SWITCHES = (
    18, 14, 10, 6,
    19, 15, 11, 7,
    20, 16, 12, 8,
    21, 17, 13, 9,
)
LEDS = (
    120, 88, 104,   136, 40, 72,   112, 80, 96,   128, 32, 64,
    121, 89, 105,   137, 41, 73,   113, 81, 97,   129, 33, 65,
    122, 90, 106,   138, 25, 74,   114, 82, 98,   130, 17, 66,
    123, 91, 107,   139, 26, 75,   115, 83, 99,   131, 18, 67,
)
# fmt: on

BOARD = Board(
    "keybow2040",
    lights=is31fl3731(sda=4, scl=5, leds=LEDS),
    keypad=direct_keys(SWITCHES),
    speaker=piezo(signal=0),
)
