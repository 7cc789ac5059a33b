"""frames.py GAME SEED KEY...: press keys through the pins, and print every frame and tone."""

import sys
from binascii import hexlify

from boards.pico import BOARD
from host_sim.virtual.script import parse
from host_sim.virtual.simulator import Simulator


def observe(topic: str, data: object) -> None:
    if topic == "crash":
        raise SystemExit(f"the firmware crashed: {data}")
    if topic == "event":
        print(data)


simulator = Simulator(BOARD, observer=observe, seed=int(sys.argv[2]), start=sys.argv[1])
simulator.settle()
for stroke in parse(" ".join(sys.argv[3:])):
    stroke.perform(simulator)
    print(">", stroke.text)
    for at_us, frame in simulator.lights.history:
        print(at_us, hexlify(frame).decode())
    for at_us, hz, duty in simulator.piezo.history:
        print(at_us, hz, duty)
    simulator.forget()
