"""Finding and opening a board's USB serial port, with a remedy for each way that it fails."""

import errno
import os
import string
from pathlib import Path

import serial
from serial.tools import list_ports

from host_sim.errors import UsageError

RASPBERRY_PI, ADAFRUIT = 0x2E8A, 0x239A
MICROPYTHON_PRODUCT = 0x0005
_BOOTSEL_PRODUCTS = ("0003", "000f")  # RP2040, RP2350
USB_DEVICES = Path("/sys/bus/usb/devices")


def in_bootsel() -> bool:
    """Linux lists the USB device, mounted or not; macOS and Windows show its drive."""
    for vendor in USB_DEVICES.glob("*/idVendor"):
        product = vendor.with_name("idProduct").read_text().strip()
        if vendor.read_text().strip() == f"{RASPBERRY_PI:04x}" and product in _BOOTSEL_PRODUCTS:
            return True
    drives = ["/Volumes/RPI-RP2", "/Volumes/RP2350", *(f"{x}:/" for x in string.ascii_uppercase)]
    return any(os.path.isfile(Path(drive, "INFO_UF2.TXT")) for drive in drives)


def find_port() -> str:
    ports = list_ports.comports()
    found = sorted(p.device for p in ports if (p.vid, p.pid) == (RASPBERRY_PI, MICROPYTHON_PRODUCT))
    if len(found) == 1:
        return found[0]
    if found:
        raise UsageError(
            f"several boards are plugged in ({', '.join(found)}): pick one with --port"
        )
    if in_bootsel():
        raise UsageError(
            "the board is in BOOTSEL mode: replug it without holding the button, or if it has no"
            " MicroPython yet, drop the file from make uf2 on its drive"
        )
    if any(port.vid == ADAFRUIT for port in ports):
        raise UsageError(
            "the only board found runs CircuitPython: use battlepad build --board"
            " pico-circuitpython, or name a MicroPython board with --port"
        )
    raise UsageError(
        "no board found: plug one in with a cable that carries data, or name it with --port"
    )


def open_port(name: str) -> serial.Serial:
    """Reads never wait. `name` may be any pyserial URL."""
    try:
        return serial.serial_for_url(name, 115200, timeout=0, write_timeout=1, exclusive=True)
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None)
        if number in (errno.EBUSY, errno.EAGAIN) or "Access is denied" in str(error):
            remedy = "is busy: close Thonny, mpremote or whatever else has it open"
        elif number in (errno.EACCES, errno.EPERM):
            remedy = "is not yours to use: run sudo usermod -aG dialout $USER, then log in again"
        else:
            remedy = f"cannot be opened ({error}): check the cable and --port"
        raise UsageError(f"{name} {remedy}") from error
