"""A four-digit TM1637 module of the slow kind. Being optional, it starts unplugged."""

from host_sim.virtual.circuit import Circuit, HardwareFault, Line

RISE_US = 100  # 10 kilohms and 10 nF


class Model:
    """`deaf` is how many more bytes go unheard."""

    def __init__(self, circuit: Circuit, clk: int, dio: int) -> None:
        self._clock = circuit.clock
        self._clk, self._dio = circuit.lines[clk], circuit.lines[dio]
        self._clk.changed, self._dio.changed = self._clk_changed, self._dio_changed
        self._clk.sense = lambda: self._floating_level(self._clk)
        self._dio.sense = lambda: 0 if self._acknowledging else self._floating_level(self._dio)
        self._clk_high = self._dio_high = True
        self._rose_at = -RISE_US
        self.deaf = 0
        self.plug(False)

    def plug(self, plugged: bool = True) -> None:
        self.plugged = plugged
        self.segments = bytearray(6)
        self.brightness: int | None = None  # 0 to 7, or None while the display is off
        self._stepping = False  # whether the address moves on after each byte
        self._message: list[int] | None = None  # since a start
        self._bits = self._byte = 0
        self._acknowledging = False

    def _floating_level(self, line: Line) -> int:
        return int(self.plugged or line.pulled_up)

    def _edge(self, rising: bool, needs_settled_lines: bool) -> None:
        now_us = self._clock.now_us
        if self.plugged and needs_settled_lines and now_us - self._rose_at < RISE_US:
            raise HardwareFault("a TM1637's lines have not had time to rise")
        if rising:
            self._rose_at = now_us

    def _clk_changed(self) -> None:
        high = self._clk.driven != 0
        if high == self._clk_high:
            return
        self._clk_high = high
        self._edge(high, self._message is not None)
        if self._message is None:
            return
        if high:
            self._byte |= self._dio_high << self._bits
            self._bits += 1
        elif self._bits == 8:
            self._acknowledging = not self.deaf
            self.deaf = max(0, self.deaf - 1)
            self._check_for_a_fight()
            if self._acknowledging:
                self._message.append(self._byte)
            else:
                self._message = None
        elif self._bits == 9:
            self._acknowledging = False
            self._bits = self._byte = 0

    def _dio_changed(self) -> None:
        self._check_for_a_fight()
        high = self._dio.driven != 0
        if high == self._dio_high:
            return
        self._dio_high = high
        self._edge(high, self._clk_high)
        if self._clk_high and self.plugged:
            if high and self._message:
                self._obey(self._message[0], self._message[1:])
            self._message = None if high else []
            self._bits = self._byte = 0

    def _check_for_a_fight(self) -> None:
        if self._acknowledging and self._dio.driven == 1:
            raise HardwareFault("DIO is driven high while the TM1637 holds it low")

    def _obey(self, command: int, data: list[int]) -> None:
        if command >> 6 == 1:
            self._stepping = not command & 4
        elif command >> 6 == 2:
            self.brightness = command & 7 if command & 8 else None
        elif command >> 6 == 3 and (command & 15) + len(data) <= 6:
            for step, value in enumerate(data):
                self.segments[(command & 15) + step * self._stepping] = value
        else:
            raise HardwareFault(f"a TM1637 has no command {command:#x} with {len(data)} bytes")
