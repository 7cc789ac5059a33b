"""What a player does: shoot, catch power-ups and score."""

from rulesets.alien_waves import tables
from rulesets.alien_waves.field import BASE, MOTHERSHIP, Event, PowerUp, full_base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.alien_waves.field import Field, Formation
    from rulesets.dice import Dice


def shoot(field: "Field", player: int, target: "Formation", dice: "Dice") -> list[Event]:
    """The first event is the "hit" or the "miss"."""
    defender = field.defenders[player]
    needed = field.needed_to_hit(target, defender.level, defender.gun)
    roll = dice.roll(tables.DIE)
    if roll < needed:
        return [Event("miss", player, 0, target.level, roll, needed)]
    destroyed = 0
    for offset in tables.GUNS[defender.gun].blast:
        if target.ships_in(defender.column + offset):
            target.ships[defender.column + offset - target.left] -= 1
            destroyed += 1
    events = [Event("hit", player, destroyed, target.level, roll, needed)]
    if target.kind == BASE:
        events += award(field, "ships", player, destroyed * tables.BASE_POINTS)
    elif target.kind == MOTHERSHIP:
        events += award(field, "mothership-down", player, dice.pick(tables.MOTHERSHIP_PRIZES))
    elif any(target.ships):
        events += award(field, "ships", player, destroyed * tables.SQUADRON_POINTS)
        events.append(Event("survivors", player, sum(target.ships)))
    else:
        points = (destroyed - 1) * tables.SQUADRON_POINTS + tables.LAST_SHIP_POINTS[target.size]
        events += award(field, "squadron-down", player, points)
        if dice.roll(tables.DIE) >= tables.POWER_UP_ON:
            field.power_ups.append(PowerUp(defender.column, target.level))
            events.append(Event("power-up", level=target.level))
    field.flying = [formation for formation in field.flying if any(formation.ships)]
    if not field.ships_left():
        field.wave, field.visits, field.base = field.wave + 1, 0, full_base()
        events.append(Event("wave", amount=field.wave))
    return events


def catch(field: "Field", player: int, dice: "Dice") -> list[Event]:
    """Take every power-up that is where this player is."""
    defender = field.defenders[player]
    events = []
    for marker in list(field.power_ups):
        if marker.column == defender.column and marker.level == defender.level:
            field.power_ups.remove(marker)
            prize = dice.pick(tables.POWER_UP_PRIZES)
            if prize == tables.UPGRADE and defender.gun + 1 < len(tables.GUNS):
                defender.gun += 1
                events.append(Event("upgrade", player, defender.gun))
            else:
                events += award(field, "bonus", player, prize or tables.SPARE_UPGRADE_POINTS)
    return events


def award(field: "Field", kind: str, player: int, points: int) -> list[Event]:
    defender = field.defenders[player]
    every = tables.EXTRA_LIFE_EVERY[len(field.defenders)]
    earned = (defender.score + points) // every - defender.score // every
    defender.score += points
    events = [Event(kind, player, points)]
    if earned:
        defender.lives += earned
        events.append(Event("extra-life", player, defender.lives))
    return events
