"""The reference wiring on a Pico 2."""

from boards.pico import BOARD as PICO
from firmware.board import Board

BOARD = Board("pico-2", PICO.lights, PICO.keypad, PICO.speaker, PICO.extras, target="RPI_PICO2")
