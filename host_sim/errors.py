"""Errors that are the user's to mend, and the names that they may type."""

from collections.abc import Iterable


class UsageError(Exception):
    """One line that names the cause and the remedy. The command exits 2."""


def plain_name(typed: str) -> str:
    return typed.strip().lower().replace("_", "-").replace(" ", "-")


def choose(kind: str, typed: str, valid: Iterable[str]) -> str:
    """The valid name that was meant, in any letter case and with _ for -."""
    names = list(valid)
    for name in names:
        if plain_name(name) == plain_name(typed):
            return name
    raise UsageError(f"unknown {kind} {typed!r}: choose from {', '.join(names)}")
