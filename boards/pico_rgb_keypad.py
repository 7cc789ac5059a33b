"""A Pico on Pimoroni's RGB Keypad Base, with a piezo added."""

from boards.parts import apa102, piezo, tca9555
from firmware.board import Board

BOARD = Board(
    "pico-rgb-keypad",
    lights=apa102(sck=18, mosi=19, select=17),
    keypad=tca9555(sda=4, scl=5),
    speaker=piezo(signal=15),
)
