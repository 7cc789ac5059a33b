"""`battlepad log`"""

from firmware.runner import CRASH_LOG
from host_sim.commands.arguments import Port


def log(port: Port = None) -> None:
    """Print the device's last crash."""
    from host_sim.install import device

    with device.connected(port) as connection:
        path = f"{device.SAVES}/{CRASH_LOG}"
        crashed = path in connection.files(device.SAVES)
        print(connection.read(path).decode(errors="replace") if crashed else "No crash is logged.")
