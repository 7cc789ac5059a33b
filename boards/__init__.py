"""One short file a board. Each defines `BOARD`, a record of its parts and their pins."""
