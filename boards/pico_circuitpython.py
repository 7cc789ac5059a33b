"""The reference board's three main parts under CircuitPython."""

from boards.pico import BOARD as PICO
from firmware.board import Board

BOARD = Board("pico-circuitpython", PICO.lights, PICO.keypad, PICO.speaker, runtime="circuitpython")
