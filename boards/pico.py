"""The reference board: a Raspberry Pi Pico, three loose parts, and three that may be left off."""

from boards.parts import lamps, matrix_keypad, piezo, ssd1306, tm1637, ws2812
from firmware.board import Board

BOARD = Board(
    "pico",
    lights=ws2812(data=16),
    keypad=matrix_keypad(rows=(2, 3, 4, 5), columns=(6, 7, 8, 9)),
    speaker=piezo(signal=15),
    extras=(lamps(alert=18, combat=19), tm1637(clk=20, dio=21), ssd1306(sda=0, scl=1)),
)
