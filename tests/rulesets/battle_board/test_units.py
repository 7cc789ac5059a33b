"""Every cell of the board's tables, as rolled in a battle."""

import pytest

from rulesets.battle_board.units import NAMES
from tests.rulesets.battle_board.fights import HIT, Fight

_ = None
# fmt: off
BOARD = {
    #              attack  at front  at reserves  rounds  defence  from front  from reserve
    "infantry":   (2,      _,        _,           _,      5,       _,          4),
    "airborne":   (5,      4,        3,           1,      5,       _,          _),
    "mechanized": (4,      3,        _,           1,      6,       _,          6),
    "artillery":  (5,      4,        _,           1,      5,       5,          _),
    "aa":         (1,      _,        _,           _,      3,       _,          _),
    "armor":      (7,      6,        _,           1,      6,       _,          5),
    "transport":  (1,      _,        _,           _,      3,       _,          _),
    "submarine":  (3,      7,        4,           1,      5,       _,          _),
    "destroyer":  (7,      5,        _,           1,      7,       _,          5),
    "fighter":    (7,      6,        5,           "all",  9,       8,          _),
    "bomber":     (9,      8,        7,           "all",  3,       _,          _),
    "carrier":    (1,      _,        _,           _,      5,       _,          _),
    "battleship": (9,      8,        _,           1,      9,       _,          9),
}
# fmt: on


def column(number):
    return pytest.mark.parametrize(("name", "cell"), [(n, row[number]) for n, row in BOARD.items()])


def test_the_rows_are_in_the_default_order_of_loss():
    assert list(BOARD) == NAMES


@column(0)
def test_attack(name, cell):
    assert Fight(name, "aa").miss() == [cell]


@column(1)
def test_targeting_the_front_line(name, cell):
    assert Fight(name, "aa +transport").targeted_value(name, "aa") == cell


@column(2)
def test_targeting_reserves_behind_a_front_line(name, cell):
    assert Fight(name, "aa +transport").targeted_value(name, "+transport") == cell


@column(1)
def test_front_line_targeting_reaches_reserves_once_the_front_line_is_gone(name, cell):
    assert Fight(name, "+transport").targeted_value(name, "+transport") == cell


@column(3)
def test_only_aircraft_target_after_the_first_round(name, cell):
    assert bool(Fight(name, "aa").quiet_rounds(1).offered("shooter")) == (cell == "all")


@column(4)
def test_defence_on_the_front_line(name, cell):
    fight = Fight("aa", name)
    fight.miss()
    assert fight.miss() == [cell]


@column(4)
def test_a_front_line_casualty_fires_at_its_full_defence_and_cannot_target(name, cell):
    fight = Fight("aa", name).fire(HIT)
    assert not fight.offered("shooter")
    assert fight.miss() == [cell]


@column(4)
def test_a_reserve_holds_fire_in_round_1_and_then_fires_at_its_defence(name, cell):
    fight = Fight("aa", "+" + name)
    assert [fight.miss() for _ in range(4)] == [[1], [], [1], [cell]]


@column(4)
@pytest.mark.parametrize("rounds", [0, 1])
def test_a_reserve_that_is_hit_fires_at_1_less_and_cannot_target(name, cell, rounds):
    fight = Fight("aa", "+" + name).quiet_rounds(rounds).fire(HIT)
    assert not fight.offered("shooter")
    assert fight.miss() == [cell - 1]


@column(5)
@pytest.mark.parametrize("rounds", [0, 1])
def test_targeting_from_the_front_line_in_any_round(name, cell, rounds):
    fight = Fight("aa", name).quiet_rounds(rounds)
    fight.miss()
    assert fight.targeted_value(name, "aa") == cell


@column(6)
def test_targeting_from_reserve_starts_in_round_2(name, cell):
    fight = Fight("aa", "+" + name)
    fight.miss()
    assert not fight.offered("shooter")
    fight.miss()
    fight.miss()
    assert fight.targeted_value("+" + name, "aa") == cell
