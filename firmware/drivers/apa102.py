"""A chain of 16 APA102 LEDs."""

from machine import SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ports import Platform

BAUD = 4_000_000
_FULL = 0xE0 | 31  # the chip's own 5-bit dimmer is left fully on


class Driver:
    colour = True

    def __init__(
        self, platform: "Platform", sck: int, mosi: int, select: int, order: str, max_ma: int
    ) -> None:
        self.order = order
        self.max_ma = max_ma
        self.frame = bytearray(48)
        self._select = Pin(select, Pin.OUT, value=1)
        self._spi = SPI(sck >> 3 & 1, BAUD, sck=Pin(sck), mosi=Pin(mosi), miso=None)
        # Zeros at both ends: as the tail they also latch SK9822 clones, which 0xFF does not.
        self._wire = bytearray(bytes(4) + bytes((_FULL, 0, 0, 0)) * 16 + bytes(4))

    def show(self) -> None:
        frame, wire = self.frame, self._wire
        to = 5
        for at in range(0, 48, 3):
            wire[to] = frame[at]
            wire[to + 1] = frame[at + 1]
            wire[to + 2] = frame[at + 2]
            to += 4
        self._select(0)
        self._spi.write(wire)
        self._select(1)
