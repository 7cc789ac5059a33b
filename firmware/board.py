"""The records in which a board describes itself."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.ports import Platform


class Part:
    """A chip and how it is wired. `chip` names its driver and its model in the simulator."""

    def __init__(
        self, chip: str, pins: "dict[str, int | tuple[int, ...]]", **settings: "Any"
    ) -> None:
        self.chip = chip
        self.pins = pins
        self.settings = settings

    def arguments(self) -> "dict[str, Any]":
        arguments: dict[str, Any] = dict(self.pins)
        arguments.update(self.settings)
        return arguments

    def connect(self, platform: "Platform") -> "Any":
        module = __import__("firmware.drivers." + self.chip, None, None, ("Driver",))
        return module.Driver(platform, **self.arguments())


class Board:
    """`runtime` is "micropython" or "circuitpython". `target` is the controller, by the name of
    its MicroPython download: RPI_PICO, RPI_PICO_W, RPI_PICO2 or RPI_PICO2_W."""

    def __init__(
        self,
        name: str,
        lights: Part,
        keypad: Part,
        speaker: Part,
        extras: tuple[Part, ...] = (),
        runtime: str = "micropython",
        target: str = "RPI_PICO",
    ) -> None:
        self.name = name
        self.lights = lights
        self.keypad = keypad
        self.speaker = speaker
        self.extras = extras  # optional: play goes on without them
        self.runtime = runtime
        self.target = target

    def parts(self) -> tuple[Part, ...]:
        return (self.lights, self.keypad, self.speaker) + self.extras
