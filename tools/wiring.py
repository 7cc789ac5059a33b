"""The wiring picture of the reference board, with its pins taken from the board file."""

from firmware.board import Board

# A Pico's header, pins 1 to 40: down the left side with USB at the top, then up the right.
_LEFT_PINS = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
_RIGHT_PINS = "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 EN GND"
HEADER = [*_LEFT_PINS.split(), *_RIGHT_PINS.split(), "VSYS", "VBUS"]
_LEFT, _RIGHT, _TOP, _PITCH = 330, 490, 50, 21
_WIRE = 130
_RED, _BLACK, _BLUE, _GREEN, _AMBER = "#d03020", "#222", "#2860c8", "#18904a", "#c07800"


def _place(pin: int) -> tuple[int, int]:
    return (_LEFT, _TOP + _PITCH * (pin - 1)) if pin <= 20 else (_RIGHT, _TOP + _PITCH * (40 - pin))


def _text(x: int, y: int, words: str, anchor: str, more: str = "") -> str:
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}" {more}>{words}</text>'


def _part(name: str, wires: list[tuple[int, str, str, str]]) -> str:
    """Each wire is (header pin, the part's terminal, colour, a component in series or "")."""
    x = _place(wires[0][0])[0]
    side = -1 if x == _LEFT else 1
    edge, heights = x + side * _WIRE, [_place(pin)[1] for pin, *_ in wires]
    top, left = min(heights) - 34, min(edge, edge + side * 170)
    drawn = [
        f'<rect x="{left}" y="{top}" width="170" height="{max(heights) + 16 - top}" rx="8"'
        ' fill="#f1f3f7" stroke="#889"/>',
        _text(left + 85, top + 15, name, "middle", 'font-weight="bold"'),
    ]
    for (_, terminal, colour, series), y in zip(wires, heights, strict=True):
        drawn.append(f'<path d="M{x} {y}H{edge}" stroke="{colour}" stroke-width="3"/>')
        drawn.append(_text(edge + side * 8, y, terminal, "end" if side < 0 else "start"))
        if series:
            middle = (x + edge) // 2
            box = f'x="{middle - 36}" y="{y - 9}" width="72" height="18"'
            drawn += [
                f'<rect {box} fill="#fff" stroke="#222"/>',
                _text(middle, y, series, "middle"),
            ]
    return "\n".join(drawn)


def wiring_svg(board: Board) -> str:
    def pin(gpio: object) -> int:
        return HEADER.index(f"GP{gpio}") + 1

    keypad = board.keypad.arguments()
    keys = [(pin(gpio), f"row {n}", _BLUE, "") for n, gpio in enumerate(keypad["rows"], 1)]
    keys += [(pin(gpio), f"column {n}", _GREEN, "") for n, gpio in enumerate(keypad["columns"], 1)]
    piezo = [(18, "-", _BLACK, ""), (pin(board.speaker.pins["signal"]), "+", _AMBER, "220 Ω")]
    panel = [(40, "5V", _RED, "diode ▶|"), (38, "GND", _BLACK, "")]
    panel.append((pin(board.lights.pins["data"]), "DIN", _AMBER, "330 Ω"))
    drawn = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 490" font-family="sans-serif"'
        ' font-size="12">',
        '<rect width="820" height="490" fill="#fff"/>',
        _part("4x4 keypad", keys),
        _part("Passive piezo", piezo),
        _part("4x4 WS2812B panel", panel),
        f'<rect x="{_LEFT - 10}" y="30" width="180" height="440" rx="8" fill="#17753f"/>',
        '<rect x="385" y="16" width="50" height="28" rx="3" fill="#bbb"/>',
        _text(410, 30, "USB", "middle"),
    ]
    for number, name in enumerate(HEADER, 1):
        x, y = _place(number)
        drawn.append(f'<circle cx="{x}" cy="{y}" r="5" fill="#e8c45a"/>')
        if x == _LEFT:
            drawn.append(_text(x + 10, y, f"{number} {name}", "start", 'fill="#fff"'))
        else:
            drawn.append(_text(x - 10, y, f"{name} {number}", "end", 'fill="#fff"'))
    return "\n".join([*drawn, "</svg>\n"])
