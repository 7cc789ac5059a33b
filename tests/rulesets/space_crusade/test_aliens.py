"""The aliens' turn, the dreadnought and the 19 events, by the manual's numbers."""

import pytest

from rulesets.contract import Action
from rulesets.dice import SeededDice
from rulesets.space_crusade import events, terms
from rulesets.space_crusade.units import BOLTER, CANNON, MISSILE, PLASMA
from tests.rulesets.space_crusade.scenes import ALIEN, COMMANDER, MARINE, Scene, at

CORRIDOR = "." * 20
HALL = f"s..D{CORRIDOR} ....{CORRIDOR}"


def test_an_alien_attacks_once_before_or_after_moving():
    scene = Scene("sO" + CORRIDOR).end().fire(at(0), 0, 0)
    assert scene.targets() + scene.targets("fight") == []
    assert scene.run("6") == 6


def test_a_blip_moves_five_and_unseen():
    scene = Scene("b#G" + CORRIDOR).end()
    assert scene.run("6") == 5
    assert scene.events == []


def test_an_alien_lies_low_until_it_is_near_seen_or_scanned():
    assert Scene("s#.....G.").end().game.actions() == [terms.END]
    assert Scene("s#....G.").end().ways()
    assert Scene("s#.....G.").do(terms.SCAN).end().ways()


def test_an_alien_that_walks_into_sight_is_revealed():
    assert Scene("b.. ##. ##G").end().step("22").told() == ["step", "reveal"]


def test_the_dreadnought_fills_four_squares_and_never_moves_diagonally():
    scene = Scene("s.... ..D.. ..... .....").end()
    assert sorted(scene.board.standing)[1:] == [at(2, 1), at(3, 1), at(2, 2), at(3, 2)]
    assert scene.ways() == "2468"
    assert "6" not in Scene("s.D.. ....#").end().ways()


def test_the_dreadnought_passes_through_aliens_but_cannot_stop_on_them():
    scene = Scene("sD.G... .......").end().step("6")
    assert terms.DONE not in scene.game.actions()
    assert terms.DONE in scene.step("66").game.actions()


def test_the_dreadnought_fires_each_of_three_weapons_once_or_else_fights():
    scene = Scene(HALL).end()
    for weapon in (PLASMA, BOLTER, CANNON):
        scene.fire(at(0), 0, 0, weapon=weapon)
    assert scene.targets() == []
    assert Scene("sD. ...").end().fire(at(0), 0, 0).targets("fight") == []


def test_the_dreadnought_fires_from_any_of_its_squares():
    assert Scene("##D. s...").end().targets() == [at(0, 1)]


@pytest.mark.parametrize(("total", "weapons"), [(4, 3), (5, 2), (6, 1)])
def test_the_dreadnought_loses_a_heavy_weapon_with_each_life_but_no_fighting_dice(total, weapons):
    scene = Scene("hD. ...").fire(at(1), 3, total - 3).end()
    assert scene.lives(ALIEN) == [weapons]
    assert [shot.detail for shot in scene.offered("fire")] == [BOLTER, CANNON, PLASMA][:weapons]
    scene.fight(at(0), 0, 0, 0, 0, 0, 0)


def test_reinforcements_come_at_the_end_of_the_turn_out_of_sight_and_six_at_most():
    scene = Scene("bv#vvvvvvvv", reserves="O" * 8, arrivals=8).end()
    assert at(1) not in scene.targets("reinforce")
    while scene.offered("reinforce"):
        assert scene.do(scene.offered("reinforce")[0]).events == []
    assert (len(scene.board.aliens()), scene.battle.reserves) == (6, "OO")


def test_all_19_events_come_before_any_comes_again():
    battle = Scene("s.").battle
    battle.dice, drawn = SeededDice(1), []
    for _ in range(19):
        events.draw(battle)
        drawn.append(battle.event)
    assert sorted(drawn) == list(range(1, 20))


def test_event_1_communications_malfunction_bars_orders_for_a_turn():
    scene = Scene("b.", orders=["fire"]).next_turn(1, MARINE)
    assert not scene.offered("order")
    assert scene.next_turn().offered("order")


def test_event_2_suicide_android_strikes_its_neighbours_with_both_dice():
    scene = Scene("sb.A. ....A").end(2).step("4").do(terms.EXPLODE, 2, 1)
    assert scene.lives(COMMANDER, MARINE, ALIEN) == [6, 0, 0]
    assert terms.EXPLODE not in scene.game.actions()


@pytest.mark.parametrize("rows", ["s.A.", HALL])
def test_event_3_android_fault_stops_machines_moving_or_firing(rows):
    assert Scene(rows).end(3).game.actions() == [terms.DONE]


def test_event_4_lure_of_chaos_turns_a_marine_on_a_3():
    assert Scene("sb").end(4, MARINE, 2).lives(MARINE) == [1]
    scene = Scene("sb").end(4, MARINE, 3)
    assert (scene.lives(MARINE), scene.points) == ([0], -5)
    assert (scene.board.kinds[ALIEN].name, scene.board.squares[ALIEN]) == ("chaos marine", at(1))
    Scene("s.").end(4)  # never a commander


def test_event_5_master_controls_work_any_door_for_the_rest_of_the_mission():
    scene = Scene("b..+.+.").next_turn(5).next_turn().do(terms.CONTROLS)
    assert scene.do(Action("door", at(5))).board.terrain[at(5)] == ord("/")
    assert scene.do(Action("door", at(5))).board.terrain[at(5)] == ord("+")
    assert terms.END in scene.do(terms.DONE).game.actions()


def test_event_6_booby_trap_is_a_missile_on_a_marine():
    assert Scene("sbO").end(6, MARINE, 3, 1).lives(COMMANDER, MARINE, ALIEN) == [5, 0, 0]


def test_event_7_out_of_ammo_leaves_a_heavy_marine_a_bolter():
    assert Scene("m" + CORRIDOR).next_turn(7, MARINE).board.kinds[MARINE].weapons == (BOLTER,)


def test_event_8_report_in_holds_the_commander_for_a_turn():
    scene = Scene("hO b.", orders=["fire"]).next_turn(8, COMMANDER).order("fire")
    assert scene.ways(), "the turn begins with the marine"
    assert (scene.select(COMMANDER).ways(), scene.targets(), scene.targets("fight")) == ("", [], [])
    assert scene.next_turn().targets()


def test_event_9_auto_defence_fires_one_heavy_die():
    assert Scene("sb").end(9, MARINE, 2).lives(MARINE) == [1]
    assert Scene("sb").end(9, COMMANDER, 3).lives(COMMANDER) == [5]


@pytest.mark.parametrize(("rows", "steps"), [("sA" + CORRIDOR, 8), (HALL, 8), ("sO" + CORRIDOR, 6)])
def test_event_10_mech_assault_doubles_machines_moves(rows, steps):
    scene = Scene(rows).end(10)
    assert scene.run("6") == steps
    assert scene.targets()


@pytest.mark.parametrize("letter", "hcpmba")
def test_event_11_weapons_jammed_leaves_only_bolters_for_a_turn(letter):
    scene = Scene(letter + ".S").next_turn(11, COMMANDER if letter in "ha" else MARINE)
    assert bool(scene.targets()) == (letter in "ba")
    assert scene.next_turn().targets()


@pytest.mark.parametrize("letter", "GOC")
def test_event_12_psychic_attack_roots_orks_and_gretchin(letter):
    scene = Scene(f"s.{letter}").end(12)
    assert bool(scene.ways()) == (letter == "C")
    assert scene.targets()


def test_event_13_mothership_communication_opens_the_secondary_and_earlier_deeds_count():
    scene = Scene("h.Y").fire(at(2), 2, 0)
    assert scene.points == 0
    assert scene.end(13).points == 15


def test_event_14_gretchin_bomber_throws_one_grenade_as_a_missile():
    scene = Scene("sb..G ....G").end(14).fire(at(1), 3, 0, weapon=MISSILE)
    assert scene.lives(COMMANDER, MARINE) == [5, 0]
    assert [shot.detail for shot in scene.do(terms.DONE).offered("fire")] == [BOLTER]


def test_event_15_mothership_scan_allows_two_scans():
    scene = Scene("b.").next_turn(15).do(terms.SCAN).do(terms.SCAN)
    assert terms.SCAN not in scene.game.actions()


def test_event_16_soulsucker_appears_beside_a_marine_and_acts_at_once():
    scene = Scene("b..").end(16, MARINE)
    assert scene.board.kinds[ALIEN].name == "soulsucker"
    assert scene.targets("fight") == [at(0)]


def test_event_17_equipment_malfunction_loses_a_pack():
    scene = Scene("m" + CORRIDOR, ["suspensors", "medi-kit"]).next_turn(17, MARINE, "suspensors")
    assert (scene.battle.squads[0].packs, scene.run("6")) == (["medi-kit"], 4)


def test_event_18_alien_elite_gives_one_alien_two_moves_and_two_attacks():
    scene = Scene(f"sC{CORRIDOR} .C{CORRIDOR}").end(18).do(terms.BOOST)
    assert scene.fire(at(0), 0, 0).fire(at(0), 0, 0).run("6") == 12
    assert terms.BOOST not in scene.do(terms.DONE).game.actions()


def test_event_19_frenzy_lets_one_ork_or_gretchin_fight_twice():
    scene = Scene("bO").end(19).do(terms.BOOST).fight(at(0), 0, 0, 0, 0).fight(at(0), 0, 0, 0, 0)
    assert not scene.targets("fight")
    assert terms.BOOST not in Scene("bC").end(19).game.actions()
