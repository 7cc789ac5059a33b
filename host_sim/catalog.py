"""Finding games and boards by the names that users type."""

import importlib
import pkgutil
from types import ModuleType

import boards
from firmware.board import Board
from firmware.games import GAMES, Entry
from host_sim.errors import choose, plain_name
from rulesets.bout import package_of

DEFAULT_BOARD = "pico"


def find_game(typed: str) -> Entry:
    by_name = {entry.name: entry for entry in GAMES}
    return by_name[choose("game", typed, by_name)]


def game_module(entry: Entry, module: str) -> ModuleType:
    """A game's `presenter`, `aids` or `card`."""
    return importlib.import_module(f"firmware.{package_of(entry.name)}.{module}")


def board_names() -> list[str]:
    modules = pkgutil.iter_modules(boards.__path__)
    return sorted(plain_name(module.name) for module in modules if module.name != "parts")


def find_board(typed: str) -> Board:
    name = choose("board", typed, board_names())
    board: Board = importlib.import_module(f"boards.{package_of(name)}").BOARD
    return board
