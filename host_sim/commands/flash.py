"""`battlepad flash`"""

from rich.progress import track

from host_sim.catalog import DEFAULT_BOARD, find_board
from host_sim.commands.arguments import BoardName, Games, Port, chosen_games
from host_sim.errors import UsageError


def flash(board: BoardName = DEFAULT_BOARD, games: Games = None, port: Port = None) -> None:
    """Install or upgrade over USB. Saves and your own files are kept."""
    from host_sim.install import build, device, upgrade

    found = find_board(board)
    if found.runtime != "micropython":
        raise UsageError(
            f"{found.name} is installed by copying: run battlepad build --board {found.name}"
        )
    files = build.device_files(found, chosen_games(games))
    with device.connected(port) as connection:
        steps = upgrade.plan(connection, files)
        for step in track(steps, "Installing"):
            step.run()
        for step in steps:
            if step.notice:
                print(step.notice)
    print("Battlepad is installed, and the board is starting.")
