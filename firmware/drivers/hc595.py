"""16 on-off LEDs on two 74HC595 shift registers, which hold them lit with no scanning.

PWM on the registers' output enable gives the brightness setting.
"""

from machine import PWM, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ports import Platform

PWM_HZ = 20_000  # too fast to see or hear


class Driver:
    colour = False
    order = "RGB"
    max_ma = 1000  # no cap: each LED's resistor sets its current

    def __init__(
        self, platform: "Platform", data: int, clock: int, latch: int, enable: int
    ) -> None:
        self.frame = bytearray(48)
        self._data = Pin(data, Pin.OUT, value=0)
        self._clock = Pin(clock, Pin.OUT, value=0)
        self._latch = Pin(latch, Pin.OUT, value=0)
        self._disable = PWM(Pin(enable, Pin.OUT, value=1))
        self._disable.duty_u16(0xFFFF)
        self._disable.freq(PWM_HZ)

    def show(self) -> None:
        frame, data, clock = self.frame, self._data, self._clock
        for at in range(45, -1, -3):  # the first bit in goes furthest
            data(frame[at] or frame[at + 1] or frame[at + 2])
            clock(1)
            clock(0)
        self._latch(1)
        self._latch(0)
        self._disable.duty_u16(0xFFFF - 257 * max(frame))
