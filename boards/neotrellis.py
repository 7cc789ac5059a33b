"""Adafruit's NeoTrellis on a Pico, with a piezo added."""

from boards.parts import piezo, seesaw
from firmware.board import Board

TRELLIS = seesaw(sda=4, scl=5)

BOARD = Board("neotrellis", lights=TRELLIS, keypad=TRELLIS, speaker=piezo(signal=15))
