import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesets.battle_command import game as rules
from rulesets.battle_command.terms import (
    BATTLE_STATIONS,
    END,
    ENEMY_SCAN,
    EVADE,
    MAGNA_SCAN,
    MOVES,
    SCREEN,
    SHOTS,
    START,
)
from rulesets.contract import NOTHING
from rulesets.dice import ScriptedDice, SeededDice
from rulesets.grid import DOWN, LEFT, RIGHT, UP, count, square_name, square_named, squares

at = square_named


def scripted(level, outcomes, players=2):
    words = [int(word) if word.isdigit() else at(word) for word in outcomes.split()]
    return rules.new({"level": level, "players": players}, ScriptedDice(words))


def turn(game, *actions):
    """A whole turn. Gives the kinds of its events."""
    events = [event for action in (START, *actions) for event in game.apply(action)]
    if game.actions() == [END] or END in game.actions():
        game.apply(END)
    return [event.kind for event in events[1:]]


def galaxy(ships, planets="D2 D3 D4", then=""):
    """A Basic game in which everyone has taken battle stations."""
    count = len(ships.split())
    game = scripted("basic", f"{len(planets.split())} {planets} {ships} {then}", count)
    for _ in range(count):
        turn(game, BATTLE_STATIONS)
    return game


def forces(game):
    return [ship.force for ship in game.space.ships]


def lights(game, player):
    return [square_name(square) for square in squares(game.view(player).chart.sight.lights)]


def battle(level="advanced", then=""):
    """Two ships meet on A2, and fight from A1 and C3 among planets on D2, D3 and D4."""
    wrinkle = "D3" if level == "advanced" else ""
    game = scripted(level, f"A1 A2 D1 D2 {wrinkle} 3 D2 D3 D4 A1 C3 {then}")
    turn(game, MOVES[RIGHT], BATTLE_STATIONS)
    turn(game, BATTLE_STATIONS)
    return game


@pytest.mark.parametrize(
    ("level", "units"), [("basic", 10), ("intermediate", 20), ("advanced", 40)]
)
def test_starting_units(level, units):
    assert forces(rules.new({"level": level, "players": 4}, SeededDice(1))) == [units] * 4


def test_a_basic_game_opens_with_battle_stations_and_has_no_escape():
    game = scripted("basic", "3 D2 D3 D4 A1 C3")
    game.apply(START)
    assert game.actions() == [BATTLE_STATIONS]
    game = galaxy("A1 C3")
    game.apply(START)
    assert game.actions() == [MOVES[RIGHT], MOVES[DOWN], SHOTS[RIGHT], SHOTS[DOWN]]


def test_planets_and_ships_look_alike_and_a_ship_on_a_planet_adds_no_light():
    game = galaxy("A1 C3")
    assert lights(game, 0) == ["C3", "D2", "D3", "D4"]
    turn(game, MOVES[RIGHT])
    turn(game, MOVES[DOWN])
    game.apply(START)
    assert lights(game, 0) == ["D2", "D3", "D4"]
    assert forces(game) == [10, 10]


def test_a_shot_costs_1_and_a_hit_costs_3_and_relocates():
    game = galaxy("A1 A4", then="D3")
    assert turn(game, SHOTS[RIGHT]) == ["fire", "hit"]
    assert forces(game) == [9, 7]
    assert game.view(1).chart.sight.force == 10
    assert [event.kind for event in game.apply(START)] == ["start", "struck"]
    assert (game.view(1).chart.sight.force, game.view(1).chart.sight.spot) == (7, at("D3"))


def test_a_planet_stops_a_shot():
    game = galaxy("A1 A4", planets="A3 D3 D4")
    assert turn(game, SHOTS[RIGHT]) == ["fire", "miss"]
    assert forces(game) == [9, 10]


def test_a_ship_on_a_planet_can_be_hit_and_can_fire():
    game = galaxy("B1 A4", planets="A1 A3 D4", then="C2")
    turn(game, MOVES[UP])
    turn(game, MOVES[LEFT])
    assert turn(game, SHOTS[RIGHT]) == ["fire", "hit"]


def test_a_shot_hits_only_the_first_ship_in_its_path():
    game = galaxy("A1 A4 A3", then="C2")
    turn(game, SHOTS[RIGHT])
    assert forces(game) == [9, 10, 7]


def test_moving_onto_a_ship_relocates_the_mover_for_nothing():
    game = galaxy("A1 A2", then="D4")
    assert turn(game, MOVES[RIGHT]) == ["move", "collide"]
    assert [ship.spot for ship in game.space.ships] == [at("D4"), at("A2")]
    assert forces(game) == [10, 10]


def test_a_player_who_is_out_is_skipped_and_the_victory_comes_on_the_winners_turn():
    game = galaxy("A1 A2 C1")
    game.space.ships[1].force = game.space.ships[2].force = 2
    turn(game, SHOTS[RIGHT])
    assert game.turn() == 2
    turn(game, MOVES[UP])
    turn(game, SHOTS[DOWN])
    assert (game.turn(), game.result()) == (0, None)
    game.apply(START)
    assert game.result().winners == [0]


def test_the_last_unit_spent_on_the_last_kill_is_a_draw():
    game = galaxy("A1 A2")
    game.space.ships[0].force, game.space.ships[1].force = 1, 3
    turn(game, SHOTS[RIGHT])
    assert game.result().winners == []


@pytest.mark.parametrize(("second", "winners"), [(10, []), (11, [1])])
def test_after_50_calm_rounds_the_most_units_wins(second, winners):
    game = galaxy("A1 C3")
    game.space.ships[1].force = second
    for number in range(49):  # taking battle stations was the first
        assert game.result() is None
        for _ in range(2):
            turn(game, MOVES[LEFT if number % 2 else RIGHT])
    assert game.result().winners == winners


def test_in_the_universe_a_move_costs_1_and_nobody_fires_or_is_seen():
    game = scripted("intermediate", "B2 D4 A4 D1")
    game.apply(START)
    assert game.actions() == MOVES
    game.apply(MOVES[UP])
    assert (forces(game), lights(game, 0)) == ([19, 20], [])


def test_magna_gives_5_moves_away_and_is_collected_where_it_arrives():
    game = scripted("intermediate", "A1 D4 A2 D1 D4 B3")
    assert turn(game, MOVES[RIGHT]) == ["move", "magna"]
    assert [event.kind for event in game.apply(START)] == ["start", "magna"]
    assert (forces(game), game.space.magna) == ([24, 25], at("B3"))


def test_units_stop_at_99():
    game = scripted("intermediate", "A1 D4 A2 D1 C3")
    game.space.ships[0].force = 98
    turn(game, MOVES[RIGHT])
    assert forces(game)[0] == 99


def test_an_action_is_resolved_in_full_before_anyone_is_out():
    game = scripted("intermediate", "A1 D4 A2 D1 C3")
    game.space.ships[0].force = 1
    assert turn(game, MOVES[RIGHT]) == ["move", "magna"]
    assert forces(game)[0] == 5


def test_the_black_hole_costs_3_stays_put_and_comes_before_the_siren():
    game = scripted("intermediate", "A1 A3 D4 A2")
    assert turn(game, MOVES[RIGHT]) == ["move", "hole", "alert"]
    game.apply(START)
    assert [event.kind for event in game.apply(MOVES[LEFT])] == ["move", "hole", "siren"]
    assert forces(game) == [16, 16]


def test_alert_is_for_the_four_orthogonal_squares():
    for rival, expected in (("B3", True), ("C2", True), ("C3", False), ("B4", False)):
        game = scripted("intermediate", f"B2 {rival} D4 D1")
        game.apply(START)
        assert game.view(0).chart.sight.alert is expected


def test_the_arrival_chooses_at_once_and_the_choice_lapses_if_it_evades():
    game = scripted("intermediate", "A1 A2 D1 D2 C4")
    game.apply(START)
    game.apply(MOVES[RIGHT])
    assert game.actions() == [BATTLE_STATIONS, EVADE]
    game.apply(EVADE)
    game.apply(END)
    game.apply(START)
    assert forces(game) == [17, 20]
    assert game.actions() == MOVES[1:]


def test_the_ship_left_alone_returns_to_the_universe_for_nothing():
    game = battle("intermediate", then="C4")
    turn(game, EVADE)
    assert [event.kind for event in game.apply(START)] == ["start", "released"]
    sight = game.view(1).chart.sight
    assert (sight.square, sight.spot, forces(game)) == (at("A2"), NOTHING, [17, 20])
    assert not any(game.space.planets)


def test_a_newcomer_joins_the_galaxy_and_the_fighters_do_not_choose_again():
    game = scripted("intermediate", "A1 A2 A3 D1 D2 3 D2 D3 D4 A1 C3 B4", players=3)
    turn(game, MOVES[RIGHT], BATTLE_STATIONS)
    turn(game, BATTLE_STATIONS)
    assert turn(game, MOVES[LEFT], BATTLE_STATIONS) == ["alert", "move", "siren", "stations"]
    game.apply(START)
    assert BATTLE_STATIONS not in game.actions()
    assert lights(game, 0) == ["B4", "C3", "D2", "D3", "D4"]


def test_two_galaxies_can_be_in_use_at_once():
    layouts = "3 D2 D3 D4 A1 C3 3 A1 A2 A3 B1 B2"
    game = scripted("intermediate", f"A1 A2 C1 C2 D4 D3 {layouts}", players=4)
    for _ in range(2):
        turn(game, MOVES[RIGHT], BATTLE_STATIONS)
        turn(game, BATTLE_STATIONS)
    assert lights(game, 0) == ["C3", "D2", "D3", "D4"]
    assert lights(game, 2) == ["A1", "A2", "A3", "B2"]


def test_a_scan_costs_1_and_does_not_end_the_turn():
    game = scripted("advanced", "A1 D4 C2 B2 B3")
    game.apply(START)
    assert game.apply(MAGNA_SCAN)[0].square == at("C2")
    assert game.apply(ENEMY_SCAN)[0].square == at("D4")
    assert forces(game)[0] == 38
    assert MOVES[RIGHT] in game.actions()
    assert SCREEN not in game.actions()


@pytest.mark.parametrize(("third", "found"), [("C4", "D4"), ("A2", "A2")])
def test_the_enemy_scan_finds_the_next_player_or_the_one_who_set_off_alert(third, found):
    game = scripted("advanced", f"A1 D4 {third} C2 B2 B3", players=3)
    game.apply(START)
    assert game.apply(ENEMY_SCAN)[0].square == at(found)


def test_a_scan_with_the_last_unit_puts_the_player_out():
    game = scripted("advanced", "A1 D4 C2 B2 B3")
    game.space.ships[0].force = 1
    assert turn(game, MAGNA_SCAN) == ["magna-scan", "out"]
    game.apply(START)
    assert game.result().winners == [1]


def test_the_wrinkle_relocates_and_stays_put():
    game = scripted("advanced", "A1 D4 C2 B2 A2 D1")
    assert turn(game, MOVES[RIGHT]) == ["move", "wrinkle"]
    assert (game.space.ships[0].square, game.space.wrinkle) == (at("D1"), at("A2"))


def test_the_screen_costs_1_hides_for_one_round_and_allows_only_a_move():
    game = battle()
    game.apply(START)
    assert MAGNA_SCAN not in game.actions()
    game.apply(SCREEN)
    assert game.actions() == [MOVES[RIGHT], MOVES[DOWN], END]
    game.apply(END)
    turn(game, MOVES[RIGHT])
    assert (lights(game, 1), forces(game)[0]) == (["D2", "D3", "D4"], 38)
    turn(game, MOVES[DOWN])
    game.apply(START)
    assert "B1" in lights(game, 1)


def test_the_screen_does_not_stop_a_shot():
    game = battle(then="B2")
    turn(game, MOVES[RIGHT])
    turn(game, SCREEN, MOVES[LEFT])
    assert turn(game, SHOTS[DOWN]) == ["fire", "hit"]


def test_others_hear_a_shot_but_not_where_it_was_and_a_move_not_at_all():
    game = galaxy("A1 A4", then="C2")
    game.apply(START)
    heard = [game.shown(event, 1) for event in game.apply(SHOTS[RIGHT])]
    assert [(event.kind, event.square, event.direction) for event in heard] == [
        ("fire", NOTHING, NOTHING),
        ("hit", NOTHING, NOTHING),
    ]
    game.apply(END)
    game.apply(START)
    assert [game.shown(event, 0) for event in game.apply(MOVES[UP])] == [None]


@settings(max_examples=40)
@given(
    st.integers(0, 10**6), st.sampled_from(["basic", "intermediate", "advanced"]), st.integers(2, 4)
)
def test_space_stays_consistent_in_any_game(seed, level, players):
    game, dice = rules.new({"level": level, "players": players}, SeededDice(seed)), SeededDice(7)
    space = game.space
    while not game.result():
        game.apply(dice.pick(game.actions()))
        placed = [(ship.square, ship.spot) for ship in space.ships if ship.spot != NOTHING]
        assert len(set(placed)) == len(placed)
        assert all(count(space.planets[square]) in (3, 4) for square, _ in placed)
        assert all(0 <= ship.force <= 99 for ship in space.ships)
        assert all((ship.force == 0) == (ship.square == NOTHING) for ship in space.ships)
        if level != "basic":
            assert space.magna not in (space.hole, space.wrinkle)
            assert sum(ship.square == space.magna for ship in space.ships) <= 1
