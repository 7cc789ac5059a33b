"""Dropping code from memory, so that only one game is loaded at a time."""

import sys


def unload(module: str) -> None:
    """Forget a module, and everything in it if it is a package."""
    if module not in sys.modules:
        return
    for name in list(sys.modules):
        if name == module or name.startswith(module + "."):
            # The collector is conservative: one stale pointer would keep all of it alive.
            held = sys.modules.pop(name)
            for attribute in dir(held):
                if not attribute.startswith("__"):
                    delattr(held, attribute)
    package, _, child = module.rpartition(".")
    if hasattr(sys.modules[package], child):
        delattr(sys.modules[package], child)
