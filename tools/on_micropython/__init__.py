"""Scripts that run on MicroPython, and on CPython for comparison."""
