"""One part's real driver wired to its model, with no firmware around them."""

import importlib
import sys

from host_sim.virtual import machine, neopixel
from host_sim.virtual.circuit import Circuit
from host_sim.virtual.clock import Clock
from host_sim.virtual.flash import Flash
from host_sim.virtual.platform import Platform

RAMP = bytes(range(1, 49))


class Rig:
    def __init__(self, part, start_ms=0):
        sys.modules["machine"], sys.modules["neopixel"] = machine, neopixel
        self.clock = Clock(start_ms)
        self.circuit = Circuit(self.clock)
        model = importlib.import_module(f"host_sim.virtual.{part.chip}").Model
        self.model = model(self.circuit, **part.arguments())
        self._part = part

    def connect(self):
        self.driver = self._part.connect(Platform(self.clock, Flash(), 0))
        return self

    def show(self, frame):
        self.driver.frame[:] = frame
        self.driver.show()
        return self.model.frame

    def hold(self, closed):
        """Just these contacts, once they have stopped bouncing."""
        for contact in range(16):
            self.model.set_key(contact, bool(closed >> contact & 1))
        self.clock.sleep_ms(5)
        return self

    def bus(self, khz=400):
        """The I2C port, to talk to the model as a faulty driver would."""
        sda, scl = (machine.Pin(self._part.pins[name]) for name in ("sda", "scl"))
        return machine.I2C(0, sda=sda, scl=scl, freq=1000 * khz)
