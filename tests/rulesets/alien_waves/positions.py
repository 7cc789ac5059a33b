"""Positions set up by hand, with scripted dice. The first player starts in column 8."""

from rulesets.alien_waves import game, tables
from rulesets.alien_waves.field import MOTHERSHIP, SQUADRON, Formation
from rulesets.dice import ScriptedDice

MIDDLE = 8
LONE_SHIP = [1] + [0] * 9  # a base too weak to launch, in column 3, which rolls one bomb die


def position(*rolls, players=1, base=None, flying=(), **first_player):
    """The mothership has made its visits, so that the aliens roll nothing for it."""
    played = game.new({"players": players}, ScriptedDice(rolls))
    field = played.field
    field.visits = tables.MOTHERSHIP_VISITS
    field.base.ships = list(base or field.base.ships)
    field.flying = list(flying)
    vars(field.defenders[0]).update(first_player)
    return played


def base_of(ships):
    """Filled from column 8, so that a player in the middle has a target."""
    ranks = [0] * 10
    for ship in range(ships):
        ranks[(5 + ship) % 10] += 1
    return ranks


def squadron(level, ships=(1, 1, 1), left=MIDDLE - 1, size=3, pattern=0):
    return Formation(SQUADRON, level, left, ships, 1, size, pattern)


def mothership(column=MIDDLE):
    return Formation(MOTHERSHIP, 9, column, [1], 1)


def aliens_turn(played):
    played.apply(game.END)
    return played.apply(game.ADVANCE)


def kinds(events):
    return [event.kind for event in events]
