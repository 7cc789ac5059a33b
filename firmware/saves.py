"""Versioned, checksummed snapshots, one a slot. docs/saves.md has the format."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.ports import Storage
    from rulesets.contract import Data

FORMAT = 1
SUFFIX = ".sav"
_MAGIC = b"battlepad"
_SCRATCH = "writing.tmp"
_SET_ASIDE = ".bad"


def encode(data: "Data") -> bytes:
    body = json.dumps(data).encode()
    return _MAGIC + f" {FORMAT} {crc32(body):08x}\n".encode() + body


def decode(contents: bytes) -> "Data":
    """Raises ValueError, with the reason, unless this is a whole save that we can read."""
    end = contents.find(b"\n")
    header = contents[: max(0, end)].split(b" ")
    if len(header) != 3 or header[0] != _MAGIC or not header[1].isdigit():
        raise ValueError("it is not a Battlepad save")
    if int(header[1].decode()) > FORMAT:
        raise ValueError("a newer Battlepad wrote it")
    body = contents[end + 1 :]
    if header[2] != f"{crc32(body):08x}".encode():
        raise ValueError("its checksum is wrong")
    data = json.loads(body)
    if not isinstance(data, dict):
        raise ValueError("it holds no record")
    return data


class Saves:
    """Writes are put off until `flush`, because an erase stops the processor."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self._checksums: dict[str, int] = {}  # of what each slot is known to hold
        self.unreadable: list[str] = []
        self.pending: list[tuple[str, Callable[[], Data | None]]] = []

    def read(self, slot: str) -> "Data | None":
        """None if the slot is empty or `unreadable`. Reading never changes a file."""
        for waiting, source in self.pending:
            if waiting == slot:
                return source()
        try:
            if slot + SUFFIX not in self._storage.names():
                return None
            contents = self._storage.read(slot + SUFFIX)
            data = decode(contents)
        except (OSError, ValueError, MemoryError):
            if slot not in self.unreadable:
                self.unreadable.append(slot)
            return None
        if slot in self.unreadable:
            self.unreadable.remove(slot)
        self._checksums[slot] = crc32(contents)
        return data

    def keep(self, slot: str, source: "Callable[[], Data | None]") -> None:
        """At the next flush, write what `source` then gives, or empty the slot if that is None."""
        self.pending = [(slot, source)] + [entry for entry in self.pending if entry[0] != slot]

    def flush(self) -> None:
        """The latest first, so that a result is written before its finished game is removed.

        On OSError the rest stay pending.
        """
        try:
            while self.pending:
                slot, source = self.pending[0]
                self._write(slot, source())
                self.pending.pop(0)
        except OSError:
            # By the next try, the game that could describe itself may have left memory.
            self.pending = [(slot, _constant(source())) for slot, source in self.pending]
            raise

    def set_aside(self, slot: str) -> None:
        """Move a file out of the way, under a name that nothing else has."""
        names = self._storage.names()
        if slot + SUFFIX in names:
            self._storage.rename(slot + SUFFIX, free_name(slot + _SET_ASIDE, names))
        if slot in self.unreadable:
            self.unreadable.remove(slot)
        self._checksums.pop(slot, None)

    def _write(self, slot: str, data: "Data | None") -> None:
        if slot in self.unreadable:
            self.set_aside(slot)
        if data is None:
            if slot + SUFFIX in self._storage.names():
                self._storage.remove(slot + SUFFIX)
            self._checksums.pop(slot, None)
            return
        contents = encode(data)
        checksum = crc32(contents)
        if self._checksums.get(slot) != checksum:
            self._storage.write(_SCRATCH, contents)
            self._storage.rename(_SCRATCH, slot + SUFFIX)
            self._checksums[slot] = checksum


def _constant(data: "Data | None") -> "Callable[[], Data | None]":
    return lambda: data


def free_name(stem: str, taken: list[str]) -> str:
    number = 1
    while f"{stem}.{number}" in taken:
        number += 1
    return f"{stem}.{number}"
