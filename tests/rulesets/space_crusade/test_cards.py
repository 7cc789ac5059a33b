"""Each equipment pack and order."""

import pytest

from rulesets.contract import Action
from rulesets.space_crusade import cards, terms
from rulesets.space_crusade.board import SCANNED, SEEN
from rulesets.space_crusade.units import PLASMA
from tests.rulesets.space_crusade.scenes import ALIEN, COMMANDER, MARINE, SECOND_MARINE, Scene, at

CORRIDOR = "." * 20


def test_a_targeter_re_rolls_for_its_own_weapon_only():
    assert Scene("c.S", ["targeter 1"]).fire(at(2), 0, 0).offered("reroll")
    assert not Scene("b.S", ["targeter 1"]).fire(at(2), 0, 0).offered("reroll")
    assert not Scene("bS", ["targeter 2"]).fight(at(1), 0, 0, 0, 0).offered("reroll")


def test_blind_grenades_stop_alien_attacks_until_the_next_turn_once():
    scene = Scene("bO", ["blind grenades"]).do(cards.BLIND).end()
    assert scene.targets() + scene.targets("fight") == []
    assert cards.BLIND not in scene.pass_aliens().game.actions()
    assert scene.end().targets() == [at(0)]


def test_a_melta_bomb_adds_two_heavy_dice_to_one_attack():
    scene = Scene("bS. S..", ["melta bomb"]).do(cards.MELTA).fight(at(1), 0, 0, 3, 3, 3, 2)
    assert scene.lives(ALIEN) == [0]
    assert cards.MELTA not in scene.next_turn().game.actions()
    scene.fight(at(0, 1), 0, 0, 0, 0)


def test_bolt_pistols_give_bolter_marines_a_third_die():
    assert Scene("bO", ["bolt pistols"]).fight(at(1), 0, 0, 1, 0, 0).lives(ALIEN) == [0]
    Scene("cO", ["bolt pistols"]).fight(at(1), 0, 0, 0, 0)


def test_assault_blades_let_bolter_marines_fight_diagonally_against_a_die_fewer():
    assert Scene("b. .O", ["assault blades"]).fight(at(1, 1), 1, 0, 0).lives(ALIEN) == [0]
    Scene("bO", ["assault blades"]).fight(at(1), 0, 0, 0, 0)
    assert not Scene("c. .O", ["assault blades"]).targets("fight")


@pytest.mark.parametrize(
    ("pack", "fighting", "firing"),
    [("bionic arm", True, False), ("bionic eye", False, True), ("digital weapons", True, True)],
)
def test_the_commanders_re_rolls(pack, fighting, firing):
    assert bool(Scene("hO", [pack]).fight(at(1), 0, 0, 0, 0).offered("reroll")) == fighting
    assert bool(Scene("hO", [pack]).fire(at(1), 0, 0).offered("reroll")) == firing
    assert not Scene("bO", [pack]).fire(at(1), 0, 0).offered("reroll")


def test_a_commander_re_rolls_in_defence_too():
    scene = Scene("hO", ["bionic arm"]).end().fight(at(0), 1, 0, 0, 0)
    assert scene.game.turn() == 0
    assert scene.do(Action("reroll", 0), 2).lives(COMMANDER, ALIEN) == [6, 0]


def test_a_force_field_gives_the_commander_armour_3():
    assert Scene("s.L", ["force field"]).end().fire(at(0), 3, 1).lives(COMMANDER) == [5]
    assert Scene("b.L", ["force field"]).end().fire(at(0), 3, 0).lives(MARINE) == [0]


def test_suspensors_let_heavy_weapons_move_six():
    assert Scene("m" + CORRIDOR, ["suspensors"]).run("6") == 6


def test_a_combi_weapon_fires_the_heavy_bolter_as_a_plasma_gun():
    scene = Scene("hOO", ["combi-weapon"]).fire(at(1), 2, 0, weapon=PLASMA)
    assert scene.lives(ALIEN, ALIEN + 1) == [0, 0]
    assert len(Scene("hOO").offered("fire")) == 1


def test_a_bio_scanner_identifies_three_blips_a_turn():
    scene = Scene("s#OOOO", ["bio-scanner"]).do(terms.SCAN).do(cards.BIO_SCANNER)
    assert list(scene.board.known[ALIEN : ALIEN + 4]) == [SEEN, SEEN, SEEN, SCANNED]
    assert cards.BIO_SCANNER not in scene.game.actions()
    assert cards.BIO_SCANNER in scene.next_turn().game.actions()


def test_a_medi_kit_returns_the_commander_to_six_once():
    scene = Scene("sS", ["medi-kit"]).fight(at(1), 0, 0, 0, 0, 3, 1).do(cards.MEDI_KIT)
    assert scene.lives(COMMANDER) == [6]
    assert cards.MEDI_KIT not in scene.next_turn().fight(at(1), 0, 0, 0, 0, 3, 1).game.actions()


def shots(scene, square):
    fired = 0
    while square in scene.targets():
        scene.fire(square, 0, 0)
        fired += 1
    return fired


def test_the_order_fire_gives_two_shots_and_one_move():
    scene = Scene("S.b" + CORRIDOR, orders=["fire"]).order("fire")
    assert (shots(scene, at(0)), scene.run("6")) == (2, 6)


def test_the_order_move_it_gives_two_moves_and_one_shot():
    scene = Scene("S.b" + CORRIDOR, orders=["move it"]).order("move it")
    assert (scene.run("6"), shots(scene, at(0))) == (12, 1)


def test_the_order_by_sections_gives_either_but_not_both():
    def ordered():
        return Scene("S.b" + CORRIDOR, orders=["by sections"]).order("by sections")

    runner, gunner = ordered(), ordered()
    assert (runner.run("6"), shots(runner, at(0))) == (12, 1)
    assert (shots(gunner, at(0)), gunner.run("6")) == (2, 6)


def test_the_order_close_assault_lets_bolter_marines_fire_and_fight_or_fight_twice():
    def ordered(letter):
        return Scene(letter + "S", orders=["close assault"]).order("close assault")

    assert ordered("b").fire(at(1), 0, 0).targets("fight")
    assert not ordered("b").fire(at(1), 0, 0).targets()
    assert ordered("b").fight(at(1), 0, 0, 0, 0).targets("fight")
    assert not ordered("c").fight(at(1), 0, 0, 0, 0).targets("fight")


def test_the_order_photon_grenades_takes_a_die_from_defenders_this_turn():
    scene = Scene("bS", orders=["photon grenades"]).order("photon grenades").fight(at(1), 0, 0, 0)
    scene.next_turn().fight(at(1), 0, 0, 0, 0)


def test_the_order_heavy_weapon_doubles_one_heavy_marine():
    scene = Scene(f"S.p{CORRIDOR} ..m{CORRIDOR}", orders=["heavy weapon"]).order("heavy weapon")
    assert (shots(scene, at(0)), scene.run("6")) == (2, 8)
    assert scene.select(SECOND_MARINE).run("6") == 4
    assert not Scene("b.", orders=["heavy weapon"]).offered("order")


def test_one_order_a_turn_before_anyone_acts_and_never_again():
    both = ["fire", "move it"]
    assert not Scene("b.", orders=both).step("6").offered("order")
    scene = Scene("b.", orders=both).order("fire")
    assert not scene.offered("order")
    assert scene.next_turn().offered("order") == [Action("order", cards.ORDERS.index("move it"))]
