"""16 on-off LEDs like the 1979 game's, on two 74HC595s, in place of the reference board's panel."""

from boards.parts import hc595
from boards.pico import BOARD as PICO
from firmware.board import Board

BOARD = Board(
    "pico-plain-leds",
    lights=hc595(data=10, clock=11, latch=12, enable=13),
    keypad=PICO.keypad,
    speaker=PICO.speaker,
    extras=PICO.extras,
)
