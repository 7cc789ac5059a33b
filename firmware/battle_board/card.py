"""Battle Board's key card. It stays on the computer, and is not built into the device."""

from firmware.battle_board.effects import UNIT_KEYS
from firmware.palette import CURSOR, DANGER, DOOR, ENEMY, FIRE, FRIEND, GOAL, HINT
from rulesets.battle_board.game import FULL_BATTLE, MOST_BOUGHT, SKIRMISH
from rulesets.battle_board.units import UNITS

SUMMARY = "Referee a battle of Axis & Allies, or buy a force in secret and fight it out."

_UNITS = "; ".join(
    f"{key} {unit.name} {unit.attack}/{unit.defence} ({unit.price})"
    for key, unit in zip(UNIT_KEYS, UNITS, strict=True)
)

HOW_TO_PLAY = (
    f"Set-up: A is the referee; B and C are the game, for {SKIRMISH} or {FULL_BATTLE} points,"
    " where # gives 1 player (against the computer) or 2. D starts.",
    f"Each key is a unit, with attack/defence (price): {_UNITS}. A die of the value or less hits.",
    "The letter A or D calls the attacker or the defender. Press a unit's key to add one, * to"
    " undo, # to switch the defender between front line and reserve, and D when done. In the game"
    f" the points left follow each press: buy up to {MOST_BOUGHT} of a kind until D flickers.",
    "The battle shows the attacker's strength on top and the defender's below. B or D fires, and"
    " the hits show as a numeral. If there is a choice of losses, D takes the white ones, or press"
    " other units first. Casualties still fire back. C fights on to the end by itself.",
    "A gives the odds in per cent: A attacker, D defender, X both destroyed. 2 and 8 show a force:"
    " press a unit for its count, * to return. From round 2 the attacker may retreat: 9, then #.",
    "To target, press 5, a white unit of yours, then an enemy; D fires. It picks its victim, mostly"
    " at 1 less. Attackers target in round 1 only, but aircraft always. Reserves hold fire in round"
    " 1 and are hit last, except by airborne, submarines and aircraft that target them.",
    "Artillery lifts one attacking infantry to 4. Bombers hit only units that do not fly. Fighters"
    " land after 2 rounds and bombers after 3 (one more if defending or long range), and survive.",
    "A battle ends on the winner's letter; 5 goes on. The referee calls the survivors: a square,"
    " then its count. The game is two battles, and each player attacks once. You score your"
    " survivors' price, plus half the starting points for a win; the higher total wins.",
)

LIGHTS = (
    (FRIEND, "your units; with a referee or two players, the defender's"),
    (DOOR, "their reserves; # is lit so while the reserve is shown"),
    (ENEMY, "the other side's units"),
    (DANGER, "the other side's reserves"),
    (HINT, "a unit that you can add; on #, there are reserves to see"),
    (FIRE, "the losses proposed, a unit that can target, or one already targeted"),
    (CURSOR, "on D, ready to go; in battle, the side whose turn it is"),
    (GOAL, "in set-up: the mode beside A-C, long range beside D"),
)
