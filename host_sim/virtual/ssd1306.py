"""An SSD1306 with a panel of 128 by 64. Being optional, it starts unplugged."""

from host_sim.virtual.circuit import Circuit, HardwareFault
from host_sim.virtual.i2c import Chip

# The commands that take arguments, with the arguments that they have at power-on.
_SETTINGS = {
    0x20: [2],
    0x21: [0, 127],
    0x22: [0, 7],
    0x81: [0x7F],
    0x8D: [0x10],
    0xA8: [63],
    0xD3: [0],
    0xD5: [0x80],
    0xD9: [0x22],
    0xDA: [0x12],
    0xDB: [0x20],
}
_MODE, _COLUMNS, _PAGES, _CONTRAST, _PUMP = 0x20, 0x21, 0x22, 0x81, 0x8D
_MIRRORED, _ALL_LIT, _INVERTED, _ON, _FLIPPED = 0xA1, 0xA5, 0xA7, 0xAF, 0xC8
_SWITCHES = {0xA0: _MIRRORED, 0xA4: _ALL_LIT, 0xA6: _INVERTED, 0xAE: _ON, 0xC0: _FLIPPED}  # off: on
_NO_EFFECT = (0x40, 0xE3)


class Model(Chip):
    def __init__(self, circuit: Circuit, sda: int, scl: int, address: int, khz: int) -> None:
        self.attach(circuit, sda, scl, address, plugged=False)

    def power_on(self) -> None:
        self.memory = bytearray(b"\xa5" * 1024 if self.plugged else b"")
        self._settings = dict(_SETTINGS)
        self._switches = {on: False for on in _SWITCHES.values()}  # noqa: C420 (MicroPython)
        self._column = self._page = 0
        self._command: list[int] = []  # one that still awaits arguments, even after a STOP

    def contrast(self) -> int | None:
        """None while the panel is dark."""
        lit = self._switches[_ON] and self._settings[_PUMP][0] & 4
        return self._settings[_CONTRAST][0] if lit else None

    def rows(self) -> list[str]:
        """What is seen, in # and ., with the module's pins at the top."""
        if self.contrast() is None:
            return ["." * 128] * 64
        settings, switches = self._settings, self._switches
        if settings[0xA8] + settings[0xD3] + settings[0xDA] != [63, 0, 0x12]:
            raise HardwareFault("the rows are set up for another panel")
        xs = range(128) if switches[_MIRRORED] else range(127, -1, -1)
        ys = range(64) if switches[_FLIPPED] else range(63, -1, -1)
        marks = "##" if switches[_ALL_LIT] else "#." if switches[_INVERTED] else ".#"
        return [
            "".join([marks[self.memory[y // 8 * 128 + x] >> y % 8 & 1] for x in xs]) for y in ys
        ]

    def receive(self, data: bytes, stop: bool) -> None:
        """A control byte covers the next byte if its top bit is set, and else all the rest."""
        while data:
            control = data[0]
            if control & 0x3F:
                raise HardwareFault(f"{control:#x} is not an SSD1306 control byte")
            end = 2 if control & 0x80 else len(data)
            for value in data[1:end]:
                (self._store if control & 0x40 else self._obey)(value)
            data = data[end:]

    def _store(self, value: int) -> None:
        mode = self._settings[_MODE][0] & 3
        if mode not in (0, 2):
            raise HardwareFault("only horizontal and page addressing are modelled")
        left, right = self._settings[_COLUMNS]
        top, bottom = self._settings[_PAGES]
        self.memory[self._page * 128 + self._column] = value
        wraps = self._column == right & 127
        self._column = (left if wraps else self._column + 1) & 127
        if wraps and mode == 0:
            self._page = (top if self._page == bottom & 7 else self._page + 1) & 7

    def _obey(self, value: int) -> None:
        self._command.append(value)
        code, arguments = self._command[0], self._command[1:]
        if code in _SETTINGS:
            if len(arguments) < len(_SETTINGS[code]):
                return
            self._settings[code] = arguments
            if code == _COLUMNS:
                self._column = arguments[0] & 127
            elif code == _PAGES:
                self._page = arguments[0] & 7
        elif code in _SWITCHES or code in self._switches:
            self._switches[_SWITCHES.get(code, code)] = code in self._switches
        elif code not in _NO_EFFECT:
            raise HardwareFault(f"SSD1306 command {code:#x} is not modelled")
        self._command = []
