"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from firmware.games import GAMES, Entry
from host_sim.catalog import find_game
from rulesets.dice import MAX_SEED

Game = Annotated[str | None, typer.Argument(help="The game to open; without one, the menu.")]
BoardName = Annotated[str, typer.Option("--board", help="A board's name, or your own board file.")]
OptionalBoard = Annotated[str | None, typer.Option("--board", help="As for play.")]
Terminal = Annotated[bool, typer.Option("--terminal", help="In the terminal, not the browser.")]
Port = Annotated[str | None, typer.Option(help="The board's serial port, if it is not found.")]
HttpPort = Annotated[
    int | None, typer.Option(min=0, max=65535, help="Serve the page here, even with no display.")
]
Seed = Annotated[int | None, typer.Option(min=0, max=MAX_SEED, help="Fixes the dice.")]
SavesFolder = Annotated[Path | None, typer.Option("--saves", help="The folder for saves.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Games = Annotated[str | None, typer.Option(help="Only these games, separated by commas.")]


def chosen_games(typed: str | None) -> list[Entry]:
    """In the menu's order."""
    wanted = GAMES if typed is None else [find_game(name) for name in typed.split(",")]
    return [entry for entry in GAMES if entry in wanted]
