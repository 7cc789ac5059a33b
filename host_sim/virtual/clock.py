"""Virtual time, with MicroPython's wrapping ticks."""

PERIOD = 1 << 30
_MASK = PERIOD - 1
_HALF = PERIOD // 2


class Clock:
    def __init__(self, start_ms: int = 0) -> None:
        self.now_us = 1000 * start_ms

    def ticks_ms(self) -> int:
        return self.now_us // 1000 & _MASK

    def ticks_us(self) -> int:
        return self.now_us & _MASK

    def ticks_diff(self, later: int, earlier: int) -> int:
        return (later - earlier + _HALF & _MASK) - _HALF

    def sleep_ms(self, ms: int) -> None:
        self.now_us += 1000 * ms

    def sleep_us(self, us: int) -> None:
        self.now_us += us
