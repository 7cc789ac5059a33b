"""The reference board: a Raspberry Pi Pico and three loose parts."""

from boards.parts import matrix_keypad, piezo, ws2812
from firmware.board import Board

BOARD = Board(
    "pico",
    lights=ws2812(data=16),
    keypad=matrix_keypad(rows=(2, 3, 4, 5), columns=(6, 7, 8, 9)),
    speaker=piezo(signal=15),
)
