"""16 RGB LEDs among the 144 that an IS31FL3731 can drive."""

from firmware.drivers.i2c import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ports import Platform

TRIES = 3
_FUNCTION_PAGE, _FRAME_PAGE = b"\xfd\x0b", b"\xfd\x00"
_DEFAULTS = bytes(1 + 13)  # from register 0: show frame 0 as a still picture, but shut down
_RUN = b"\x0a\x01"
_ENABLE_AND_BLINK_BYTES = 2 * 18
_LEVELS = 0x24


class Driver:
    colour = True
    order = "RGB"
    max_ma = 250

    def __init__(
        self,
        platform: "Platform",
        sda: int,
        scl: int,
        leds: tuple[int, ...],
        address: int,
        khz: int,
    ) -> None:
        self.frame = bytearray(48)
        self._chip = Device(platform, sda, scl, address, khz)
        self._ready = False
        first = min(leds)
        self._places = bytes([1 + led - first for led in leds])
        self._burst = bytearray(2 + max(leds) - first)
        self._burst[0] = _LEVELS + first
        self._switches = bytearray(1 + _ENABLE_AND_BLINK_BYTES)
        for led in leds:
            self._switches[1 + led // 8] |= 1 << led % 8

    def show(self) -> None:
        """If every try fails, the picture stays as it was until the next one."""
        frame, burst, places = self.frame, self._burst, self._places
        for at in range(48):
            burst[places[at]] = frame[at]
        for _ in range(TRIES):
            try:
                self._send()
                return
            except OSError:
                self._ready = False

    def _send(self) -> None:
        chip = self._chip
        if self._ready:
            chip.write(self._burst)
            return
        # The frame's memory is random at power-on, so the chip runs only once it has been filled.
        for data in (_FUNCTION_PAGE, _DEFAULTS, _FRAME_PAGE, self._switches, self._burst):
            chip.write(data)
        for data in (_FUNCTION_PAGE, _RUN, _FRAME_PAGE):
            chip.write(data)
        self._ready = True
