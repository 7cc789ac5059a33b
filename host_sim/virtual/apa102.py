"""A chain of 16 APA102 LEDs, or of their SK9822 clones, behind a buffer with a select line."""

from host_sim.virtual.circuit import Circuit, HardwareFault
from host_sim.virtual.leds import Leds, in_rgb


class Model(Leds):
    def __init__(
        self, circuit: Circuit, sck: int, mosi: int, select: int, order: str, max_ma: int
    ) -> None:
        super().__init__(circuit.clock)
        self.order = order
        self.wire = b""
        self._sck, self._select, self._max_ma = sck, circuit.lines[select], max_ma
        circuit.lines[mosi].shifted = self._receive

    def _receive(self, sck: int, mode: int, data: bytes) -> None:
        if sck != self._sck or self._select.driven != 0:
            return
        if mode not in (0, 3):
            raise HardwareFault("an APA102 takes its data on the clock's rising edge")
        if data[:4] != bytes(4):
            raise HardwareFault("a frame must start with 32 zero bits")
        if data[68:72] != bytes(4):
            raise HardwareFault("without 32 more zero bits, the last LEDs and clones stay behind")
        levels = []
        for at in range(4, 68, 4):
            if data[at] < 0xE0:
                raise HardwareFault("an LED's word must start with three ones")
            levels += [level * (data[at] & 31) // 31 for level in data[at + 1 : at + 4]]
        self.wire = data
        self.light(in_rgb(bytes(levels), self.order, self._max_ma))
