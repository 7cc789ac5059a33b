"""Alien Waves' key card. It stays on the computer, and is not built into the device."""

from firmware.palette import CURSOR, DANGER, DOOR, ENEMY, FRIEND, GOAL, HINT, LIGHT, ME

SUMMARY = "Shoot down wave after wave of invaders, for as many points as your three lives allow."

HOW_TO_PLAY = (
    "Set-up: # picks 1-3 people. A, B or C adds 0, 1 or 2 computer allies (three ships at most)."
    " D starts. With several people, each presses D when their blue number shows.",
    "You see 4 of the field's 16 columns, and the picture slides as you move. You are at the"
    " bottom and the alien base is the top row, up to three ships deep. A shows the whole field"
    " squeezed to fit, then slides along it.",
    "A turn has 10 moves: 4 and 6 cost 1. Going up (2) or back down (8) costs 3; up, shots are"
    " easier but bombs are deadlier. Move and fire in any order.",
    "B fires straight up, and shows the ten-sided die: green hits, red misses. Keep firing until"
    " you miss, which ends your turn, or stop with C. 5 shows the roll needed: low ships and a"
    " crowded base are easiest.",
    "After every turn the aliens may bomb, and then move. When a bomb falls on you, the die rolls"
    " by itself: green dodges, red costs a life and an upgrade. Bombs from a squadron above or"
    " diagonally above you are the hardest to dodge, so destroy it, or step away and press C.",
    "Points: 10 a base ship, 20 a squadron ship, 100-500 for a squadron's last ship, a mystery for"
    " the mothership. Stand where a power-up lands for points or a better gun. An extra life comes"
    " every 2,000 points (1,500 with two ships, 1,000 with three).",
    "A sign comes before a number: ring for points (0), heart for lives (7), gun for upgrades (9),"
    " invader for the wave (3), tracks for moves left (1). Long numbers slide past. Any key cuts"
    " an animation short; # does nothing else.",
)

LIGHTS = (
    (ME, "your ship"),
    (FRIEND, "an ally; the picture follows whoever has the turn"),
    (ENEMY, "two or three ships at the alien base"),
    (LIGHT, "the last ship in a column of the base"),
    (DANGER, "a squadron, flying down at you"),
    (DOOR, "the mothership, behind the base: shoot it through a gap"),
    (GOAL, "a power-up, falling; in set-up, the allies beside A-C"),
    (HINT, "at an edge: there is more that way, in this row"),
    (CURSOR, "the key that lies here is the one to press: C or D"),
)
