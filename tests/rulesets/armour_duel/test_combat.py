"""The damage system, as the rulebook gives it."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rulesets.armour_duel.combat import Forces
from rulesets.armour_duel.sheets import GREEN, RED, SHEETS, YELLOW
from rulesets.dice import ScriptedDice
from tests.rulesets.armour_duel.support import action, battle, kinds, on, placed, play

FACES = range(1, 7)


def damage_of(rolls, needed, criticals=True, fallen=False, damage=6):
    (shooter,), (target,) = placed(0, "scout D1"), placed(1, "tank A1")
    target.fallen = fallen
    forces = Forces([shooter, target], [0, 0], criticals, ScriptedDice(rolls))
    forces.virtual_shot(shooter, target, needed, damage)
    return 16 - target.armour()


def chances(needed, criticals=True):
    counts = Counter(damage_of(rolls, needed, criticals) for rolls in product(FACES, FACES))
    return {damage: Fraction(count, 36) for damage, count in counts.items()}


@pytest.mark.parametrize("needed", range(2, 7))
def test_a_virtual_shot_hits_on_at_least_the_number_needed(needed):
    hits = [roll for roll in FACES if damage_of([roll], needed, criticals=False)]
    assert hits == list(range(needed, 7))


def test_needing_4_a_6_point_weapon_misses_hits_or_does_12_for_a_mean_of_3_5():
    found = chances(4)
    assert found == {0: Fraction(1, 2), 6: Fraction(5, 12), 12: Fraction(1, 12)}
    assert sum(damage * chance for damage, chance in found.items()) == Fraction(7, 2)


def test_needing_6_one_shot_in_36_is_critical():
    assert chances(6)[12] == Fraction(1, 36)


def test_there_are_no_criticals_unless_both_sides_agree():
    assert chances(4, criticals=False) == {0: Fraction(1, 2), 6: Fraction(1, 2)}


def test_a_critical_hit_on_a_fallen_unit_does_four_times_the_damage():
    assert damage_of([6, 4], 4, fallen=True, damage=3) == 12


@pytest.mark.parametrize("script", ["step B1, fight A1", "step B1, ram A1"])
def test_a_six_is_never_critical_in_a_fight_or_a_ram(script):
    game = battle("tank C1", "tank A1", rolls=[6, 4, 6])
    play(game, script)
    assert on(game, "A1").armour() == 16 - 2
    assert game.forces.dice.outcomes == [6]


@pytest.mark.parametrize(("off", "left"), [(1, 13), (2, 13), (3, 16), (6, 16)])
def test_a_real_shot_rolls_no_die_and_hits_if_it_is_near_the_mark(off, left):
    game = battle("walker C1", "tank A1", rolls=[])
    play(game, f"launch A1, stop {off}")
    assert (on(game, "A1").armour(), on(game, "A1").fallen) == (left, False)


@pytest.mark.parametrize("criticals", [True, False])
def test_a_real_shot_that_knocks_its_target_over_does_double(criticals):
    game = battle("walker C1", "tank A1", criticals=criticals)
    play(game, "launch A1, stop 0")
    assert (on(game, "A1").armour(), on(game, "A1").fallen) == (16 - 6, True)


def test_a_fallen_unit_is_not_knocked_over_again():
    game = battle("walker C1", "tank A1")
    on(game, "A1").fallen = True
    assert "knocked" not in kinds(play(game, "launch A1, stop 0"))
    assert on(game, "A1").armour() == 16 - 6


def test_a_fallen_unit_spends_its_whole_next_go_getting_up():
    game = battle("walker C1", "tank A1")
    play(game, "launch A1, stop 0, end")
    assert (game.turn(), game.actions()) == (1, [action("rise")])
    play(game, "rise")
    assert (game.turn(), on(game, "A1").fallen) == (0, False)


@pytest.mark.parametrize(
    ("script", "rolls", "damage"),
    [("fire A1", [3], 3), ("launch A1, stop 1", [], 3), ("step B1, fight A1", [3, 3], 2)],
)
def test_a_fallen_unit_takes_double_from_every_hit(script, rolls, damage):
    for fallen in (False, True):
        game = battle("walker C1", "tank A1", rolls)
        on(game, "A1").fallen = fallen
        play(game, script)
        assert on(game, "A1").armour() == 16 - damage * (2 if fallen else 1)


def test_a_fallen_unit_cannot_fight_back():
    game = battle("scout B1", "walker A1", rolls=[1, 6])
    on(game, "A1").fallen = True
    assert "damage" not in kinds(play(game, "fight A1"))


@pytest.mark.parametrize(("off", "left"), [(0, 1), (1, 2), (2, 3), (3, 4)])
def test_the_closer_a_real_shot_the_more_troopers_it_hits(off, left):
    game = battle("walker C1", "squad A1")
    play(game, f"launch A1, stop {off}")
    assert on(game, "A1").tracks == [2] * left


def test_each_trooper_hit_by_one_real_shot_takes_its_full_damage():
    game = battle("walker C1", "squad A1")
    game.forces.real_shot(on(game, "C1"), on(game, "A1"), 1, 3, False)
    assert on(game, "A1").tracks == [1, 1, 1, 2]


def test_a_virtual_shot_hits_one_trooper_however_heavy_it_is():
    game = battle("tank B1", "squad A1", rolls=[5])
    play(game, "fire A1")
    assert on(game, "A1").tracks == [2, 2, 2]


def test_every_trooper_of_a_squad_shoots():
    game = battle("squad C1", "tank A1", rolls=[3, 2, 5, 4])
    play(game, "fire A1")
    assert on(game, "A1").armour() == 16 - 3


@pytest.mark.parametrize(
    ("armour", "zone", "points"),
    [(16, GREEN, 5), (11, GREEN, 5), (10, YELLOW, 4), (6, YELLOW, 4), (5, RED, 3), (1, RED, 3)],
)
def test_the_zone_of_the_armour_track_sets_the_resource_points(armour, zone, points):
    game = battle("tank D1", "scout A4")
    on(game, "D1").tracks = [armour]
    game.begin_go()
    assert (on(game, "D1").zone(), game.go.points) == (zone, points)


def test_every_vehicle_loses_points_with_each_zone_but_can_always_shoot():
    for sheet in SHEETS.values():
        green, yellow, red = sheet.resources
        assert sheet.figures > 1 or green > yellow > red
        assert red >= sheet.gun.cost


def doomed(theirs, pilot_roll, spares=1):
    """A game in which the first unit named, on A1, will not survive a shot."""
    game = battle("tank B1, scout D4", theirs, [5, pilot_roll], spares=spares)
    on(game, "A1").tracks = [7]
    return game


def test_at_zero_a_vehicle_is_destroyed_and_its_wreck_is_cover():
    game = battle("tank B2, scout A4", "scout A2, walker A1", rolls=[5, 3])
    on(game, "A2").tracks = [7]
    assert "destroyed" in kinds(play(game, "fire A2"))
    assert action("step A2") not in game.actions()
    events = play(game, "end, end, fire A1")
    assert (events[-1].kind, events[-1].number) == ("shot", 3 + 1)


def test_troopers_leave_no_wreck_and_no_pilot():
    game = battle("tank B1", "squad A1, scout A4", rolls=[5], spares=1)
    on(game, "A1").tracks = [2]
    assert kinds(play(game, "fire A1")) == ["shot", "damage", "destroyed"]
    assert game.cover == 0


def test_one_pilot_in_six_survives():
    lived = [r for r in FACES if "joined" in kinds(play(doomed("scout A1", r), "fire A1"))]
    assert lived == [6]


def test_no_pilot_survives_without_a_spare_figure():
    game = doomed("scout A1", 6, spares=0)
    play(game, "fire A1")
    assert game.result().winners == [0]


def test_the_pilot_joins_the_nearest_squad_and_shoots_with_it():
    game = doomed("scout A1, squad A4, squad A3", 6)
    play(game, "fire A1, end, switch A3")
    assert (len(on(game, "A3").tracks), len(on(game, "A4").tracks)) == (5, 4)
    assert game.forces.spares == [1, 0]
    game.forces.dice.outcomes = [1] * 5
    assert play(game, "fire B1")[0].rolls == [1] * 5


def test_with_no_squad_that_has_room_the_pilot_forms_a_squad_of_one():
    game = doomed("scout A1, squad A4", 6)
    on(game, "A4").tracks = [2] * 6
    play(game, "fire A1")
    assert (on(game, "A2").kind, on(game, "A2").tracks, on(game, "A2").side) == ("squad", [2], 1)
