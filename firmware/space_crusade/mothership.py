"""Before and after a mission: the set-up screen and the debrief."""

from firmware import screens
from firmware.console import Legend
from firmware.cues import Cue
from firmware.numerals import digit, number_cue
from firmware.palette import BAD, DOOR, FRIEND, GOAL, LIGHT
from firmware.space_crusade import barracks, effects
from rulesets.bout import PERSON, new_bout
from rulesets.space_crusade import campaign, terms
from rulesets.space_crusade.chapters import CHAPTERS, standard_loadout
from rulesets.space_crusade.mission import MISSIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.ports import Steps
    from firmware.sitting import Sitting
    from rulesets.bout import Bout
    from rulesets.contract import Data, Result

NAME = "space-crusade"
CHOICES = NAME + "-choices"
SET_UP = Legend(
    "Set-up",
    {
        "3": "aliens' skill",
        "A": "guided mission",
        "4": "mission -",
        "5": "leader",
        "6": "mission +",
        "B": "quick start",
        "7": "chapter",
        "9": "bot squads",
        "C": "campaign",
        "*": "back",
        "0": "mission",
        "#": "players",
        "D": "start",
    },
)
LEGENDS = (SET_UP,)
_MODES = {"A": "guided", "B": "quick", "C": "campaign"}
_DEFAULTS = {"mode": "A", "mission": 1, "players": 1, "bots": 0, "chapter": 0, "skill": "normal"}
_MILD_EVENTS = (
    terms.ANDROID_FAULT,
    terms.MASTER_CONTROLS,
    terms.PSYCHIC_ATTACK,
    terms.MOTHERSHIP_COMMUNICATION,
    terms.MOTHERSHIP_SCAN,
    terms.FRENZY,
)
_CEREMONY = ((784, 150), (784, 150), (1047, 300), (1319, 150), (1568, 450))


def set_up(console: "Console") -> "Steps[Bout | None]":
    choices = console.recall(CHOICES, _DEFAULTS)
    while True:
        mode = _MODES[choices["mode"]]
        guided = mode == "guided"
        mission, players = (1, 1) if guided else (choices["mission"], choices["players"])
        picture = screens.set_up_picture(players, choices["mode"])
        console.show(picture, f"{mode[0].upper()}{mode[1:]}: mission {mission}", mission)
        key = yield from console.key(SET_UP)
        if key == "*":
            return None
        if key == "D":
            yield from console.loading()
            return _new_bout(console, choices)
        if key == "0":
            console.show_number(mission, "mission")
        elif key == "5":
            yield from barracks.visit(console, choices["chapter"])
        else:
            _change(console, choices, key)
            console.remember(CHOICES, choices)


def _change(console: "Console", choices: "Data", key: str) -> None:
    if key in _MODES:
        choices["mode"] = key
        return
    if _MODES[choices["mode"]] == "guided":  # which has nothing to choose
        choices["mode"] = "B"
    if key in "46":
        choices["mission"] = (choices["mission"] - (2 if key == "4" else 0)) % MISSIONS + 1
        console.play(number_cue(choices["mission"], "mission", GOAL))
    elif key == "#":
        choices["players"] = choices["players"] % 3 + 1
        choices["bots"] = min(choices["bots"], 3 - choices["players"])
    elif key == "9":
        choices["bots"] = (choices["bots"] + 1) % (4 - choices["players"])
        console.play(number_cue(choices["bots"], "computer squads", DOOR))
    elif key == "7":
        choices["chapter"] = chapter = (choices["chapter"] + 1) % 3
        console.play(Cue("chapter", CHAPTERS[chapter], (), ((digit(chapter + 1, FRIEND), 700),)))
    else:
        choices["skill"] = screens.next_skill(console, choices["skill"])


def _new_bout(console: "Console", choices: "Data") -> "Bout":
    """People take the chosen chapter and those after it, and computer squads the rest."""
    mode = _MODES[choices["mode"]]
    if mode == "guided":
        veterans = standard_loadout(0)
        veterans["packs"] += ["force field", "targeter 2"]
        guided = {
            "aliens": "easy",
            "mode": mode,
            "first_events": _MILD_EVENTS,
            "loadouts": [veterans],
        }
        return new_bout(NAME, guided, [PERSON], console.new_seed())
    sitters = [PERSON] * choices["players"] + ["hard"] * choices["bots"]
    seated = sorted([((choices["chapter"] + at) % 3, who) for at, who in enumerate(sitters)])
    loadouts = [standard_loadout(chapter) for chapter, _ in seated]
    if mode == "campaign":
        commanders = barracks.recall(console)["commanders"]
        for seat, (chapter, who) in enumerate(seated):
            if who == PERSON:
                loadouts[seat] = commanders[chapter]["loadout"]
    options = {"mission": choices["mission"], "aliens": choices["skill"], "mode": mode}
    options["loadouts"] = loadouts
    return new_bout(NAME, options, [who for _, who in seated], console.new_seed())


def debrief(console: "Console", sitting: "Sitting", result: "Result") -> "Steps[bool]":
    view = sitting.view()
    if view.primary in sitting.people:
        console.play(effects.sign("primary"))
    if view.mode == "campaign":
        _enter_in_record(console, sitting, result)
    winners = [seat for seat in result.winners if seat in sitting.people]
    points = view.squads[(winners or sitting.people)[0]].points
    return (yield from screens.ending(console, result, sitting.people, points, "points"))


def _enter_in_record(console: "Console", sitting: "Sitting", result: "Result") -> None:
    record, view = barracks.recall(console), sitting.view()
    for seat in sitting.people:
        chapter, champion = view.squads[seat].chapter, record["champion"]
        commander = record["commanders"][chapter]
        rank = commander["rank"]
        campaign.debrief(record, view, result, seat)
        if len(sitting.people) > 1:
            screens.announce_turn(console, seat)
        promoted = commander["rank"] > rank
        words = campaign.RANKS[commander["rank"]]
        glyph = LIGHT if view.board.lives[5 * seat] else BAD
        shown = ((barracks.insignia(commander, glyph), 1500),)
        console.play(Cue("promotion" if promoted else "rank", words, _CEREMONY * promoted, shown))
        if record["champion"] != champion:
            words = CHAPTERS[chapter] + " win the campaign"
            console.play(Cue("champion", words, _CEREMONY * 2, ((GOAL * 16, 2400),)))
    console.remember(barracks.CAMPAIGN, record)
    if view.primary in sitting.people:
        choices = console.recall(CHOICES, _DEFAULTS)
        choices["mission"] = view.number % MISSIONS + 1
        console.remember(CHOICES, choices)
