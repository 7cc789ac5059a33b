"""As much of MicroPython's `machine` as the keypad and piezo drivers use.

CircuitPython lets only one object have a pin at a time, so Pin and PWM hand it back and forth.
"""

import digitalio
import microcontroller
import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def gpio(number: int) -> "Any":
    return getattr(microcontroller.pin, f"GPIO{number}")


class Pin:
    IN, OUT, OPEN_DRAIN = 0, 1, 2
    PULL_UP = digitalio.Pull.UP

    def __init__(self, number: int, mode: int, pull: "Any" = None, value: int = 0) -> None:
        self._gpio = gpio(number)
        self._line: Any = None
        self.init(mode, pull, value)

    def init(self, mode: int, pull: "Any" = None, value: int = 0) -> None:
        self._line = self._line or digitalio.DigitalInOut(self._gpio)
        if mode == Pin.IN:
            self._line.switch_to_input(pull)
        elif mode == Pin.OUT:
            self._line.switch_to_output(bool(value), digitalio.DriveMode.PUSH_PULL)
        else:
            self._line.switch_to_output(bool(value), digitalio.DriveMode.OPEN_DRAIN)

    def __call__(self, level: int | None = None) -> int:
        if level is None:
            return 1 if self._line.value else 0
        self._line.value = bool(level)
        return level

    def give_up(self) -> "Any":
        """Until the next `init`."""
        self._line.deinit()
        self._line = None
        return self._gpio


class PWM:
    def __init__(self, pin: Pin) -> None:
        self._out = pwmio.PWMOut(pin.give_up(), duty_cycle=0, variable_frequency=True)

    def freq(self, hz: int) -> None:
        self._out.frequency = hz

    def duty_u16(self, duty: int) -> None:
        self._out.duty_cycle = duty

    def deinit(self) -> None:
        self._out.deinit()
