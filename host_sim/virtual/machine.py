"""A stand-in for the parts of MicroPython's `machine` that the drivers use, as on the RP2040."""

from host_sim.virtual.circuit import GPIO_COUNT, Circuit, HardwareFault

LOWEST_PWM_HZ = 8


class Pin:
    IN, OUT, OPEN_DRAIN = 0, 1, 2
    PULL_UP = 1

    def __init__(
        self, gpio: int, mode: int | None = None, pull: int | None = None, value: int | None = None
    ) -> None:
        if not 0 <= gpio < GPIO_COUNT:
            raise ValueError("invalid pin")
        self.line = Circuit.live.lines[gpio]
        self._mode = Pin.IN
        if mode is not None:
            self.init(mode, pull, value)

    def init(self, mode: int, pull: int | None = None, value: int | None = None) -> None:
        self._mode = mode
        self.line.pulled_up = pull == Pin.PULL_UP
        self.line.hz = self.line.duty = 0
        self.value(int(mode == Pin.OPEN_DRAIN) if value is None else value)

    def value(self, level: int | None = None) -> int:
        line = self.line
        if level is not None:
            floating = self._mode == Pin.IN or (self._mode == Pin.OPEN_DRAIN and level)
            line.driven = None if floating else int(bool(level))
            line.notify()
            return level
        if line.driven is not None:
            return line.driven
        return line.sense() if line.sense else int(line.pulled_up)

    __call__ = value


class PWM:
    def __init__(self, pin: Pin) -> None:
        self._line = pin.line

    def freq(self, hz: int) -> None:
        if hz == 0:
            raise HardwareFault("PWM.freq(0) divides by zero")
        if hz < LOWEST_PWM_HZ:
            raise ValueError("freq too small")
        self._line.hz = hz
        self._line.notify()

    def duty_u16(self, duty: int) -> None:
        self._line.duty = duty
        self._line.notify()

    def deinit(self) -> None:
        """The real pin freezes at either level; this one takes the worse."""
        self._line.hz = self._line.duty = 0
        self._line.driven = 1
        self._line.notify()


def bitstream(pin: Pin, encoding: int, timing: tuple[int, ...], data: bytearray) -> None:
    if pin.line.driven != 0:
        raise HardwareFault(f"GP{pin.line.gpio} must be a low output before a bitstream")
    if pin.line.stream:
        pin.line.stream(timing, bytes(data))
