"""Cooperative generator tasks on deadlines.

Each task counts down its own wait, so the clock may wrap at any time. A pass allocates nothing.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ports import Clock, Steps

PARKED = 0x3FFFFFFF  # yielded to sleep until woken
_LONGEST_SLEEP_MS = 1000


class Task:
    def __init__(self, name: str, steps: "Steps[None]") -> None:
        self.name = name
        self.steps = steps
        self.wait_ms = 0
        self.longest_us = 0


class Scheduler:
    def __init__(self, clock: "Clock") -> None:
        self.tasks: list[Task] = []
        self._ticks = (clock.ticks_diff, clock.ticks_ms, clock.ticks_us)
        self._sleep_ms = clock.sleep_ms
        self._last_pass = clock.ticks_ms()
        self._woken = False

    def add(self, name: str, steps: "Steps[None]") -> Task:
        """Tasks run in the order added, and never end."""
        task = Task(name, steps)
        self.tasks.append(task)
        return task

    def wake(self, task: Task) -> None:
        task.wait_ms = 0
        self._woken = True

    def run(self) -> None:
        run_due, sleep_ms = self.run_due, self._sleep_ms
        while True:
            idle_ms = run_due()
            if idle_ms > 0:
                sleep_ms(idle_ms)

    def run_due(self) -> int:
        """Give each due task one step. Returns the milliseconds until the next is due."""
        diff, ticks_ms, ticks_us = self._ticks
        now = ticks_ms()
        elapsed = diff(now, self._last_pass)
        self._last_pass = now
        self._woken = False
        soonest = _LONGEST_SLEEP_MS
        for task in self.tasks:
            wait = task.wait_ms
            if wait == PARKED:
                continue
            wait -= elapsed
            if wait <= 0:
                began = ticks_us()
                wait = next(task.steps) or 0
                took = diff(ticks_us(), began)
                if took > task.longest_us:
                    task.longest_us = took
            task.wait_ms = wait
            if wait < soonest:
                soonest = wait
        return 0 if self._woken else soonest - diff(ticks_ms(), now)
