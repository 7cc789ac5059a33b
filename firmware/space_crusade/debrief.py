"""After a mission: the commanders' records, and the ending."""

from firmware import endings, screens
from firmware.cues import Cue
from firmware.palette import BAD, GOAL, LIGHT
from firmware.set_up import choices_slot
from firmware.space_crusade import barracks, effects
from firmware.space_crusade.set_up import DEFAULTS, NAME
from rulesets.space_crusade import campaign
from rulesets.space_crusade.chapters import CHAPTERS
from rulesets.space_crusade.mission import MISSIONS
from rulesets.space_crusade.units import members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.ports import Steps
    from firmware.sitting import Sitting
    from rulesets.contract import Result

_CEREMONY = ((784, 150), (784, 150), (1047, 300), (1319, 150), (1568, 450))


def run(console: "Console", sitting: "Sitting", result: "Result") -> "Steps[bool]":
    view = sitting.view()
    if view.primary in sitting.people:
        console.play(effects.sign("primary"))
    if view.mode == "campaign":
        _enter_in_record(console, sitting, result)
    winners = [seat for seat in result.winners if seat in sitting.people]
    points = view.squads[(winners or sitting.people)[0]].points
    return (yield from endings.ending(console, result, sitting.people, points, "points"))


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
        glyph = LIGHT if view.board.lives[members(seat)[0]] else BAD
        shown = ((barracks.insignia(commander, glyph), 1500),)
        console.play(Cue("promotion" if promoted else "rank", words, _CEREMONY * promoted, shown))
        if record["champion"] != champion:
            words = CHAPTERS[chapter] + " win the campaign"
            console.play(Cue("champion", words, _CEREMONY * 2, ((GOAL * 16, 2400),)))
    console.remember(barracks.CAMPAIGN, record)
    if view.primary in sitting.people:
        choices = console.recall(choices_slot(NAME), DEFAULTS)
        choices["mission"] = view.number % MISSIONS + 1
        console.remember(choices_slot(NAME), choices)
