"""The words that the rules, the computer players and the console share."""

from rulesets.contract import NOTHING, Action, Record

# Actions with a target: "select" a figure, "step" a way of `ship.AROUND`, "fire" at a square (the
# detail is the weapon), "fight" a square, work the "door" on one, "reinforce" at one, "use" a pack
# of `cards.PACKS`, give an "order" of `cards.ORDERS`, and "reroll" a die.
STEPS = [Action("step", way) for way in range(8)]
UNDO = Action("undo")
SCAN = Action("scan")
CONTROLS = Action("controls")  # go to the master controls
DONE = Action("done")  # keep the dice, cease fire, leave the controls, or finish with this alien
BOOST = Action("boost")  # this alien is the one that Alien Elite or Frenzy favours
EXPLODE = Action("explode")
END = Action("end")
QUIT = Action("quit")

# What a turn is waiting for.
ACTING, REROLLING, BURSTING, AT_CONTROLS, REINFORCING, OVER = range(6)

# What a figure may still do is a list of choices. "mf mh": move and fire, or move and fight.
MOVE, FIRE, FIGHT = "m", "f", "h"
USUAL = "mf mh"

# The alien events, numbered from 1 as in the manual.
(
    COMMUNICATIONS_MALFUNCTION,
    SUICIDE_ANDROID,
    ANDROID_FAULT,
    LURE_OF_CHAOS,
    MASTER_CONTROLS,
    BOOBY_TRAP,
    OUT_OF_AMMO,
    REPORT_IN,
    AUTO_DEFENCE,
    MECH_ASSAULT,
    WEAPONS_JAMMED,
    PSYCHIC_ATTACK,
    MOTHERSHIP_COMMUNICATION,
    GRETCHIN_BOMBER,
    MOTHERSHIP_SCAN,
    SOULSUCKER,
    EQUIPMENT_MALFUNCTION,
    ALIEN_ELITE,
    FRENZY,
) = ALIEN_EVENTS = range(1, 20)


class Event(Record):
    """Something that the squads see or hear. `what` is a kind's or a thing's letter, or a card."""

    def __init__(
        self,
        kind: str,
        figure: int = NOTHING,
        square: int = NOTHING,
        value: int = 0,
        what: str = "",
    ) -> None:
        self.kind = kind
        self.figure = figure
        self.square = square
        self.value = value
        self.what = what
