"""A player's turn, and scoring."""

import pytest

from rulesets.alien_waves import tables
from rulesets.alien_waves.field import PowerUp
from rulesets.alien_waves.game import ADVANCE, DOWN, END, FIRE, LEFT, RIGHT, UP, new
from rulesets.dice import SeededDice
from tests.rulesets.alien_waves.positions import (
    LONE_SHIP,
    aliens_turn,
    base_of,
    kinds,
    mothership,
    position,
    squadron,
)


def hitting_faces(**setting):
    def hits(face):
        flying = [formation.copy() for formation in setting.get("flying", ())]
        return position(face, 50, **{**setting, "flying": flying}).apply(FIRE)[0].kind == "hit"

    return [face for face in range(1, 11) if hits(face)]


@pytest.mark.parametrize("players", [1, 2, 3])
def test_each_player_starts_in_the_middle_of_level_1_with_3_lives(players):
    defenders = new({"players": players}, SeededDice(1)).field.defenders
    assert [(d.column, d.level, d.lives) for d in defenders] == [(8, 1, 3), (7, 1, 3), (9, 1, 3)][
        :players
    ]


def test_a_wave_is_30_ships_in_3_rows_on_level_8():
    base = new({"players": 1}, SeededDice(1)).field.base
    assert (base.ships, base.level) == ([3] * 10, 8)


def test_the_aliens_move_after_each_players_turn():
    played, turns = position(1, 1, 1, players=3, base=LONE_SHIP), []
    for _ in range(6):
        turns.append(played.turn())
        played.apply(played.actions()[-1])
    assert [*turns, played.turn()] == [0, 3, 1, 3, 2, 3, 0]


def test_a_turn_has_10_inches_of_movement_at_1_a_step():
    played = position(1, base=LONE_SHIP)
    for step in [RIGHT] * 6 + [LEFT] * 4:
        played.apply(step)
    assert played.field.defenders[0].column == 10
    assert played.actions() == [END]
    aliens_turn(played)
    assert played.movement == 10


def test_changing_level_costs_3_inches_and_there_are_just_two_levels():
    played = position()
    for change, other in ((UP, DOWN), (DOWN, UP), (UP, DOWN)):
        assert other not in played.actions()
        played.apply(change)
    assert (played.field.defenders[0].level, played.movement) == (2, 1)
    assert played.actions() == [FIRE, LEFT, RIGHT, END]


@pytest.mark.parametrize(("column", "way"), [(0, LEFT), (15, RIGHT)])
def test_nobody_leaves_the_field(column, way):
    assert way not in position(column=column).actions()


def test_movement_is_split_freely_around_shots_that_hit():
    played = position(10, 10, 10)
    for action in (LEFT, FIRE, LEFT, FIRE, FIRE, RIGHT):
        played.apply(action)
    assert (played.turn(), played.movement, played.field.ships_left()) == (0, 7, 27)


def test_a_miss_ends_the_turn():
    played = position(2)
    assert kinds(played.apply(FIRE)) == ["miss"]
    assert (played.actions(), played.field.ships_left()) == ([ADVANCE], 30)


def test_a_player_may_end_the_turn_at_any_time():
    played = position(10)
    assert END in played.actions()
    played.apply(FIRE)
    played.apply(END)
    assert played.actions() == [ADVANCE]


@pytest.mark.parametrize(("level", "faces"), [(1, [7, 8, 9, 10]), (2, [6, 7, 8, 9, 10])])
def test_a_level_7_target_is_hit_on_7_or_from_level_2_on_6(level, faces):
    assert hitting_faces(flying=[squadron(7)], level=level) == faces


@pytest.mark.parametrize(
    ("ships", "needed"), [(30, 3), (25, 3), (24, 4), (20, 4), (15, 5), (10, 6), (5, 7), (4, 8)]
)
def test_massed_ships_take_0_to_5_off_the_roll_by_their_number(ships, needed):
    assert hitting_faces(base=base_of(ships))[0] == needed


def test_a_1_always_misses_so_the_best_shot_is_9_in_10():
    assert hitting_faces(flying=[squadron(3, (3, 3, 3))], level=2, gun=3) == list(range(2, 11))


def test_the_mothership_is_on_level_9_and_has_no_massed_bonus():
    assert hitting_faces(flying=[mothership(1)], column=1) == [9, 10]


def test_a_shot_meets_the_nearest_ship():
    played = position(10, 10, 10, flying=[mothership(), squadron(6), squadron(4)])
    assert [played.apply(FIRE)[0].level for _ in range(3)] == [4, 6, 8]


def test_there_is_no_shot_up_an_empty_column():
    assert FIRE not in position(column=2).actions()


def test_the_next_wave_comes_when_the_last_ship_is_gone():
    played = position(10, 10, 1, base=base_of(1), flying=[squadron(5, (0, 0, 1))])
    assert "wave" not in kinds(played.apply(FIRE))
    played.apply(RIGHT)
    assert kinds(played.apply(FIRE))[-1] == "wave"
    assert (played.field.wave, played.field.ships_left(), played.field.visits) == (2, 30, 0)


@pytest.mark.parametrize(
    ("flying", "points"),
    [
        ([], 10),
        ([squadron(5)], 20),
        ([squadron(5, (0, 1, 0), size=3)], 100),
        ([squadron(5, (0, 1, 0), size=9)], 500),
    ],
)
def test_points_for_a_ship_go_to_the_player_who_hit_it(flying, points):
    played = position(10, 1, players=2, flying=flying)
    played.apply(FIRE)
    assert [defender.score for defender in played.field.defenders] == [points, 0]


def test_the_house_prizes_keep_within_the_texts_ranges():
    assert all(100 <= tables.LAST_SHIP_POINTS[size] <= 500 for size in range(3, 10))
    assert all(0 <= p <= 300 for p in (*tables.POWER_UP_PRIZES, tables.SPARE_UPGRADE_POINTS))


@pytest.mark.parametrize("prize", [50, 500])
def test_the_mothership_is_worth_a_mystery_amount(prize):
    played = position(9, prize, flying=[mothership(1)], column=1)
    played.apply(FIRE)
    assert (played.field.defenders[0].score, played.field.flying) == (prize, [])


@pytest.mark.parametrize(("roll", "left"), [(3, []), (4, [PowerUp(8, 5)])])
def test_a_destroyed_squadron_may_leave_a_power_up(roll, left):
    played = position(10, roll, flying=[squadron(5, (0, 1, 0))])
    played.apply(FIRE)
    assert played.field.power_ups == left


@pytest.mark.parametrize(
    ("gun", "prize", "after"), [(0, 200, (0, 200)), (0, 0, (1, 0)), (3, 0, (3, 300))]
)
def test_a_power_up_is_points_or_a_better_gun(gun, prize, after):
    played = position(prize, gun=gun)
    played.field.power_ups = [PowerUp(9, 1), PowerUp(9, 2)]
    played.apply(RIGHT)
    me = played.field.defenders[0]
    assert (me.gun, me.score) == after
    assert played.field.power_ups == [PowerUp(9, 2)]


@pytest.mark.parametrize(
    ("gun", "needed", "ships"),
    [(0, 6, [3, 2, 3]), (1, 5, [3, 2, 3]), (2, 5, [3, 1, 3]), (3, 5, [2, 1, 2])],
)
def test_each_upgrade_adds_to_the_last(gun, needed, ships):
    played = position(10, flying=[squadron(6, (3, 3, 3))], gun=gun)
    assert played.apply(FIRE)[0].needed == needed
    assert played.field.flying[0].ships == ships
    assert played.field.defenders[0].score == 20 * (9 - sum(ships))


@pytest.mark.parametrize(("players", "every"), [(1, 2000), (2, 1500), (3, 1000)])
@pytest.mark.parametrize("multiple", [1, 2])
def test_an_extra_life_comes_by_the_number_of_players_at_the_start(players, every, multiple):
    played = position(10, 10, 10, players=players, score=multiple * every - 20)
    for other in played.field.defenders[1:]:
        other.lives = 0
    lives = []
    for _ in range(3):
        played.apply(FIRE)
        lives.append(played.field.defenders[0].lives)
    assert lives == [3, 4, 4]
