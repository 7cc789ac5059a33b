"""One drag-and-drop file: the stock image, and a littlefs image of our files."""

import struct
from pathlib import PurePosixPath

from littlefs import LittleFS

from host_sim.errors import UsageError

FLASH_START = 0x10000000
FILESYSTEM_START = 0x100A0000  # as MicroPython lays out a 2 MiB Pico
SECTOR = 4096
SECTORS = 352
PAGE = 256

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157)
_END_MAGIC = 0x0AB16F30
_HAS_FAMILY = 0x2000
_RP2040 = 0xE48BFF56
_ERASED = b"\xff"


def open_filesystem(image: bytes | None = None) -> LittleFS:
    """With the geometry and disk format that MicroPython mounts; empty unless given an image."""
    filesystem = LittleFS(
        block_size=SECTOR,
        block_count=SECTORS,
        read_size=32,
        prog_size=PAGE,
        cache_size=1024,
        lookahead_size=32,
        disk_version=0x00020001,
        mount=False,
    )
    if image is None:
        filesystem.format()
    else:
        filesystem.context.buffer = bytearray(image)
    filesystem.mount()
    return filesystem


def filesystem_image(files: dict[str, bytes]) -> bytes:
    filesystem = open_filesystem()
    for name, contents in files.items():
        if "/" in name:
            filesystem.makedirs(str(PurePosixPath(name).parent), exist_ok=True)
        with filesystem.open(name, "wb") as file:
            file.write(contents)
    return bytes(filesystem.context.buffer)


def read_pages(uf2: bytes) -> dict[int, bytes]:
    """Each block's payload, by its address."""
    pages = {}
    for first, second, _, address, size, *_, payload, _ in _BLOCK.iter_unpack(uf2):
        if (first, second) != _MAGIC:
            raise UsageError("the stock image is not a UF2 file")
        pages[address] = payload[:size]
    return pages


def write_pages(pages: dict[int, bytes]) -> bytes:
    """Erratum RP2040-E14: the boot ROM erases by block number, not by address.

    So every sector is sent whole, and all blocks are numbered in one run with one total.
    """
    sectors = sorted({address // SECTOR for address in pages})
    addresses = [at for s in sectors for at in range(s * SECTOR, (s + 1) * SECTOR, PAGE)]
    return b"".join(
        _BLOCK.pack(
            *_MAGIC,
            _HAS_FAMILY,
            address,
            PAGE,
            number,
            len(addresses),
            _RP2040,
            pages.get(address, _ERASED * PAGE),
            _END_MAGIC,
        )
        for number, address in enumerate(addresses)
    )


def combine(stock: bytes, files: dict[str, bytes]) -> bytes:
    """The whole filesystem is written, or a block left from an older one could pass as newer."""
    pages = read_pages(stock)
    image = filesystem_image(files)
    for offset in range(0, len(image), PAGE):
        pages[FILESYSTEM_START + offset] = image[offset : offset + PAGE]
    return write_pages(pages)
