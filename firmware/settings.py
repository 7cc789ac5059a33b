"""The owner's settings."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.contract import Data

SLOT = "settings"
STEPS = {"volume": 4, "brightness": 4, "palette": 3, "speed": 3}  # each counts from 0
COLOUR_ORDERS = ("", "GRB", "RGB", "BGR", "BRG", "GBR", "RBG")  # "" is the board file's
AS_WIRED = list(range(16))


class Settings:
    """Any stored value that makes no sense gives way to its default."""

    def __init__(self, stored: "Data") -> None:
        self.volume = 2
        self.brightness = 1
        self.palette = 0
        self.speed = 1
        self.colour_order = ""
        self.panel = AS_WIRED  # for each square, its LED's place in the chain
        self.keypad = AS_WIRED  # for each contact, the key that it belongs to
        for name, value in stored.items():
            if _sensible(name, value):
                setattr(self, name, value)

    def save(self) -> "Data":
        return dict(self.__dict__)


def _sensible(name: str, value: object) -> bool:
    if name in STEPS:
        return isinstance(value, int) and 0 <= value < STEPS[name]
    if name in ("panel", "keypad"):
        whole = isinstance(value, list) and all(isinstance(entry, int) for entry in value)
        return whole and sorted(value) == AS_WIRED  # type: ignore[call-overload]
    return name == "colour_order" and value in COLOUR_ORDERS
