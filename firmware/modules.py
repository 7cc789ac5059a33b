"""Dropping code from memory, so that only one game is loaded at a time."""

import sys


def unload(module: str) -> None:
    """Forget a module, and everything in it if it is a package."""
    if module not in sys.modules:
        return
    inside = module + "."
    for name in list(sys.modules):
        if name == module or name.startswith(inside):
            # The collector is conservative: one stale pointer would keep all of it alive.
            sys.modules.pop(name).__dict__.clear()
    package, _, child = module.rpartition(".")
    if hasattr(sys.modules[package], child):
        delattr(sys.modules[package], child)
