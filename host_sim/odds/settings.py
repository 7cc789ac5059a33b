"""From the command line's options and a TOML file to a scenario. Both have the same settings."""

import json
import tomllib
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from host_sim.errors import UsageError, choose, plain_name
from host_sim.odds.forces import kind_named, parse_force, parse_kinds, require_few_enough
from host_sim.odds.scenario import Kinds, Scenario
from rulesets.battle_board.units import DICE, KINDS, NAMES, ORDER_OF_LOSS

LARGEST_FILE = 1_000_000  # bytes
FORCES = ("attack", "defend", "reserve", "attack-left", "defend-left")
LISTS = ("attack-order", "defend-order", "attack-targets", "defend-targets")
NAMES_OF_SETTINGS = (*FORCES, *LISTS, "long-range", "die", "retreat-after", "retreat-below")
_ALIASES = {
    "attacker": "attack",
    "attackers": "attack",
    "defender": "defend",
    "defenders": "defend",
    "defence": "defend",
    "defense": "defend",
    "front": "defend",
    "front-line": "defend",
    "reserves": "reserve",
}

_PASTED = str.maketrans("\u00a0\u201c\u201d", ' ""')  # hard spaces and curly quotes

Settings = dict[str, Any]


def read_file(path: Path) -> Settings:
    try:
        with path.open("rb") as file:
            contents = file.read(LARGEST_FILE + 1)
        if len(contents) > LARGEST_FILE:
            raise UsageError(f"{path} is over 1 MB: give a file that holds just one battle")
        lines = contents.decode(json.detect_encoding(contents)).splitlines()
        table = tomllib.loads("\n".join(lines).translate(_PASTED))
    except OSError as error:
        remedy = "give a TOML file, or --attack and --defend"
        raise UsageError(f"cannot read {str(path)!r} ({error.strerror}): {remedy}") from error
    except UnicodeError as error:
        raise UsageError(f"{path} is not UTF-8 text: save it as UTF-8") from error
    except (ValueError, RecursionError) as error:
        remedy = 'write each setting once, as in attack = "3 infantry, 2 armor"'
        raise UsageError(f"{path} is not valid TOML ({str(error)[:80]}): {remedy}") from error
    settings: Settings = {}
    for key, value in table.items():
        name = choose("setting", _ALIASES.get(plain_name(key), key[:40]), NAMES_OF_SETTINGS)
        if name in settings:
            raise UsageError(f"{path} sets {name} twice: keep one")
        settings[name] = value
    return settings


def scenario_of(settings: Settings) -> Scenario:
    attackers = _force(settings, "attack") + [0] * KINDS
    defenders = _force(settings, "defend") + _force(settings, "reserve")
    for name, force in (("attack", attackers), ("defend", defenders)):
        require_few_enough(force, name)
        if not any(force):
            raise UsageError(f'the {name}er has no units: give some, as in --{name} "3 infantry"')
    long_range = settings.get("long-range", False)
    if not isinstance(long_range, bool):
        raise UsageError("long-range is true or false, without quotes")
    die = str(settings.get("die", DICE[0])).lower().removeprefix("d")
    return Scenario(
        (tuple(attackers), tuple(defenders)),
        int(choose("die", die[:40], map(str, DICE))),
        long_range,
        (_order(settings, "attack-order"), _order(settings, "defend-order")),
        (_targets(settings, "attack-targets"), _targets(settings, "defend-targets")),
        _positive(settings, "retreat-after"),
        _positive(settings, "retreat-below"),
    )


def lead_of(settings: Settings, scenario: Scenario) -> int | None:
    """The attacker's survivors less the defender's, if a finished battle is to be scored."""
    names = ("attack-left", "defend-left")
    if not any(name in settings for name in names):
        return None
    totals = []
    for name, force in zip(names, scenario.forces, strict=True):
        left = _force(settings, name)
        for kind, count in enumerate(left):
            if count > (began := sum(force[kind::KINDS])):
                raise UsageError(
                    f"{name}: {count} {NAMES[kind]} cannot be left out of {began}:"
                    " list only that side's survivors"
                )
        totals.append(sum(left))
    return totals[0] - totals[1]


def _text(settings: Settings, name: str) -> str:
    """A file may also give an array of strings, or for a force a table of counts."""
    value = settings.get(name, "")
    if isinstance(value, Mapping) and name in FORCES:
        return ",".join(_entry(name, unit, count) for unit, count in value.items())
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise UsageError(f'{name} must name units, as in {name} = "infantry, armor"')
    return ",".join(items)


def _entry(name: str, unit: str, count: object) -> str:
    """A line of a table, as it would be typed."""
    if plain_name(unit) in NAMES_OF_SETTINGS:
        raise UsageError(f"{name}: {unit} is a setting, not a unit: move it above any [table]")
    typed = f"{Decimal(str(count)):f}" if isinstance(count, float) else str(count).strip()
    if not typed.removeprefix("-").replace(".", "", 1).isdecimal():
        raise UsageError(f"{name}: {unit[:40]!r} needs a count, as in infantry = 3")
    return f"{typed} {NAMES[kind_named(unit, name)]}"


def _force(settings: Settings, name: str) -> list[int]:
    return parse_force(_text(settings, name), name)


def _order(settings: Settings, name: str) -> Kinds:
    return tuple(parse_kinds(_text(settings, name) + ", ...", name, list(ORDER_OF_LOSS)))


def _targets(settings: Settings, name: str) -> Kinds:
    return tuple(parse_kinds(_text(settings, name), name, list(ORDER_OF_LOSS[::-1])))


def _positive(settings: Settings, name: str) -> int | None:
    value = settings.get(name)
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
        value = int(value)
    if value is not None and (type(value) is not int or value < 1):
        raise UsageError(f"{name} cannot be {str(value)[:40]!r}: give a whole number from 1 up")
    return value
