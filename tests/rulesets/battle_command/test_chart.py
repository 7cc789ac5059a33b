import pytest

from rulesets.battle_command import game, hunch, terms
from rulesets.battle_command.terms import ADVANCED, BASIC, GAME_LEVELS, INTERMEDIATE
from rulesets.bout import RANDOM, drain, new_bout
from rulesets.contract import Action
from rulesets.dice import ScriptedDice
from rulesets.grid import DIRECTION_NAMES, EVERYWHERE, only, square_named


def mask(names):
    return sum(only(square_named(name)) for name in names.split())


def played(level, dice, turns):
    """A duel with these dice and turns, left at the start of the next turn."""
    script = [int(word) if word.isdigit() else square_named(word) for word in dice.split()]
    duel = game.new({"level": level, "players": 2}, ScriptedDice(script))
    for turn in turns.split(","):
        duel.apply(terms.START)
        for word in turn.split():
            kind, _, way = word.partition(":")
            duel.apply(Action(kind, DIRECTION_NAMES.index(way)) if way else Action(kind))
        duel.apply(terms.END)
    duel.apply(terms.START)
    return duel


def moments(level, players=2):
    """Each time that a living player has just looked at the lights: the game, ship and chart."""
    for seed in range(12):
        seats = [("easy", "easy", RANDOM)[(seed + seat) % 3] for seat in range(players)]
        bout = new_bout("battle-command", {"level": level}, seats, seed)
        state = bout.game
        while not state.result():
            ship, action = state.space.ships[state.player], drain(bout.think())
            state.apply(action)
            if action != terms.END and ship.force and state.space.rivals(ship):
                yield state, ship, state.charts[ship.player]


@pytest.mark.parametrize("level", GAME_LEVELS)
def test_the_chart_never_rules_out_the_truth_in_a_galaxy(level):
    fights = 0
    for state, ship, chart in moments(level):
        if ship.fighting:
            fights += 1
            planets, rival = state.space.planets[ship.square], state.space.rivals(ship)[0]
            assert any(g.planets == planets and g.rival & only(rival.spot) for g in chart.guesses)
            assert not chart.planets() & ~planets
            assert chart.cover & only(ship.spot)
    assert fights > 200


@pytest.mark.parametrize("level", GAME_LEVELS)
def test_the_rivals_units_by_ear_are_exact_in_basic_and_never_too_few_otherwise(level):
    for state, ship, chart in moments(level):
        truth = state.space.rivals(ship)[0].force
        assert chart.rival_force == truth if level == BASIC else chart.rival_force >= truth


@pytest.mark.parametrize(("level", "players"), [(INTERMEDIATE, 2), (ADVANCED, 2), (ADVANCED, 4)])
def test_the_chart_never_rules_out_the_true_magna_or_black_hole(level, players):
    for state, _, chart in moments(level, players):
        assert chart.magna & only(state.space.magna)
        assert chart.hole_suspects() & only(state.space.hole)


def test_any_light_may_be_the_rival_until_one_moves():
    galaxy = "3 A3 B2 D4  D1 A1"
    chart = played(BASIC, galaxy, "stations, stations").charts[0]
    assert (chart.suspects(), chart.planets()) == (mask("A1 A3 B2 D4"), 0)
    chart = played(BASIC, galaxy, "stations, stations, move:right, move:down").charts[0]
    assert (chart.suspects(), chart.planets()) == (mask("B1"), mask("A3 B2 D4"))


def test_a_ship_that_vanishes_between_two_planets_may_be_on_either_and_knows_it():
    turns = "stations, stations, move:right, move:right, move:left, move:down"
    duel = played(BASIC, "3 A3 B2 D4  D1 A1", turns)
    assert duel.charts[0].suspects() == duel.charts[1].cover == mask("A3 B2")


def test_a_rival_that_vanishes_far_from_any_planet_has_paid_for_a_screen():
    meeting = "move:right stations, stations, move:right, move:right, move:left"
    dice = "A1 A2 D4 D3 D2  3 C4 D3 D4  D1 A1"
    before = played(ADVANCED, dice, meeting).charts[0].rival_force
    chart = played(ADVANCED, dice, meeting + ", screen move:down").charts[0]
    assert chart.suspects() == mask("A1 A2 A3 B2")
    assert chart.rival_force == before - 1


def test_alert_puts_the_rival_on_a_neighbouring_square():
    chart = played(INTERMEDIATE, "A1 B3 D4 D3", "move:right, move:left").charts[0]
    likely = sum(only(square) for square in range(16) if chart.hunch[square])
    assert chart.trail == likely == mask("A3 B2")  # A1 is reached by B1, where ALERT found nobody


def test_a_ship_in_a_corner_drifts_to_either_side_alike():
    cornered = hunch.narrowed(hunch.ANYWHERE, mask("A1"))
    after = hunch.drifted(cornered, watcher=square_named("D4"))
    assert after[square_named("A2")] == after[square_named("B1")] == hunch.CERTAIN // 2
    assert sum(after) == hunch.CERTAIN


def test_a_hunch_that_proves_wrong_starts_again():
    cornered = hunch.narrowed(hunch.ANYWHERE, mask("A1"))
    assert hunch.narrowed(cornered, EVERYWHERE & ~mask("A1")) == [0] + [hunch.CERTAIN // 16] * 15
