"""`battlepad build`"""

from pathlib import Path
from typing import Annotated

import typer

from host_sim.catalog import DEFAULT_BOARD, find_board
from host_sim.commands.arguments import BoardName, Games, chosen_games


def build(
    board: BoardName = DEFAULT_BOARD,
    uf2: Annotated[bool, typer.Option("--uf2", help="Also make a drag-and-drop file.")] = False,
    games: Games = None,
) -> None:
    """Write the device's files to build/BOARD/fs/."""
    from host_sim.install import build, circuitpy, stock
    from host_sim.install.uf2 import LAYOUTS, combine

    found = find_board(board)
    stock_image = stock.image_under(found) if uf2 else None
    files = build.device_files(found, chosen_games(games))
    folder = Path("build", found.name)
    build.write_folder(files, folder / "fs")
    print(f"{folder / 'fs'}: {len(files)} files, {sum(map(len, files.values())) // 1024} KB")
    if found.runtime == "circuitpython":
        print("Copy what is in that folder to CIRCUITPY, eject it, and switch off and on.")
        print("The drive is then read-only, so that games can be saved: hold * and D at power-on")
        print("to write to it again.")
        if circuitpy.LIBRARY not in files:
            print("It also needs Adafruit's neopixel library: circup install neopixel")
    if stock_image:
        image = folder / "battlepad.uf2"
        image.write_bytes(combine(stock_image.read(), files, LAYOUTS[found.target]))
        print(f"{image}: hold BOOTSEL, plug the board in, and drop this file on its drive.")
        print("This is a first install or a factory reset: IT ERASES ALL SAVES on the board.")
