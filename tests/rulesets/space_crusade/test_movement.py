"""Moving, doors, scanning and the claws."""

import pytest

from rulesets.contract import NOTHING, Action
from rulesets.space_crusade import terms
from rulesets.space_crusade.board import HIDDEN, SCANNED, SEEN
from rulesets.space_crusade.game import begin_squad_turn
from tests.rulesets.space_crusade.scenes import (
    ALIEN,
    COMMANDER,
    MARINE,
    SECOND_ALIEN,
    SECOND_MARINE,
    Scene,
    at,
)

CORRIDOR = "." * 20


@pytest.mark.parametrize(("letter", "squares"), [(x, 6) for x in "ashb"] + [(x, 4) for x in "cpm"])
def test_a_marine_moves_six_or_four_with_a_heavy_weapon(letter, squares):
    assert Scene(letter + CORRIDOR).run("6") == squares


def test_a_marine_moves_eight_ways():
    assert Scene("... .b. ...").ways() == "12346789"


def test_a_marine_passes_through_his_own_squad_but_cannot_stop_there():
    scene = Scene("sb..").step("6")
    assert {action.kind for action in scene.game.actions()} == {"step", "undo"}
    assert terms.END in scene.step("6").game.actions()
    assert Scene("s.....b.").run("6") == 5


@pytest.mark.parametrize("other", "Gr")
def test_a_marine_cannot_pass_an_alien_or_a_rival(other):
    assert Scene(f"b{other}..").ways() == ""


def test_a_marine_moves_then_fires_or_fires_then_moves_but_never_both_sides_of_a_shot():
    assert Scene("b.......S").step("6").fire(at(8), 0, 0).ways() == ""
    scene = Scene("b.......S").fire(at(8), 0, 0)
    assert not scene.targets()
    assert scene.run("6") == 6


def test_a_move_is_over_once_another_marine_acts():
    scene = Scene("s... b...").step("6").select(MARINE).select(COMMANDER)
    assert scene.ways()
    assert not scene.select(MARINE).step("6").select(COMMANDER).ways()


def test_a_step_that_revealed_nothing_can_be_taken_back():
    scene = Scene("b" + CORRIDOR).step("66").do(terms.UNDO).do(terms.UNDO)
    assert terms.UNDO not in scene.game.actions()
    assert (scene.board.squares[MARINE], scene.run("6")) == (at(0), 6)


@pytest.mark.parametrize("rows", ["b.+.", "b.. ##. ##. ##G", "b.*"])
def test_a_step_that_opened_revealed_or_picked_up_stands(rows):
    assert terms.UNDO not in Scene(rows).step("66").game.actions()


def test_opening_a_door_from_in_front_costs_no_move_and_opens_both_leaves():
    scene = Scene("b+........ .+........")
    assert scene.do(Action("door", at(1))).board.terrain.count(b"/") == 2
    assert scene.run("6") == 6
    assert not Scene("b.+.").offered("door")


def test_a_door_opens_for_whoever_walks_into_it_and_cannot_be_closed():
    scene = Scene("b+..G")
    assert scene.board.known[ALIEN] == HIDDEN
    assert scene.step("66").board.known[ALIEN] == SEEN
    assert not scene.offered("door") + scene.offered("controls")


def test_an_opened_door_reveals_to_every_marine():
    scene = Scene("##.s#... b...+..G ####....").step("8").select(MARINE).select(COMMANDER)
    assert scene.do(Action("door", at(4, 1))).board.known[ALIEN] == SEEN


@pytest.mark.parametrize(("letter", "reach"), [("s", 9), ("b", 5)])
def test_a_scan_finds_blips_further_for_a_commander_and_only_once_a_turn(letter, reach):
    scene = Scene(letter + "#" + "." * (reach - 2) + "OO").do(terms.SCAN)
    assert list(scene.board.known[ALIEN : ALIEN + 2]) == [SCANNED, HIDDEN]
    assert scene.game.view(0).board.kinds[ALIEN].name == "blip"
    assert scene.game.view(0).board.squares[SECOND_ALIEN] == NOTHING
    assert terms.SCAN not in scene.game.actions()
    assert terms.SCAN in scene.next_turn(terms.PSYCHIC_ATTACK).game.actions()


def test_figures_block_fire_but_not_revealing():
    scene = Scene("b.OG")
    assert scene.board.known[SECOND_ALIEN] == SEEN
    assert scene.targets() == [at(2)]


def test_a_false_blip_vanishes_when_it_is_seen():
    scene = Scene("b+.F").do(terms.SCAN)
    assert scene.game.view(0).board.kinds[ALIEN].name == "blip"
    assert "false-blip" in scene.step("6").told()
    assert (scene.board.aliens(), scene.points) == ([], 0)


def test_a_marine_who_docks_is_safe_and_plays_no_further_part():
    scene = Scene("1s.b").step("4")
    assert (scene.board.squares[COMMANDER], scene.lives(COMMANDER)) == (NOTHING, [6])
    assert not scene.offered("select")
    assert scene.step("444").game.result()


def test_a_claw_is_closed_to_aliens_and_rivals():
    assert Scene("2b").ways() == ""
    assert Scene("b.O1").end().ways() == "4"


def test_marines_who_stay_in_the_claw_on_turn_one_sit_the_mission_out():
    scene = Scene("11bb.....O")
    scene.board.move(MARINE, at(0))
    scene.board.move(SECOND_MARINE, at(1))
    begin_squad_turn(scene.battle, 0)
    assert not scene.select(SECOND_MARINE).targets(), "nobody fires from the claw"
    scene.step("6").next_turn()
    assert (scene.board.squares[MARINE], scene.lives(MARINE)) == (NOTHING, [1])
    assert scene.board.marines() == [SECOND_MARINE]
