"""CircuitPython's own modules over the virtual board, under the real adapter and Adafruit's real
`neopixel`. Blinka's modules of the same names are never imported."""

import importlib.util
import sys
from types import SimpleNamespace

from host_sim.install.circuitpy import neopixel_library
from host_sim.virtual import machine
from host_sim.virtual.circuit import Circuit

TIMING_NS = (312, 936, 700, 556)  # of the PIO program in CircuitPython's neopixel_write
LATCH_US = 300


class Claim:
    """Only one object may have a pin."""

    def __init__(self, pin):
        self.pin = machine.Pin(int(pin))
        if getattr(self.pin.line, "claimed", False):
            raise ValueError(f"GP{pin} in use")
        self.pin.line.claimed = True

    def deinit(self):
        self.pin.init(machine.Pin.IN)
        self.pin.line.claimed = False
        del self.pin


class DigitalInOut(Claim):
    value = property(lambda self: bool(self.pin()), lambda self, level: self.pin(level))
    direction = property(fset=lambda self, _: self.switch_to_output())

    def switch_to_input(self, pull=None):
        self.pin.init(machine.Pin.IN, pull)

    def switch_to_output(self, value=False, drive_mode=machine.Pin.OUT):
        self.pin.init(drive_mode, value=value)


class PWMOut(Claim):
    duty_cycle = property(fset=lambda self, duty: self._pwm.duty_u16(duty))
    frequency = property(fset=lambda self, hz: self._retune(hz))

    def __init__(self, pin, *, duty_cycle=0, frequency=500, variable_frequency=False):
        super().__init__(pin)
        self._pwm, self._variable = machine.PWM(self.pin), variable_frequency
        self._pwm.freq(frequency)
        self.duty_cycle = duty_cycle

    def _retune(self, hz):
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._pwm.freq(hz)


def neopixel_write(line, data):
    Circuit.live.clock.sleep_us(LATCH_US)
    machine.bitstream(line.pin, 0, TIMING_NS, data)


MODULES = {
    "board": SimpleNamespace(),
    "digitalio": SimpleNamespace(
        DigitalInOut=DigitalInOut,
        Direction=SimpleNamespace(OUTPUT="output"),
        Pull=SimpleNamespace(UP=machine.Pin.PULL_UP),
        DriveMode=SimpleNamespace(PUSH_PULL=machine.Pin.OUT, OPEN_DRAIN=machine.Pin.OPEN_DRAIN),
    ),
    "microcontroller": SimpleNamespace(
        Pin=str, pin=SimpleNamespace(**{f"GPIO{gpio}": str(gpio) for gpio in range(30)})
    ),
    "neopixel_write": SimpleNamespace(neopixel_write=neopixel_write),
    "pwmio": SimpleNamespace(PWMOut=PWMOut),
}


def fresh(name):
    """A new copy of a module, which takes its imports from sys.modules as they are now."""
    spec = importlib.machinery.PathFinder.find_spec(
        name, importlib.import_module(name.rpartition(".")[0]).__path__
    )
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def install(monkeypatch):
    """Arranges the modules as a build does, until the test ends. Gives Adafruit's library."""
    for name, module in MODULES.items():
        monkeypatch.setitem(sys.modules, name, module)
    library = type(sys)("neopixel")
    exec(neopixel_library(), vars(library))
    monkeypatch.setitem(sys.modules, "neopixel", library)
    adapter = fresh("firmware.circuitpython.machine")
    for name in ("machine", "firmware.circuitpython.machine"):
        monkeypatch.setitem(sys.modules, name, adapter)
    monkeypatch.setitem(
        sys.modules, "firmware.drivers.ws2812", fresh("firmware.circuitpython.ws2812")
    )
    for chip in ("matrix_keypad", "direct_keys", "piezo"):
        name = f"firmware.drivers.{chip}"
        monkeypatch.setitem(sys.modules, name, fresh(name))
    return library
