"""Odds by fighting the battle many times, for when the exact ones would be slow."""

from collections.abc import Iterable

from host_sim.odds.scenario import Odds, Scenario
from rulesets.battle_board.battle import GO, ORDERS, OVER, RETREAT, Battle
from rulesets.battle_board.units import ATTACKER, DEFENDER, SIDES
from rulesets.dice import SeededDice

_FEWEST, _MOST = 500, 10_000
_UNITS_IN_ALL = 500_000  # over all the battles: several seconds' work


def usual_battles(scenario: Scenario) -> int:
    units = sum(map(sum, scenario.forces))
    return max(_FEWEST, min(_MOST, round(_UNITS_IN_ALL // units, -2)))


def sample(scenario: Scenario, battles: int, seed: int, turns: Iterable[int]) -> Odds:
    """`turns` is `range(battles)`, perhaps behind a progress bar."""
    odds, dice, share = Odds(battles), SeededDice(seed), 1 / battles
    for _ in turns:
        battle, retreated = _fight(scenario, dice)
        survivors = [battle.survivors(side) for side in SIDES]
        lead = sum(survivors[ATTACKER]) - sum(survivors[DEFENDER])
        odds.add_ending(share, battle.outcome, battle.round - retreated, lead)
        odds.add_survivors(share, survivors)
        odds.retreat += share * retreated
    return odds


def _fight(scenario: Scenario, dice: SeededDice) -> tuple[Battle, bool]:
    """The finished battle, and whether the attacker retreated."""
    battle = Battle(scenario.forces, scenario.die, scenario.long_range, ())
    while battle.phase != OVER:
        if battle.phase == ORDERS:
            side = battle.side
            force, enemy = tuple(battle.forces[side]), tuple(battle.forces[1 - side])
            if side == ATTACKER and battle.round > 1 and scenario.retreats(force, battle.round - 1):
                battle.apply(RETREAT, dice)
                return battle, True
            battle.aims = scenario.aims(side, force, enemy, battle.round)
            battle.order = list(scenario.orders[1 - side])
        battle.apply(GO, dice)
    return battle, False
