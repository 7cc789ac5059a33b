import statistics
from functools import cache

from host_sim.match import Fixture, parse_bots, play
from rulesets.alien_waves.computer import think
from rulesets.alien_waves.field import PowerUp
from rulesets.alien_waves.game import DOWN, END, FIRE, LEFT, RIGHT, UP
from rulesets.bout import drain
from rulesets.dice import ScriptedDice
from tests.rulesets.alien_waves.positions import LONE_SHIP, mothership, position


def choices(played, level):
    """Up to the first shot or the end of the turn."""
    made = []
    while not made or made[-1] not in (FIRE, END):
        if made:
            played.apply(made[-1])
        made.append(drain(think(played.view(0), level, ScriptedDice([]))))
    return made


def figure(level, name):
    return [result.figures[name] for result in results(level)]


@cache
def results(level):
    return [play(Fixture("alien-waves", {}, [level] * 3, seed)).result for seed in range(40)]


def test_easy_walks_to_the_nearest_ship_and_fires():
    assert choices(position(base=LONE_SHIP), "easy") == [LEFT] * 5 + [FIRE]


def test_normal_climbs_for_a_surer_shot():
    assert choices(position(), "normal") == [UP, FIRE]


def test_normal_fetches_a_power_up_before_it_shoots():
    played = position(100)
    played.field.power_ups = [PowerUp(10, 1)]
    assert choices(played, "normal")[:2] == [RIGHT, RIGHT]
    assert played.field.defenders[0].score == 100


def test_hard_goes_for_the_mothership_where_normal_takes_the_easy_ship():
    assert choices(position(flying=[mothership(13)]), "hard")[:5] == [RIGHT] * 5
    assert RIGHT not in choices(position(flying=[mothership(13)]), "normal")


def test_hard_drops_to_safety_rather_than_take_a_poor_shot_in_a_late_wave():
    played = position(base=LONE_SHIP, column=3, level=2)
    played.field.wave = 7
    assert choices(played, "hard")[0] == DOWN


def test_each_level_outscores_the_one_below():
    levels = ("random", "easy", "normal", "hard")
    means = [statistics.fmean(figure(level, "mean_score")) for level in levels]
    assert means == sorted(set(means))


def test_three_normal_players_clear_a_median_of_2_or_3_waves():
    assert parse_bots("alien-waves", "normal", {}) == ["normal"] * 3
    assert 2 <= statistics.median(figure("normal", "median_waves")) <= 3
