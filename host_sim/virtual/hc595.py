"""Two 74HC595s in a row with a red LED on each output. Both hold noise at power-on."""

from host_sim.virtual.circuit import Circuit, HardwareFault
from host_sim.virtual.leds import Leds

SLOWEST_PWM_HZ = 1000  # slower than this, a moving eye sees the flicker


class Model(Leds):
    def __init__(self, circuit: Circuit, data: int, clock: int, latch: int, enable: int) -> None:
        super().__init__(circuit.clock)
        lines = circuit.lines
        self._data, self._shift_clock = lines[data], lines[clock]
        self._latch, self._enable = lines[latch], lines[enable]
        self._shifted = self._stored = 0xA5A5  # bit 0 is QA of the first
        self._clock_high = self._latch_high = False
        self._shift_clock.changed = self._clocked
        self._latch.changed = self._latched
        self._enable.changed = self._shine

    def _clocked(self) -> None:
        was_high, self._clock_high = self._clock_high, self._shift_clock.driven == 1
        if self._clock_high and not was_high:
            if self._data.driven is None:
                raise HardwareFault("a 74HC595 is clocked while its input floats")
            self._shifted = (self._shifted << 1 | self._data.driven) & 0xFFFF

    def _latched(self) -> None:
        was_high, self._latch_high = self._latch_high, self._latch.driven == 1
        if self._latch_high and not was_high:
            self._stored = self._shifted
            self._shine()

    def _shine(self) -> None:
        """The outputs are on while `enable` is low. A resistor holds it high when it floats."""
        enable = self._enable
        if 0 < enable.hz < SLOWEST_PWM_HZ:
            raise HardwareFault("the LEDs flicker")
        level = (0xFFFF - enable.duty) // 257 if enable.hz else 255 * (enable.driven == 0)
        lit = [bytes((level * (self._stored >> led & 1), 0, 0)) for led in range(16)]
        self.light(b"".join(lit))
