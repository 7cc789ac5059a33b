"""Battles with scripted dice, spoken of by the units' names."""

from rulesets.battle_board.battle import GO, Battle
from rulesets.battle_board.purchase import slots_named
from rulesets.battle_board.units import ORDER_OF_LOSS, force_of
from rulesets.contract import Action
from rulesets.dice import ScriptedDice

HIT, MISS = 1, 12


def slot(name):
    """A name after + is in reserve."""
    return slots_named(name)[0]


def force(names):
    return force_of(slots_named(names))


class Fight:
    def __init__(self, attack, defend, die=12, long_range=False):
        self.battle = Battle([force(attack), force(defend)], die, long_range, ORDER_OF_LOSS)

    def do(self, action, *faces):
        assert action in self.battle.actions()
        dice = ScriptedDice(faces)
        self.events = self.battle.apply(action, dice)
        assert not dice.outcomes
        return self

    def aim(self, shooter, target):
        return self.do(Action("shooter", slot(shooter))).do(Action("target", slot(target)))

    def fire(self, *faces):
        """The dice are targeted shots in the order named, then bombs, then by rising value."""
        return self.do(GO, *faces)

    def miss(self):
        """Every die misses. Gives the values that they needed."""
        events = self.battle.apply(GO, ScriptedDice([self.battle.die] * 48))
        return sorted(value for event in events for value, _ in event.rolls)

    def quiet_rounds(self, count):
        for _ in range(2 * count):
            self.miss()
        return self

    def offered(self, kind):
        return [action.target for action in self.battle.actions() if action.kind == kind]

    def targeted_value(self, shooter, target):
        """The value on the first die rolled, or None if the shot cannot be named."""
        if slot(shooter) not in self.offered("shooter"):
            return None
        self.do(Action("shooter", slot(shooter)))
        if slot(target) not in self.offered("target"):
            return None
        self.do(Action("target", slot(target)))
        events = self.battle.apply(GO, ScriptedDice([MISS] * 48))
        return next(event.rolls[0][0] for event in events if event.rolls)
