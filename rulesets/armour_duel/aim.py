"""The real shot: a light circles, and the player stops it. These are house values.

The rules are told only how many lights from the mark it stopped.
"""

LIGHTS = 12  # in the circle
WIDEST = LIGHTS // 2


class Sweep:
    """`figures` is how many a shot hits when it is dead on, one light off, and so on."""

    def __init__(self, light_ms: int, figures: tuple[int, ...]) -> None:
        self.light_ms = light_ms
        self.figures = figures

    def figures_hit(self, off: int) -> int:
        return self.figures[off] if off < len(self.figures) else 0

    def lights_off(self, error_ms: int) -> int:
        """For a key that closed this long before or after the middle of the mark's turn."""
        past = (error_ms + self.light_ms // 2) // self.light_ms % LIGHTS
        return min(past, LIGHTS - past)


# By the number that a virtual shot would need.
SWEEPS = {
    2: Sweep(70, (3, 2, 1)),
    3: Sweep(60, (3, 2, 1)),
    4: Sweep(56, (3, 1)),
    5: Sweep(44, (3, 1)),
    6: Sweep(36, (3, 1)),  # for house rules with heavier cover
}
