"""Exact odds: the chance of every position, carried forward a round at a time."""

from collections import defaultdict

from host_sim.odds.exchange import Exchange, Positions
from host_sim.odds.scenario import Odds, Scenario
from rulesets.battle_board import combat
from rulesets.battle_board.units import ATTACKER, DEFENDER, SLOTS
from rulesets.contract import NOTHING

NEGLIGIBLE = 1e-17  # too small to change a sum near 1, in floating point


def solve(scenario: Scenario, leads: bool = False) -> Odds:
    """Raises TooSlowError if it would take more than a few seconds.

    `Odds.leads` is filled only if asked for, as the aircraft that have landed then tell apart
    positions that are otherwise the same.
    """
    odds, exchange = Odds(), Exchange(scenario)
    positions: Positions = {(*scenario.forces, 0): 1.0}
    number = 1
    while positions:
        positions = _end_round(scenario, exchange.fight(positions, number), number, odds, leads)
        number += 1
    if not leads:
        odds.leads.clear()
    return odds


def _end_round(
    scenario: Scenario, positions: Positions, number: int, odds: Odds, leads: bool
) -> Positions:
    """Battles that end go into `odds`; the others are returned."""
    going_on: Positions = defaultdict(float)
    for (attackers, defenders, lead), chance in positions.items():
        if chance < NEGLIGIBLE:
            continue
        forces, landed = [list(attackers), list(defenders)], [[0] * SLOTS, [0] * SLOTS]
        outcome = combat.end_round(forces, landed, number, scenario.long_range)
        if any(landed[ATTACKER]) or any(landed[DEFENDER]):
            odds.add_survivors(chance, landed)
            lead += sum(landed[ATTACKER]) - sum(landed[DEFENDER]) if leads else 0
        if outcome == NOTHING and scenario.retreats(forces[ATTACKER], number):
            outcome = DEFENDER
            odds.retreat += chance
        if outcome == NOTHING:
            going_on[tuple(forces[ATTACKER]), tuple(forces[DEFENDER]), lead] += chance
        else:
            lead += sum(forces[ATTACKER]) - sum(forces[DEFENDER])
            odds.add_ending(chance, outcome, number, lead)
            odds.add_survivors(chance, forces)
    return going_on
