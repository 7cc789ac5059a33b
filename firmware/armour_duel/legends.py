"""The keys of referee mode, apart from its screens so that those load only when wanted."""

from firmware.console import Legend

RACK = Legend(
    "Referee: units",
    {
        "2": "up",
        "4": "left",
        "6": "right",
        "8": "down",
        "5": "choose",
        "D": "begin",
        "0": "its armour",
        "*": "back",
    },
)
RULING = Legend(
    "Referee: attack",
    {
        "1": "short",
        "2": "medium",
        "3": "long",
        "5": "cover on/off",
        "A": "real shot",
        "B": "roll the gun",
        "7": "fight",
        "9": "ram",
        "*": "back",
    },
)
OUTCOME = Legend(
    "Referee: real shot",
    {"2": "more hit", "8": "fewer hit", "9": "knocked over on/off", "5": "record it", "*": "back"},
)
