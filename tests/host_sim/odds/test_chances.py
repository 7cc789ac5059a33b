"""Exact odds against arithmetic, the game itself, and the device's estimate."""

import math
import random
import statistics

import pytest

from host_sim.odds import exact, sampled
from host_sim.odds.exchange import Exchange, TooSlowError
from host_sim.odds.settings import scenario_of
from rulesets.battle_board import game
from rulesets.battle_board.battle import GO, LOSSES, ORDERS, RETREAT, Battle
from rulesets.battle_board.estimate import Estimate
from rulesets.battle_board.units import (
    ATTACKER,
    DEFENDER,
    KINDS,
    NAMES,
    ORDER_OF_LOSS,
    SIDES,
    SLOTS,
)
from rulesets.contract import Action
from rulesets.dice import ScriptedDice, SeededDice


def scenario(attack, defend, reserve="", **more):
    more = {name.replace("_", "-"): value for name, value in more.items()}
    return scenario_of({"attack": attack, "defend": defend, "reserve": reserve, **more})


@pytest.mark.parametrize(
    ("attack", "defend", "reserve", "chances"),
    [
        ("1 infantry", "1 infantry", "", (14 / 74, 50 / 74, 10 / 74)),
        ("1 infantry", "", "1 infantry", (0.2913, 0.5631, 0.1456)),
        ("1 fighter", "1 infantry", "", (0.4230, 0.2749, 0.3021)),
        ("2 infantry, 1 artillery", "2 infantry", "", (0.7420, 0.1953, 0.0628)),
        ("1 armor, 1 bomber", "1 infantry, 1 fighter", "", (0.3762, 0.4249, 0.1989)),
        ("1 armor, 1 bomber", "1 fighter", "1 infantry", (0.4917, 0.3181, 0.1902)),
        ("3 inf, 2 armor, 1 fighter", "2 inf, 1 artillery", "1 armor", (0.9235, 0.0594, 0.0171)),
    ],
)
def test_the_reference_figures(attack, defend, reserve, chances):
    odds = exact.solve(scenario(attack, defend, reserve))
    assert odds.outcomes == pytest.approx(chances, abs=0.00005)


def test_a_duel_of_infantry_by_arithmetic():
    odds = exact.solve(scenario("inf", "inf"), leads=True)
    assert odds.rounds == pytest.approx(144 / 74)
    assert [odds.survivors(side)[0] for side in SIDES] == pytest.approx([14 / 74, 50 / 74])
    assert odds.luck(0) == pytest.approx((50 / 74, 10 / 74, 14 / 74))


def test_a_d10():
    odds = exact.solve(scenario("inf", "inf", die=10))
    assert odds.outcomes == pytest.approx([1 / 6, 4 / 6, 1 / 6])


def test_long_range_gives_a_fighter_a_third_round_and_one_that_lands_survives():
    odds, again = exact.solve(scenario("fighter", "inf", long_range=True)), 35 / 144
    wins = 49 / 144 * (1 + again + again**2)
    assert odds.outcomes[ATTACKER] == pytest.approx(wins)
    assert sum(odds.survivors(ATTACKER)) == pytest.approx(wins + again**3)


def test_retreat_after_a_round():
    odds = exact.solve(scenario("inf", "inf", retreat_after=1))
    assert odds.outcomes == pytest.approx([14 / 144, 120 / 144, 10 / 144])
    assert (odds.retreat, odds.rounds) == pytest.approx((70 / 144, 1))


def test_retreat_below_a_strength():
    # Each round the aa is hit with 44/144 and hits with 1/4; it takes a hit and no reply.
    odds = exact.solve(scenario("2 inf", "aa", retreat_below=2))
    assert odds.retreat == pytest.approx(100 / 144 / 4 / (1 - 100 / 144 * 3 / 4))


def test_a_targeting_submarine_fires_at_7_and_picks_its_victim():
    odds = exact.solve(scenario("sub", "aa, battleship", attack_targets="all", retreat_after=1))
    left = odds.survivors(DEFENDER)
    assert (left[NAMES.index("aa")], left[NAMES.index("battleship")]) == pytest.approx((1, 5 / 12))


@pytest.mark.parametrize(
    ("order", "lost"), [("armor", "armor"), ("..., inf", "aa"), ("sub", "infantry")]
)
def test_the_order_of_loss(order, lost):
    odds = exact.solve(scenario("inf, aa, armor", "aa", attack_order=order, retreat_after=1))
    assert odds.survivors(ATTACKER)[NAMES.index(lost)] == pytest.approx(3 / 4)


MIXES = [
    scenario("3 inf, art, 2 armor, fighter", "3 inf, art, fighter", "armor"),
    scenario("2 inf, 2 bomber, fighter", "fighter, bomber", "2 inf, carrier", long_range=True),
    scenario("2 sub, airborne, bomber", "inf, destroyer", "battleship", attack_targets="all"),
    scenario("2 inf, 2 armor, fighter", "art, fighter", "mech, inf", defend_targets="armor, ..."),
    scenario(
        "inf, 2 art, armor, fighter",
        "aa, art, inf",
        "destroyer",
        attack_targets="destroyer, art",
        defend_targets="all",
        attack_order="fighter",
        defend_order="..., inf",
        retreat_below=3,
        die=10,
    ),
]


def play(mix, seed):
    """Through the referee's own legal actions. Gives the outcome, rounds and survivors."""
    reach = "long" if mix.long_range else "short"
    options = {"points": game.REFEREE, "die": mix.die, "range": reach, "players": 1}
    played = game.new(options, SeededDice(seed))
    for force in mix.forces:
        for slot in [at for at in range(SLOTS) for _ in range(force[at])]:
            played.apply(Action("add", slot))
        played.apply(GO)
    battle, action = played.battle, GO
    while not played.result():
        side, action = battle.side, GO
        force, enemy = battle.forces[side], battle.forces[1 - side]
        if battle.phase == LOSSES and battle.owed():
            first = min(battle.may_fall(), key=lambda slot: mix.orders[side].index(slot % KINDS))
            action = Action("lose", first)
        elif RETREAT in battle.actions() and mix.retreats(force, battle.round - 1):
            action = RETREAT
        elif battle.phase == ORDERS:
            for shooter, target in mix.aims(side, force, enemy, battle.round):
                played.apply(Action("shooter", shooter))
                played.apply(Action("target", target))
        played.apply(action)
    return [
        *(battle.outcome == outcome for outcome in range(3)),
        battle.round - (action == RETREAT),
        *battle.survivors(ATTACKER),
        *battle.survivors(DEFENDER),
    ]


def figures(odds):
    return [*odds.outcomes, odds.rounds, *odds.survivors(ATTACKER), *odds.survivors(DEFENDER)]


@pytest.mark.parametrize("mix", MIXES)
@pytest.mark.parametrize("battles", [400, pytest.param(20_000, marks=pytest.mark.slow)])
def test_exact_odds_agree_with_battles_played_through_the_game(mix, battles):
    columns = zip(*(play(mix, seed) for seed in range(battles)), strict=True)
    for expected, column in zip(figures(exact.solve(mix)), columns, strict=True):
        error = statistics.pstdev(map(int, column)) / math.sqrt(battles)
        assert abs(statistics.fmean(column) - expected) <= 4 * error + 3 / battles


@pytest.mark.parametrize("mix", [MIXES[1], MIXES[4]])
def test_sampling_agrees_with_the_exact_odds(mix):
    odds, estimate = exact.solve(mix, leads=True), sampled.sample(mix, 1500, 1, range(1500))
    assert figures(estimate) == pytest.approx(figures(odds), abs=0.07)
    assert estimate.retreat == pytest.approx(odds.retreat, abs=0.04)
    assert estimate.luck(0) == pytest.approx(odds.luck(0), abs=0.04)


@pytest.mark.parametrize("mix", MIXES[:2])
def test_arrays_give_what_taking_each_position_alone_does(mix, monkeypatch):
    with_arrays = figures(exact.solve(mix))
    monkeypatch.setattr(Exchange, "_all_at_once", Exchange._one_by_one)
    assert figures(exact.solve(mix)) == pytest.approx(with_arrays, abs=1e-12)


def test_30_a_side_with_bombers_on_every_line_is_still_exact():
    mix = scenario("15 inf, 15 bomber", *["8 bomber, 7 carrier"] * 2, long_range=True)
    assert sum(exact.solve(mix).outcomes) == pytest.approx(1, abs=1e-12)


@pytest.mark.slow
def test_any_untargeted_30_a_side_is_exact():
    rng = random.Random(1)
    for _ in range(40):
        kinds = [*rng.sample(NAMES, 2), "fighter", "bomber", "bomber", "carrier"]
        front = rng.randint(1, 29)
        lines = [", ".join(rng.choices(kinds, k=count)) for count in (30, front, 30 - front)]
        assert sum(exact.solve(scenario(*lines, long_range=True)).outcomes) == pytest.approx(1)


def test_the_largest_battle_is_not_attempted():
    everything = ", ".join("99 " + name for name in NAMES)
    with pytest.raises(TooSlowError):
        exact.solve(scenario(everything, everything))


def on_the_device(battle, seed=1):
    estimate = Estimate(battle, SeededDice(seed))
    list(estimate.sample())
    return estimate.per_cent()


EVEN = [
    scenario("inf", "", "inf"),
    scenario("5 aa", "3 aa"),
    scenario("30 aa", "17 aa"),
    scenario("armor, bomber", "fighter", "inf", long_range=True, die=10),
    scenario("3 inf, 2 art, 3 armor, fighter, bomber", "5 inf, art, mech, fighter", "2 armor"),
    scenario(
        "12 inf, 4 art, 6 armor, 4 fighter, 4 bomber",
        "14 inf, 3 art, 4 fighter, bomber",
        "6 armor, 2 fighter",
    ),
    scenario("99 inf", "62 inf"),
]


@pytest.mark.parametrize("mix", EVEN)
@pytest.mark.parametrize("seeds", [[1], pytest.param(range(1000, 1050), marks=pytest.mark.slow)])
def test_the_devices_estimate_is_within_5_points(mix, seeds):
    expected = [100 * chance for chance in exact.solve(mix).outcomes]
    battle = Battle(mix.forces, mix.die, mix.long_range, ORDER_OF_LOSS)
    wide = [on_the_device(battle, seed) != pytest.approx(expected, abs=5) for seed in seeds]
    allowed = 0 if battle.largest <= 30 else len(seeds) // 20  # it samples fewer large battles
    assert sum(wide) <= allowed


def test_the_device_gives_odds_when_the_defender_has_yet_to_fire():
    battle = Battle(scenario("inf", "", "inf").forces, 12, False, ORDER_OF_LOSS)
    battle.apply(GO, ScriptedDice([1]))
    assert on_the_device(battle) == pytest.approx([100 * 8 / 12, 0, 100 * 4 / 12], abs=3)
