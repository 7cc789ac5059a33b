"""Saves between a device and a folder, byte for byte. Nothing is overwritten without a copy."""

from pathlib import Path

from firmware.saves import SUFFIX, decode, free_name
from host_sim.errors import UsageError
from host_sim.install.device import SAVES, Device
from host_sim.storage import Folder

_REPLACED = ".old"


def back_up(device: Device, path: Path) -> list[str]:
    """Gives a line for each file. Files that were set aside come too."""
    folder, lines = Folder(path), []
    for source in sorted(device.files(SAVES)):
        name, contents = source.rpartition("/")[2], device.read(source)
        line = f"{path / name}"
        try:
            if name in folder.names() and folder.read(name) != contents:
                kept = free_name(name + _REPLACED, folder.names())
                folder.rename(name, kept)
                line += f" (the one there before is now {kept})"
            folder.write(name, contents)
        except OSError as error:
            raise UsageError(f"cannot write {path / name} ({error.strerror})") from error
        lines.append(line)
    return lines or ["The device has no saves."]


def read_saves(path: Path) -> dict[str, bytes]:
    """All are checked before any is restored."""
    files = {}
    for save in sorted(path.glob(f"*{SUFFIX}")):
        try:
            files[save.name] = save.read_bytes()
            decode(files[save.name])
        except (OSError, ValueError) as error:
            raise UsageError(
                f"cannot restore {save} ({error}): move it out and try again"
            ) from error
    if not files:
        raise UsageError(f"{path} has no {SUFFIX} files: name the folder that a backup went to")
    return files


def restore(device: Device, files: dict[str, bytes]) -> list[str]:
    present, lines = list(device.files(SAVES)), []
    for name, contents in files.items():
        path, line = f"{SAVES}/{name}", name
        if path in present and (before := device.read(path)) != contents:
            kept = free_name(path + _REPLACED, present)
            device.write(kept, before)
            line += f" (the device's own is kept there as {kept})"
        device.write(path, contents)
        lines.append(line)
    return lines
