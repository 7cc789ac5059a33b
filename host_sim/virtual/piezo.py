"""A passive piezo."""

from host_sim.virtual.circuit import Circuit


class Model:
    def __init__(self, circuit: Circuit, signal: int) -> None:
        self._clock = circuit.clock
        self._line = circuit.lines[signal]
        self._line.changed = self._changed
        self.hz = self.duty = 0  # both 0 in silence
        self.history: list[tuple[int, int, int]] = []  # (microseconds, hz, duty)

    def at_rest(self) -> bool:
        """Whether the pin is a low output, as it must be whenever nothing plays."""
        return self._line.driven == 0 and not self._line.hz

    def _changed(self) -> None:
        line = self._line
        hz, duty = (line.hz, line.duty) if line.hz and line.duty else (0, 0)
        if (hz, duty) != (self.hz, self.duty):
            self.hz, self.duty = hz, duty
            self.history.append((self._clock.now_us, hz, duty))
