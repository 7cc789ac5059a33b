"""The aliens' turn, and the end of the game."""

import pytest

from rulesets.alien_waves import aliens, tables
from rulesets.alien_waves.field import PowerUp
from rulesets.bout import drain, new_bout
from rulesets.contract import Result
from rulesets.dice import ScriptedDice
from tests.rulesets.alien_waves.positions import (
    LONE_SHIP,
    aliens_turn,
    base_of,
    kinds,
    mothership,
    position,
    squadron,
)


def saving_faces(**setting):
    field = position(base=LONE_SHIP, lives=99, **setting).field
    misses = [1] * len(field.flying)
    return [
        face
        for face in range(1, 11)
        if aliens.bomb(field, ScriptedDice([10, *misses, face]))[1].kind == "saved"
    ]


@pytest.mark.parametrize(
    ("ships", "squadrons", "dice"), [(1, 0, 1), (10, 0, 1), (11, 0, 2), (30, 0, 3), (24, 2, 5)]
)
def test_the_aliens_roll_1_to_5_bomb_dice(ships, squadrons, dice):
    field = position(base=base_of(ships), flying=[squadron(6)] * squadrons).field
    script = ScriptedDice([1] * 5)
    aliens.bomb(field, script)
    assert 5 - len(script.outcomes) == dice


def test_in_wave_1_each_10_forces_every_player_to_save():
    events = aliens.bomb(position(players=2).field, ScriptedDice([10, 9, 10, 5, 5, 5, 5]))
    assert [(event.kind, event.player) for event in events[1:]] == [("saved", 0), ("saved", 1)] * 2


@pytest.mark.parametrize(("wave", "lowest"), [(1, 10), (2, 9), (4, 8), (7, 4), (50, 4)])
def test_later_waves_bomb_on_lower_rolls(wave, lowest):
    field = position(base=base_of(11)).field
    field.wave = wave
    assert aliens.bomb(field, ScriptedDice([lowest - 1, lowest, 5]))[0].amount == 1


def test_a_bomb_from_level_8_on_level_2_is_saved_on_3():
    assert saving_faces(level=2) == list(range(3, 11))


def test_a_1_always_fails_so_the_best_save_is_9_in_10():
    assert saving_faces(level=1) == list(range(2, 11))


@pytest.mark.parametrize(("column", "needed"), [(5, 2), (6, 6), (8, 6), (10, 6), (11, 2)])
def test_a_squadron_bombs_players_beneath_it_or_one_column_aside(column, needed):
    assert saving_faces(flying=[squadron(4)], column=column)[0] == needed


def test_with_the_base_empty_a_player_clear_of_every_squadron_is_safe():
    field = position(base=[0] * 10, flying=[squadron(4), mothership(0)], column=0).field
    assert kinds(aliens.bomb(field, ScriptedDice([10, 10]))) == ["bombs"]


def test_a_failed_save_costs_a_life_and_one_upgrade():
    played = position(10, 1, base=LONE_SHIP, gun=2)
    aliens_turn(played)
    assert (played.field.defenders[0].lives, played.field.defenders[0].gun) == (2, 1)


def test_a_player_who_is_out_takes_no_turn_and_no_bomb():
    played = position(10, 1, 5, 10, 5, players=2, base=LONE_SHIP, lives=1)
    aliens_turn(played)
    assert kinds(aliens_turn(played)) == ["bombs", "saved", "advance"]
    assert (played.turn(), played.result()) == (1, None)


def test_the_game_ends_when_every_player_is_out():
    played = position(10, 1, 1, players=2, base=LONE_SHIP, lives=1, score=300)
    played.field.defenders[1].lives, played.field.wave = 1, 3
    aliens_turn(played)
    assert played.result() == Result([2], {"mean_score": 150, "median_waves": 2})


def test_the_base_marches_from_edge_to_edge():
    played, lefts = position(*[1] * 10, base=LONE_SHIP), []
    for _ in range(10):
        aliens_turn(played)
        lefts.append(played.field.base.left)
    assert lefts == [4, 5, 6, 5, 4, 3, 2, 1, 0, 1]


@pytest.mark.parametrize(
    ("size", "heading", "base", "ships"),
    [(3, 1, [0] + [3] * 9, [1, 1, 1]), (9, -1, [3] * 7 + [0] * 3, [3, 3, 3])],
)
def test_a_squadron_of_3_to_9_ships_leaves_the_base(size, heading, base, ships):
    field = position().field
    aliens.launch(field, ScriptedDice([6, size, 0, heading]))
    assert (field.base.ships, field.flying[0].ships, field.flying[0].level) == (base, ships, 7)


@pytest.mark.parametrize(("ships", "size"), [(30, 2), (30, 10), (5, 6)])
def test_no_other_size_of_squadron_can_be_rolled(ships, size):
    with pytest.raises(ValueError, match="not in"):
        aliens.launch(position(base=base_of(ships)).field, ScriptedDice([10, size]))


def flight_path(pattern, left):
    flier = squadron(7, left=left, pattern=pattern)
    field, path = position(base=LONE_SHIP, flying=[flier], lives=0).field, []
    while field.flying and len(path) < 20:
        path.append((flier.left, flier.level))
        aliens.fly(field, flier, ScriptedDice([]))
    return path


def test_a_zigzag_flies_its_pattern():
    assert flight_path(1, 4) == [(4, 7), (7, 6), (4, 5), (7, 4), (4, 3)]


def test_at_least_four_patterns_differ_and_all_stay_on_the_field_and_come_home():
    patterns = range(len(tables.PATTERNS))
    assert len({tuple(flight_path(pattern, 4)) for pattern in patterns}) >= 4
    for path in (flight_path(pattern, left) for pattern in patterns for left in range(14)):
        assert len(path) < 20
        assert all(0 <= left <= 13 and 3 <= level <= 7 for left, level in path)


def test_at_the_bottom_a_squadron_bombs_those_in_reach_and_rejoins_the_base():
    flier = squadron(3)
    field = position(players=2, base=LONE_SHIP, flying=[flier], column=0).field
    _, struck = aliens.fly(field, flier, ScriptedDice([6]))
    assert (struck.kind, struck.player, struck.needed) == ("struck", 1, 7)
    assert (field.flying, sum(field.base.ships)) == ([], 4)


def test_a_power_up_falls_a_level_a_turn_and_is_lost_below_the_last():
    played, seen = position(1, 1, 1, base=LONE_SHIP), []
    played.field.power_ups = [PowerUp(0, 3)]
    for _ in range(3):
        aliens_turn(played)
        seen += [marker.level for marker in played.field.power_ups]
    assert seen == [2, 1]


def test_anyone_may_catch_a_power_up():
    played = position(1, 200, players=2, base=LONE_SHIP, column=0)
    played.field.power_ups = [PowerUp(7, 2)]
    aliens_turn(played)
    assert [defender.score for defender in played.field.defenders] == [0, 200]


def test_the_mothership_crosses_level_9_and_comes_only_twice_a_wave():
    field, path = position().field, []
    field.visits = 1
    dice = ScriptedDice([9, 10, -1])
    for _ in range(12):
        aliens.move_mothership(field, dice)
        path += [(ship.left, ship.level) for ship in field.flying]
    assert path == [(column, 9) for column in range(15, 0, -2)]


def test_no_ship_is_ever_made_or_lost_except_by_a_shot():
    bout = new_bout("alien-waves", {}, ["normal", "hard", "easy"], 5)
    destroyed = 0
    while not bout.game.result():
        for event in bout.game.apply(drain(bout.think())):
            destroyed += event.amount if event.kind == "hit" and event.level < 9 else 0
        field = bout.game.field
        assert destroyed + field.ships_left() == 30 * field.wave
        assert max(field.base.ships) <= 3
    assert destroyed > 30
