"""The list of games, in the menu's order."""


class Entry:
    """`name` also names the game's packages in `rulesets` and `firmware`, with _ for -."""

    def __init__(self, name: str, title: str, icon: str) -> None:
        self.name = name
        self.title = title
        self.icon = icon.replace(" ", "")


GAMES = (
    Entry("battle-command", "Battle Command", ".o.. ...o o... ..@."),
    Entry("space-crusade", "Space Crusade", ".gg. gggg .gg. .ff."),
    Entry("battle-board", "Battle Board", "rrrr .... ffff .ff."),
    Entry("armour-duel", "Armour Duel", ".... .gg* gggg g..g"),
    Entry("alien-waves", "Alien Waves", "EEEE E.E. .... .@.."),
)
