"""Armour Duel's key card. It stays on the computer, and is not built into the device."""

from firmware.armour_duel.pictures import OUTLINES
from firmware.palette import CURSOR, DANGER, DOOR, ENEMY, FRIEND, GOAL, HINT, ME, WALL
from rulesets.armour_duel.scenarios import BEACON_ROUNDS, LAST_ROUND
from rulesets.armour_duel.sheets import GREEN, KINDS, SHEETS


def _sheet(kind: str) -> str:
    sheet = SHEETS[kind]
    armour = f"{sheet.figures} troopers of " * (sheet.figures > 1) + str(sheet.track[GREEN])
    damage = "/".join(str(points) for points in sheet.gun.damage)
    return (
        f"{kind} ({OUTLINES[kind]}): armour {armour}, {sheet.resources[GREEN]} points,"
        f" gun {damage}, rockets {sheet.rockets}, close {sheet.close}"
    )


SUMMARY = "Two sides of armour on one small field. Use cover, time your rockets, wreck the enemy."

HOW_TO_PLAY = (
    "Set-up: A, B or C picks the scenario, # the players (1 plays the computer), and D starts."
    f" Destroy the other side, or have more left after {LAST_ROUND} rounds. In Beacon, standing on"
    f" it at the end of {BEACON_ROUNDS} rounds also wins.",
    "Each unit has one go a round, and the sides take turns. A go opens on the unit's outline; 5"
    " picks another. Spend its points on steps (1 each) and ONE attack, in any order. C ends the"
    " go; it ends by itself when nothing is left to do.",
    "Gun (2 points, a tank's 3): B aims and shows the roll needed, arrows change target, B again"
    " fires. It needs 2 next door, 3 at two or three steps, 4 beyond, and 2 more if cover touches"
    " the target on your side. A red die or a grey dash is a miss. A hit shows the target's"
    " armour, one light a point, with what it lost in grey.",
    "Rocket (2 points, 3 damage): A aims, A again launches. After three beeps a light circles:"
    " press A as it crosses the yellow mark. Near it hits. Dead on knocks the target over: it"
    " takes double until it spends a go getting up (C). Practise with 1 in set-up; 9 there turns"
    " timing off, and rockets are rolled.",
    "Step at a neighbour to fight (1 point): each adds a die and its close value, and the loser"
    " takes the difference, up to 6. After a step straight at a vehicle it is a ram, and armour is"
    " added too.",
    "In the yellow and red zones a vehicle has 1 and 2 points fewer. Wrecks are cover, and a pilot"
    " who rolls a 6 fights on. 0 shows your outline and armour, then points, rockets and rounds"
    " left.",
    "Units, with outlines row by row and damage at short/medium/long range: "
    + "; ".join(_sheet(kind) for kind in KINDS)
    + ".",
    "Referee (0 players), for models on a table: the lower half holds player 1's units. 5 changes"
    " the unit under the cursor and D begins. Then choose the attacker, the target, the range"
    " (shown beside A-C, cover beside D) and the attack. Choosing a fallen unit gets it up.",
)

LIGHTS = (
    (ME, "your unit whose go it is"),
    (FRIEND, "your other vehicles"),
    (DOOR, "your troopers"),
    (ENEMY, "an enemy vehicle"),
    (DANGER, "enemy troopers"),
    (WALL, "a ruin or a wreck: it blocks the way and gives cover"),
    (HINT, "where you can go and still fire; once you cannot fire, where you can go"),
    (CURSOR, "the target"),
    (GOAL, "the beacon; a rocket's mark; in set-up, the scenario beside A-C and timing beside D"),
)
