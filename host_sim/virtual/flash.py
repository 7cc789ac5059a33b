"""A folder of flash that can fill up, fail, or lose power, with littlefs's guarantees."""

ENOENT, EIO, ENOSPC = 2, 5, 28


class PowerCut(BaseException):
    """The plug was pulled."""


class Flash:
    def __init__(self, files: dict[str, bytes] | None = None) -> None:
        self.files = dict(files or {})
        self.capacity = 848 * 1024  # a Pico W's
        self.failing = False
        self.steps_to_cut: int | None = None  # the power goes before this many more steps
        self.writes = 0

    def names(self) -> list[str]:
        return sorted(self.files)

    def read(self, name: str) -> bytes:
        if name not in self.files:
            raise OSError(ENOENT)
        return self.files[name]

    def write(self, name: str, data: bytes) -> None:
        """A new file exists, empty, from when it is opened. Content arrives only at close."""
        self._step()
        self.files.setdefault(name, b"")
        self._step()
        room = self.capacity - sum(len(self.files[other]) for other in self.files if other != name)
        self.files[name] = data[: max(0, room)]  # an error inside `with` still closes the file
        if len(data) > room:
            raise OSError(ENOSPC)
        self.writes += 1

    def rename(self, old: str, new: str) -> None:
        self._step()
        self.files[new] = self.read(old)
        del self.files[old]

    def remove(self, name: str) -> None:
        self._step()
        self.read(name)
        del self.files[name]

    def _step(self) -> None:
        if self.failing:
            raise OSError(EIO)
        if self.steps_to_cut == 0:
            self.steps_to_cut = None
            raise PowerCut
        if self.steps_to_cut is not None:
            self.steps_to_cut -= 1
