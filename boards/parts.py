"""The parts from which a board is made. Pins are GPIO numbers."""

from firmware.board import Part


def ws2812(data: int, order: str = "GRB", max_ma: int = 250) -> Part:
    """16 LEDs. The default cap leaves room for the Pico within a USB port's 500 mA."""
    return Part("ws2812", {"data": data}, order=order, max_ma=max_ma)


def matrix_keypad(rows: tuple[int, int, int, int], columns: tuple[int, int, int, int]) -> Part:
    """Rows from the top, columns from the left."""
    return Part("matrix_keypad", {"rows": rows, "columns": columns})


def piezo(signal: int) -> Part:
    return Part("piezo", {"signal": signal})
