"""The game around the damage system: goes, range, ramming, rounds and scenarios."""

import pytest

from rulesets.armour_duel import field
from rulesets.armour_duel.aim import SWEEPS
from rulesets.armour_duel.scenarios import BEACON_ROUNDS, LAST_ROUND, NAMES, SCENARIOS
from rulesets.armour_duel.sheets import COVER_PENALTY, KINDS, NEEDED, SHEETS
from rulesets.bout import new_bout
from rulesets.grid import EVERYWHERE
from tests.rulesets.armour_duel.support import action, battle, kinds, on, play


@pytest.mark.parametrize(
    ("square", "needed", "damage"), [("C1", 2, 7), ("B1", 3, 4), ("B2", 3, 4), ("A2", 4, 2)]
)
def test_range_sets_the_number_needed_and_the_machine_guns_7_4_2(square, needed, damage):
    game = battle("tank D1", f"tank {square}", rolls=[5])
    shot, hit = play(game, f"fire {square}")[:2]
    assert (shot.number, hit.number) == (needed, damage)


@pytest.mark.parametrize(
    ("cover", "needed"), [("B1", 4), ("C2", 4), ("B3", 3), ("A2", 3), ("C1", 3)]
)
def test_cover_counts_only_beside_the_target_on_the_shooters_side(cover, needed):
    game = battle("tank D1", "tank B2", rolls=[1], cover=cover)
    assert play(game, "fire B2")[0].number == needed


def test_resource_points_pay_for_moving_and_shooting():
    game = battle("tank D1", "scout A4")
    play(game, "step C1, step B1")
    assert action("fire A4") in game.actions()
    play(game, "step A1")
    assert kinds(game.actions()) == ["step", "step", "launch", "end"]


def test_a_go_has_one_attack_and_ends_by_itself_when_the_points_are_spent():
    game = battle("scout D1", "scout A4", rolls=[1])
    play(game, "fire A4, step C1, step B1")
    assert set(kinds(game.actions())) == {"step", "end"}
    play(game, "step A1")
    assert game.turn() == 1


def test_another_unit_may_take_the_go_until_a_point_is_spent():
    game = battle("tank D1, scout D4", "scout A4")
    play(game, "switch D4, switch D1, step C1")
    assert "switch" not in kinds(game.actions())


def test_sides_alternate_and_each_unit_has_one_go_a_round():
    game = battle("tank D1, scout D2, walker D3", "scout A4")
    goes = [play(game, "end")[-1].unit for _ in range(5)]
    assert [unit.kind for unit in goes] == ["scout", "scout", "walker", "scout", "tank"]
    assert ([unit.side for unit in goes], game.round) == ([1, 0, 0, 1, 0], 2)


def test_with_timing_off_a_rocket_is_rolled_and_used_up():
    game = battle("tank C1", "tank A1", rolls=[3], timing=False)
    assert kinds(play(game, "launch A1, end, end"))[:2] == ["shot", "damage"]
    assert on(game, "A1").armour() == 16 - 3
    assert "launch" not in kinds(game.actions())


@pytest.mark.parametrize(
    ("mine", "theirs", "script", "may"),
    [
        ("tank C1", "scout A1", "step B1", True),
        ("tank B1", "scout A1", "", False),
        ("tank B2", "scout A1", "step B1", False),
        ("squad C1", "scout A1", "step B1", False),
        ("tank C1", "squad A1", "step B1", False),
    ],
)
def test_only_a_vehicle_rams_and_only_after_a_run_up(mine, theirs, script, may):
    game = battle(mine, theirs)
    if script:
        play(game, script)
    assert action("fight A1") in game.actions()
    assert (action("ram A1") in game.actions()) == may


@pytest.mark.parametrize(
    ("rolls", "tank", "walker"), [([5, 2], 16, 11), ([2, 5], 13, 14), ([3, 3], 16, 14)]
)
def test_in_a_ram_each_adds_a_die_armour_and_weapon_and_the_rammer_can_lose(rolls, tank, walker):
    """The tank's 16 + 2 equals the walker's 14 + 4."""
    game = battle("tank C1", "walker A1", rolls)
    play(game, "step B1, ram A1")
    assert (on(game, "B1").armour(), on(game, "A1").armour()) == (tank, walker)


def test_a_ram_counts_current_armour_and_does_at_most_6():
    game = battle("tank C1", "walker A1", rolls=[1, 6])
    on(game, "C1").tracks = [11]
    assert play(game, "step B1, ram A1")[1].number == (1 + 11 + 2) - (6 + 14 + 4)
    assert on(game, "B1").armour() == 11 - 6


def test_a_rammer_that_destroys_itself_loses():
    game = battle("tank C1", "walker A1", rolls=[1, 1])
    on(game, "C1").tracks = [2]
    play(game, "step B1, ram A1")
    assert game.result().winners == [1]


def test_a_fight_passes_its_damage_from_trooper_to_trooper():
    game = battle("walker B1", "squad A1", rolls=[6, 1])
    play(game, "fight A1")
    assert on(game, "A1").tracks == [1, 2]


def pass_to_the_end(game):
    while not game.result():
        game.apply(game.actions()[-1])
    return game.result().winners, game.round


def test_holding_the_beacon_wins():
    game = battle("squad B2", "tank A4", scenario="beacon")
    assert pass_to_the_end(game) == ([0], BEACON_ROUNDS)


def test_a_fallen_unit_does_not_hold_the_beacon():
    game = battle("tank B2", "walker B4", scenario="beacon")
    play(game, "end, launch B2, stop 0, end")
    assert (game.round, game.held) == (2, [0, 0])


@pytest.mark.parametrize(("armour", "winners"), [(16, []), (15, [1])])
def test_after_the_last_round_the_side_with_more_points_left_wins(armour, winners):
    game = battle("tank D1", "tank A4")
    on(game, "D1").tracks = [armour]
    assert pass_to_the_end(game) == (winners, LAST_ROUND)


def test_a_toss_decides_who_goes_first_unless_the_option_does():
    def firsts(options):
        return {new_bout("armour-duel", options, ["easy"] * 2, n).game.turn() for n in range(9)}

    assert (firsts({}), firsts({"first": 1}), firsts({"first": 2})) == ({0, 1}, {0}, {1})


@pytest.mark.parametrize("name", NAMES)
def test_a_scenario_has_equal_points_a_connected_field_and_room_for_its_pilots(name):
    scenario = SCENARIOS[name]
    units, ruins = scenario.units(), scenario.ruins()
    points = [sum(SHEETS[u.kind].points for u in units if u.side == side) for side in (0, 1)]
    assert points[0] == points[1] > 0
    assert field.reach(units[0].square, 16, ruins) == EVERYWHERE & ~ruins
    assert len(units) + ruins.bit_count() + 2 * scenario.spares <= 16


def test_every_sheet_is_in_a_scenario_and_fits_the_matrix():
    assert {unit.kind for name in NAMES for unit in SCENARIOS[name].units()} == set(KINDS)
    assert all(sheet.track[0] * sheet.figures <= 16 for sheet in SHEETS.values())


def test_a_harder_shot_has_a_faster_light():
    times = [SWEEPS[needed].light_ms for needed in range(NEEDED[0], NEEDED[-1] + COVER_PENALTY + 1)]
    assert times == sorted(set(times), reverse=True)


@pytest.mark.parametrize(
    ("error_ms", "off"), [(0, 0), (29, 0), (-30, 0), (30, 1), (-31, 1), (360, 6), (720, 0)]
)
def test_a_timing_error_counts_in_lights_of_60_ms_round_a_circle_of_12(error_ms, off):
    assert SWEEPS[3].lights_off(error_ms) == off
