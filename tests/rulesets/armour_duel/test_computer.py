from collections import Counter

import pytest

from host_sim.match import Fixture
from host_sim.match import play as play_out
from rulesets.armour_duel import field
from rulesets.armour_duel.computer import think
from rulesets.bout import drain
from rulesets.dice import SeededDice
from rulesets.grid import square_named
from tests.rulesets.armour_duel.support import battle, kinds, on, play

thinkers = pytest.mark.parametrize("level", ["normal", "hard"])


def take_go(game, level):
    dice, events = SeededDice(1), []
    while game.turn() == 0 and not game.result() and "go" not in kinds(events):
        events += game.apply(drain(think(game.view(0), level, dice)))
    return events


@thinkers
def test_it_closes_in_to_finish_a_unit_off(level):
    game = battle("tank D1", "scout A1", rolls=[2], timing=False)
    on(game, "A1").tracks = [7]
    take_go(game, level)
    assert game.result().winners == [0]


@thinkers
def test_it_takes_a_run_up_when_a_ram_is_surer_than_a_shot(level):
    game = battle("launcher C1", "scout A1", rolls=[1, 6])
    on(game, "A1").tracks, on(game, "C1").rockets = [1], 0
    assert kinds(take_go(game, level))[:2] == ["step", "ram"]


@thinkers
def test_it_takes_the_beacon(level):
    game = battle("scout C1", "scout A4", rolls=[1], scenario="beacon", timing=False)
    take_go(game, level)
    assert on(game, "B2").side == 0


def test_after_its_shot_hard_draws_back_behind_cover():
    game = battle("scout B2", "squad A1", rolls=[1], cover="C3")
    play(game, "fire A1")
    take_go(game, "hard")
    assert field.shields(square_named("A1"), game.forces.units[0].square) & game.cover


def test_each_level_aims_better_than_the_one_below():
    game = battle("walker C1", "tank A1")
    play(game, "launch A1")
    view, hits = game.view(0), Counter()
    for level in ("easy", "normal", "hard"):
        dice = SeededDice(1)
        hits[level] = sum(drain(think(view, level, dice)).target <= 2 for _ in range(2000))
    assert 1000 < hits["easy"] < hits["normal"] < hits["hard"] < 2000


@pytest.mark.parametrize(
    ("better", "worse"), [("hard", "normal"), ("normal", "easy"), ("easy", "random")]
)
def test_each_level_beats_the_one_below_on_thought_alone(better, worse):
    wins = 0
    for seed in range(60):
        seats = [better, worse] if seed % 2 else [worse, better]
        outcome = play_out(Fixture("armour-duel", {"timing": "off"}, seats, seed))
        wins += outcome.result.winners == [seats.index(better)]
    assert wins > 35
