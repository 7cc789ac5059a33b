"""Capitals five pixels high, so that sixteen keys' labels fit on an OLED."""

HEIGHT = 5

# The characters, then their shapes with a space between each and the next.
_SHEETS = (
    (
        b"ABCDEFGHIJKLMNOPQRS",
        b".#. ##. .## ##. ### ### .## #.# # ..# #.# #.. #...# #..# .#. ##. .#. ##. .##",
        b"#.# #.# #.. #.# #.. #.. #.. #.# # ..# #.# #.. ##.## ##.# #.# #.# #.# #.# #..",
        b"### ##. #.. #.# ##. ##. #.# ### # ..# ##. #.. #.#.# #.## #.# ##. #.# ##. .#.",
        b"#.# #.# #.. #.# #.. #.. #.# #.# # #.# #.# #.. #...# #..# #.# #.. ##. #.# ..#",
        b"#.# ##. .## ##. ### #.. .## #.# # .#. #.# ### #...# #..# .#. #.. .## #.# ##.",
    ),
    (
        b"TUVWXYZ0123456789",
        b"### #.# #.# #...# #.# #.# ### ### .#. ### ### #.# ### ### ### ### ###",
        b".#. #.# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
        b".#. #.# #.# #.#.# .#. .#. .#. #.# .#. ### .## ### ### ### ..# ### ###",
        b".#. #.# .#. ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
        b".#. ### .#. #...# #.# .#. ### ### ### ### ### ..# ### ### ..# ### ###",
    ),
    (
        b"? !'(),.:;-+=/%*#<>",
        b"##. . # # .# #. .. . . .. ... ... ... ..# #.# #.#.# .#.#. ..# #..",
        b"..# . # # #. .# .. . # .# ... .#. ### ..# ..# .###. ##### .#. .#.",
        b".#. . # . #. .# .. . . .. ### ### ... .#. .#. ##### .#.#. #.. ..#",
        b"... . . . #. .# .# . # .# ... .#. ### #.. #.. .###. ##### .#. .#.",
        b".#. . # . .# #. #. # . #. ... ... ... #.. #.# #.#.# .#.#. ..# #..",
    ),
)
_SPACE, _LIT, _UNKNOWN = b" #?"

_columns = bytearray()  # of every shape in turn, with bit 0 at the top
_starts = bytearray(128)
_widths = bytearray(128)


def _read(sheet: tuple[bytes, ...]) -> None:
    x = 0
    for code in sheet[0]:
        _starts[code] = len(_columns)
        while x < len(sheet[1]) and sheet[1][x] != _SPACE:
            column = 0
            for y in range(HEIGHT):
                column |= (sheet[1 + y][x] == _LIT) << y
            _columns.append(column)
            _widths[code] += 1
            x += 1
        x += 1


for _sheet in _SHEETS:
    _read(_sheet)


def shape(text: bytes) -> bytearray:
    """The columns of a line of capitals, with a dark one after each character."""
    columns = bytearray()
    for code in text:
        if code > 127 or not _widths[code]:
            code = _UNKNOWN
        start = _starts[code]
        for at in range(start, start + _widths[code]):
            columns.append(_columns[at])
        columns.append(0)
    return columns
