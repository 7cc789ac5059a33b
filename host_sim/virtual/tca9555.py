"""A TCA9555 port expander with a switch from each pin to ground.

Its registers come in pairs (input, output, polarity, direction), and a transfer stays in its pair.
"""

from host_sim.virtual.circuit import Circuit, HardwareFault
from host_sim.virtual.contacts import Contacts
from host_sim.virtual.i2c import Chip

_OUTPUT, _POLARITY, _DIRECTION = 2, 4, 6


class Model(Contacts, Chip):
    def __init__(self, circuit: Circuit, sda: int, scl: int, address: int, khz: int) -> None:
        Contacts.__init__(self, circuit.clock)
        self.attach(circuit, sda, scl, address, plugged=True)

    def power_on(self) -> None:
        self._registers = bytearray(b"\x00\x00\xff\xff\x00\x00\xff\xff")
        self._pointer: int | None = None

    def receive(self, data: bytes, stop: bool) -> None:
        if data[0] > 7:
            raise HardwareFault(f"a TCA9555 has no register {data[0]}")
        registers, pointer = self._registers, data[0]
        for value in data[1:]:
            registers[pointer] = value
            pointer ^= 1
        self._pointer = pointer
        if any(registers[_OUTPUT + port] & ~registers[_DIRECTION + port] for port in (0, 1)):
            raise HardwareFault("a key would short a high output to ground")

    def send(self, count: int) -> bytes:
        if self._pointer is None:
            raise HardwareFault("a TCA9555 is read before a register has been named")
        registers, levels = self._registers, ~self.closed()
        for port in (0, 1):
            high = levels >> 8 * port & registers[_DIRECTION + port]
            registers[port] = high ^ registers[_POLARITY + port]
        data = bytes([registers[self._pointer ^ at % 2] for at in range(count)])
        self._pointer ^= count % 2
        return data
