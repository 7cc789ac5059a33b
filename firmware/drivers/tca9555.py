"""16 switches on a TCA9555 port expander, whose pins are all inputs from power-on."""

from firmware.drivers.i2c import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ports import Platform

_INPUTS = b"\x00"
_PATIENCE = 25  # failed reads in a row, after which no key counts as held


class Driver:
    period_ms = 4

    def __init__(self, platform: "Platform", sda: int, scl: int, address: int, khz: int) -> None:
        self._chip = Device(platform, sda, scl, address, khz)
        self._levels = bytearray(2)
        self._closed = self._patience = 0

    def read(self) -> int:
        """Through a short fault the last reading stands, so that a held key counts only once."""
        levels = self._levels
        try:
            self._chip.write(_INPUTS, False)
            self._chip.read_into(levels)
        except OSError:
            self._patience = max(0, self._patience - 1)
            return self._closed if self._patience else 0
        self._patience = _PATIENCE
        self._closed = (levels[1] << 8 | levels[0]) ^ 0xFFFF
        return self._closed
