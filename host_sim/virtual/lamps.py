"""The ALERT and COMBAT LEDs."""

from host_sim.virtual.circuit import Circuit, Line


class Model:
    def __init__(self, circuit: Circuit, alert: int, combat: int) -> None:
        self._lines = (circuit.lines[alert], circuit.lines[combat])

    def duties(self) -> list[int]:
        """Of ALERT and COMBAT, out of 65535."""
        return [_duty(line) for line in self._lines]


def _duty(line: Line) -> int:
    return line.duty if line.hz else 0xFFFF * (line.driven == 1)
