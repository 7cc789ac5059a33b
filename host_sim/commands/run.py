"""`battlepad run`"""

import json
import sys
from typing import Annotated

import typer

from host_sim import report
from host_sim.catalog import DEFAULT_BOARD, find_board, find_game
from host_sim.colours import INITIALS
from host_sim.commands.arguments import BoardName, Game, Json, SavesFolder, Seed
from host_sim.errors import UsageError
from host_sim.storage import Folder
from host_sim.virtual import script
from host_sim.virtual.simulator import Simulator
from host_sim.watcher import Watcher


def run(
    game: Game = None,
    keys: Annotated[str, typer.Option(help='As in "A D 5 wait:250 *:1200".')] = "",
    board: BoardName = DEFAULT_BOARD,
    seed: Seed = 0,
    saves: SavesFolder = None,
    as_json: Json = False,
    bare: Annotated[bool, typer.Option("--bare", help="Only what LEDs and piezo do.")] = False,
) -> None:
    """Press keys with no screen, and print the panel after each."""
    try:
        strokes = script.parse(keys)
    except ValueError as error:
        raise UsageError(str(error)) from error
    watcher = Watcher()
    simulator = Simulator(
        find_board(board),
        Folder(saves) if saves else None,
        watcher,
        seed,
        start=find_game(game).name if game else "",
    )

    def say(key: str, since_us: int) -> None:
        if bare:
            said = report.bare_report(key, simulator, since_us)
        else:
            said = report.full_report(key, simulator, watcher)
        print(
            json.dumps(said) if as_json else (report.bare_text if bare else report.full_text)(said)
        )

    simulator.settle()
    if bare and not as_json:
        print(f"{INITIALS}. Above each frame: how many ms it lasts.")
    if not as_json or not strokes:
        say("start", 0)
    for stroke in strokes:
        since_us = simulator.clock.now_us
        stroke.perform(simulator)
        say(stroke.text, since_us)
    simulator.console.save_now()
    if watcher.crashes:
        print(f"battlepad: the firmware crashed: {watcher.crashes[0]}", file=sys.stderr)
        raise typer.Exit(1)
