"""What the model of any LED chip shows."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_sim.virtual.clock import Clock


class Leds:
    """A frame is 48 levels: red, green and blue for each square in reading order."""

    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self.frame = bytes(48)
        self.history: list[tuple[int, bytes]] = []  # (microseconds, frame), until someone takes it

    def light(self, frame: bytes) -> None:
        if frame != self.frame:
            self.frame = frame
            self.history.append((self._clock.now_us, frame))
