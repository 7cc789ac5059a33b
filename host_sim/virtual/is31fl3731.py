"""An IS31FL3731 in picture mode. It starts shut down, with noise in its frames."""

from host_sim.virtual.circuit import Circuit, HardwareFault
from host_sim.virtual.i2c import Chip
from host_sim.virtual.leds import Leds

_SELECT_PAGE, _FUNCTIONS = 0xFD, 0x0B
_MODE, _SHOWN_FRAME, _RUNNING = 0x00, 0x01, 0x0A
_LEVELS, _FRAME_BYTES = 0x24, 0xB4


class Model(Leds, Chip):
    def __init__(
        self, circuit: Circuit, sda: int, scl: int, leds: tuple[int, ...], address: int, khz: int
    ) -> None:
        Leds.__init__(self, circuit.clock)
        self._leds = leds
        self.attach(circuit, sda, scl, address, plugged=True)

    def power_on(self) -> None:
        self._pages = {page: bytearray(b"\xa5" * _FRAME_BYTES) for page in range(8)}
        self._pages[_FUNCTIONS] = bytearray(13)
        self._page: int | None = None
        self.light(bytes(48))

    def receive(self, data: bytes, stop: bool) -> None:
        register, values = data[0], data[1:]
        if not values:
            return
        if register == _SELECT_PAGE:
            if values[0] not in self._pages:
                raise HardwareFault(f"an IS31FL3731 has no page {values[0]}")
            self._page = values[0]
            return
        if self._page is None or register + len(values) > len(self._pages[self._page]):
            raise HardwareFault(f"register {register:#x} is not on the page that is selected")
        self._pages[self._page][register : register + len(values)] = values
        self._shine()

    def _shine(self) -> None:
        functions = self._pages[_FUNCTIONS]
        if not functions[_RUNNING] & 1:
            self.light(bytes(48))
            return
        if functions[_MODE] & 0x18:
            raise HardwareFault("the chip is playing its frames as a film")
        frame = self._pages[functions[_SHOWN_FRAME] & 7]
        enabled = [frame[led // 8] >> led % 8 & 1 for led in self._leds]
        self.light(bytes([on * frame[_LEVELS + led] for on, led in zip(enabled, self._leds)]))
