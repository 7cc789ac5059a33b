"""A chain of 16 WS2812B LEDs, through Adafruit's `neopixel`, which also keeps the latch gap."""

import neopixel

from firmware.circuitpython.machine import gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.ports import Platform


class Driver:
    colour = True

    def __init__(self, platform: "Platform", data: int, order: str, max_ma: int) -> None:
        self.order = order
        self.max_ma = max_ma
        self.frame = bytearray(48)
        library: Any = neopixel  # the type checker knows only MicroPython's module of that name
        # The frame is already in the chain's order, so the library must not change it.
        self._pixels = library.NeoPixel(gpio(data), 16, auto_write=False, pixel_order="RGB")

    def show(self) -> None:
        frame, pixels = self.frame, self._pixels
        for led in range(16):
            pixels[led] = frame[3 * led] << 16 | frame[3 * led + 1] << 8 | frame[3 * led + 2]
        pixels.show()
