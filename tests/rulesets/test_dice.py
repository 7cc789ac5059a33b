from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.dice import MAX_SEED, ScriptedDice, SeededDice, load_dice

# The chi-squared value that chance exceeds once in 1,000, by degrees of freedom.
CRITICAL = {1: 10.83, 2: 13.82, 3: 16.27, 5: 20.52, 9: 27.88, 11: 31.26, 15: 37.70, 35: 66.62}
seeds = st.integers(0, MAX_SEED)


def is_uniform(outcomes, kinds):
    counts, expected = Counter(outcomes), len(outcomes) / kinds
    spread = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == kinds and spread < CRITICAL[kinds - 1]


@pytest.mark.parametrize("sides", [2, 3, 4, 6, 10, 12, 16])
def test_first_rolls_over_small_seeds_are_uniform(sides):
    assert is_uniform([SeededDice(seed).roll(sides) for seed in range(10_000)], sides)


def test_neighbouring_seeds_roll_independently():
    pairs = [(SeededDice(n).roll(6), SeededDice(n + 1).roll(6)) for n in range(0, 20_000, 2)]
    assert is_uniform(pairs, 36)


def test_successive_rolls_are_independent():
    dice = SeededDice(0)
    assert is_uniform([(dice.roll(6), dice.roll(6)) for _ in range(20_000)], 36)


def test_a_large_die_is_not_biased_towards_its_low_faces():
    dice = SeededDice(1)
    assert is_uniform([dice.roll(20_000) > 10_000 for _ in range(5000)], 2)


@given(seeds, st.integers(1, 32362))
def test_loaded_dice_go_on_as_the_saved_ones_do(seed, sides):
    dice = SeededDice(seed)
    assert 1 <= dice.roll(sides) <= sides
    twin = load_dice(dice.save())
    assert [twin.roll(sides) for _ in range(5)] == [dice.roll(sides) for _ in range(5)]
    assert 0 <= dice.new_seed() <= MAX_SEED


def test_scripted_dice_give_their_script_and_refuse_the_impossible():
    dice = ScriptedDice([4, "b", 7])
    assert (dice.roll(6), dice.pick("abc")) == (4, "b")
    with pytest.raises(ValueError, match="script has 7"):
        load_dice(dice.save()).roll(6)
    with pytest.raises(ValueError, match="run out"):
        ScriptedDice([]).roll(6)


@pytest.mark.parametrize("seed", [-1, MAX_SEED + 1])
def test_a_seed_must_be_a_small_integer(seed):
    with pytest.raises(ValueError, match="a seed is from 0"):
        SeededDice(seed)
