"""The virtual board, which runs on CPython and MicroPython alike.

Each chip has a module of the same name as its driver, with a `Model(circuit, **settings)`.
"""
