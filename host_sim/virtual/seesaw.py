"""A NeoTrellis, as Adafruit's seesaw firmware behaves.

The real chip refuses or drops a message that comes too soon. Here that is a fault, so that a
driver's retries cannot hide it.
"""

from host_sim.virtual.circuit import Circuit, HardwareFault
from host_sim.virtual.contacts import Contacts
from host_sim.virtual.i2c import Chip
from host_sim.virtual.leds import Leds, in_rgb

SCAN_US = 10_000
QUEUE = 127
_PIXELS, _KEYPAD = 0x0E, 0x10
_PIN, _LENGTH, _BUFFER, _SHOW = 0x01, 0x03, 0x04, 0x05
_ENABLE, _COUNT, _FIFO = 0x01, 0x04, 0x10
_BUSY_US = {(_PIXELS, _SHOW): 500, (_KEYPAD, _COUNT): 500, (_KEYPAD, _FIFO): 1000}
_USUALLY_BUSY_US = 250
_EDGES = ((1, 3), (2, 0))  # by whether a key was closed, then is: up, pressed, released, held


class Model(Leds, Contacts, Chip):
    def __init__(
        self, circuit: Circuit, sda: int, scl: int, address: int, max_ma: int, khz: int
    ) -> None:
        Leds.__init__(self, circuit.clock)
        Contacts.__init__(self, circuit.clock)
        self._max_ma = max_ma
        self.attach(circuit, sda, scl, address, plugged=True)

    def power_on(self) -> None:
        self._pin = self._length = self._scanned = self._busy_until = 0
        self._pixels = bytearray(64)
        self._reported = bytearray(64)  # for each key number, a bit an edge
        self._events: list[int] = []
        self._asked: int | None = None
        self._scan_at = self._clock.now_us + SCAN_US
        self.light(bytes(48))

    def set_key(self, key: int, down: bool) -> None:
        self._scan()
        Contacts.set_key(self, key, down)

    def addressed(self) -> None:
        if self._clock.now_us < self._busy_until:
            raise HardwareFault("the seesaw has not finished with the last message")

    def receive(self, data: bytes, stop: bool) -> None:
        if not stop:
            raise HardwareFault("the seesaw acts only at a STOP")
        if len(data) > 2 + 31:
            raise HardwareFault("the seesaw's input buffer holds 31 bytes")
        self._scan()
        self._asked = None
        if len(data) < 2:
            return
        module, function, payload = data[0], data[1], data[2:]
        self._busy_until = self._clock.now_us + _BUSY_US.get((module, function), _USUALLY_BUSY_US)
        if module == _PIXELS:
            self._to_pixels(function, payload)
        elif module != _KEYPAD:
            raise HardwareFault(f"seesaw module {module:#x} is not modelled")
        elif function != _ENABLE:
            self._asked = function
        elif len(payload) == 2:
            key, edges = payload[0], payload[1] >> 1
            before = self._reported[key]
            self._reported[key] = before | edges if payload[1] & 1 else before & edges

    def send(self, count: int) -> bytes:
        asked, self._asked = self._asked, None
        if asked == _COUNT:
            answer = [len(self._events)]
        elif asked == _FIFO:
            answer, self._events = self._events[:count], self._events[count:]
        else:
            raise HardwareFault("the seesaw is read without having been asked anything")
        return bytes(answer + [0xFF] * (count - len(answer)))

    def _to_pixels(self, function: int, payload: bytes) -> None:
        number = int.from_bytes(payload[:2], "big")
        if function == _PIN:
            self._pin = number
        elif function == _LENGTH:
            if number > len(self._pixels):
                raise HardwareFault("too long a pixel buffer halts the seesaw")
            self._length = number
        elif function == _BUFFER:
            levels = payload[2 : 2 + len(self._pixels) - number]
            self._pixels[number : number + len(levels)] = levels
        elif function == _SHOW and self._pin == 3 and self._length >= 48:
            self.light(in_rgb(bytes(self._pixels[:48]), "GRB", self._max_ma))

    def _scan(self) -> None:
        """Makes up the scans since the last call, between which no key has been moved."""
        now_us = self._clock.now_us
        while self._scan_at <= now_us:
            before, self._scanned = self._scanned, self.closed(now_us - self._scan_at)
            self._scan_at += SCAN_US
            for contact in range(16):
                key = 8 * (contact // 4) + contact % 4
                edge = _EDGES[before >> contact & 1][self._scanned >> contact & 1]
                if self._reported[key] >> edge & 1 and len(self._events) < QUEUE:
                    self._events.append(key << 2 | edge)
