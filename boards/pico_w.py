"""The reference wiring on a Pico W. The radio stays off."""

from boards.pico import BOARD as PICO
from firmware.board import Board

BOARD = Board("pico-w", PICO.lights, PICO.keypad, PICO.speaker, PICO.extras, target="RPI_PICO_W")
