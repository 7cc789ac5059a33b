import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesets.battle_board.battle import GO, LOSSES, OVER, RETREAT, ROLLING, UNDO, Battle
from rulesets.battle_board.units import (
    ATTACKER,
    BOTH_DESTROYED,
    DEFENDER,
    KINDS,
    ORDER_OF_LOSS,
    SIDES,
    SLOTS,
    force_of,
)
from rulesets.contract import Action
from rulesets.dice import SeededDice
from tests.rulesets.battle_board.fights import HIT, MISS, Fight, force, slot


@pytest.mark.parametrize(("face", "left"), [(7, ""), (8, "aa")])
def test_a_die_of_the_value_or_less_hits(face, left):
    assert Fight("armor", "aa").fire(face).battle.forces[DEFENDER] == force(left)


def test_a_d10_has_no_11():
    with pytest.raises(ValueError, match="11"):
        Fight("armor", "aa", die=10).fire(11)


def test_each_artillery_supports_one_infantry():
    assert Fight("infantry infantry infantry artillery artillery", "aa").miss() == [2, 4, 4, 5, 5]
    assert Fight("infantry artillery artillery", "aa").miss() == [4, 5, 5]


def test_artillery_that_targets_gives_no_support():
    assert Fight("infantry artillery", "aa").aim("artillery", "aa").miss() == [2, 4]


def test_a_bomber_fires_at_3_only_when_nothing_but_aircraft_oppose_it():
    assert Fight("bomber", "fighter +bomber").miss() == [3]
    assert Fight("bomber", "fighter +aa").miss() == [9]
    assert Fight("bomber", "fighter").fire(3).battle.forces[DEFENDER] == force("")


def test_bombs_pass_a_front_line_of_aircraft_and_spare_ones_are_lost():
    fight = Fight("bomber bomber", "fighter +aa").fire(HIT, HIT)
    assert fight.battle.forces[DEFENDER] == force("fighter")


def test_a_bomber_never_targets_an_aircraft():
    assert Fight("bomber", "fighter aa").targeted_value("bomber", "fighter") is None
    assert not Fight("bomber", "fighter").offered("shooter")


def test_shots_are_spread_over_a_kind_and_a_second_hit_on_one_unit_is_lost():
    fight = Fight("armor armor armor", "infantry aa aa")
    for _ in range(3):
        fight.aim("armor", "aa")
    assert fight.fire(HIT, MISS, HIT).battle.forces[DEFENDER] == force("infantry aa")


def test_targeted_hits_fall_first_then_bombs_then_the_rest():
    fight = Fight("armor bomber aa", "infantry fighter carrier +aa").aim("armor", "infantry")
    assert fight.fire(HIT, HIT, HIT).battle.forces[DEFENDER] == force("+aa")


def test_the_defender_picks_from_the_front_line_while_it_lasts_and_then_from_reserves():
    fight = Fight("aa aa", "armor +infantry +fighter").fire(HIT, HIT)
    assert fight.offered("lose") == [slot("armor")]
    fight.do(Action("lose", slot("armor")))
    assert fight.offered("lose") == [slot("+infantry"), slot("+fighter")]
    fight.do(Action("lose", slot("+fighter"))).do(GO)
    assert fight.battle.forces[DEFENDER] == force("+infantry")


def test_losses_follow_the_order_of_loss_unless_picked_and_a_pick_can_be_undone():
    fight = Fight("aa", "armor infantry").fire(HIT)
    fight.do(Action("lose", slot("armor"))).do(UNDO).do(GO)
    assert fight.battle.forces[DEFENDER] == force("armor")


def test_a_target_can_be_taken_back():
    fight = Fight("armor", "aa").aim("armor", "aa").do(UNDO)
    assert fight.do(Action("shooter", slot("armor"))).do(UNDO).miss() == [7]


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [((HIT, MISS), ATTACKER), ((MISS, HIT), DEFENDER), ((HIT, HIT), BOTH_DESTROYED)],
)
def test_who_has_the_field(faces, outcome):
    assert Fight("armor", "armor").fire(faces[0]).fire(faces[1]).battle.outcome == outcome


@pytest.mark.parametrize(
    ("attack", "defend", "long_range", "rounds", "outcome"),
    [
        ("fighter", "aa", False, 2, DEFENDER),
        ("bomber", "aa", False, 3, DEFENDER),
        ("fighter", "aa", True, 3, DEFENDER),
        ("bomber", "aa", True, 4, DEFENDER),
        ("aa", "fighter", False, 3, ATTACKER),
        ("aa", "bomber", False, 4, ATTACKER),
        ("aa", "+fighter", True, 3, ATTACKER),
        ("bomber", "fighter", False, 3, DEFENDER),
    ],
)
def test_aircraft_land_when_their_rounds_are_up_and_are_not_losses(
    attack, defend, long_range, rounds, outcome
):
    fight = Fight(attack, defend, long_range=long_range).quiet_rounds(rounds - 1)
    assert fight.battle.phase != OVER
    battle = fight.quiet_rounds(1).battle
    assert battle.outcome == outcome
    assert [battle.survivors(side) for side in SIDES] == [force(attack), force(defend)]


def test_an_aircraft_that_wins_in_its_last_round_has_won():
    assert Fight("fighter", "aa").quiet_rounds(1).fire(HIT).fire(MISS).battle.outcome == ATTACKER


def test_only_the_attacker_may_retreat_and_only_after_a_round():
    fight = Fight("aa", "aa")
    offered = []
    for _ in range(4):
        offered.append(RETREAT in fight.battle.actions())
        fight.miss()
    assert offered == [False, False, True, False]
    assert fight.do(RETREAT).battle.outcome == DEFENDER


def test_the_largest_battle_rolls_a_die_for_every_unit_a_handful_at_a_time():
    everything = [99] * KINDS + [0] * KINDS
    battle, dice = Battle([everything, everything], 12, False, ORDER_OF_LOSS), SeededDice(1)
    events = battle.apply(GO, dice)
    while battle.phase == ROLLING:
        events += battle.apply(GO, dice)
    assert sum(len(event.rolls) for event in events) == 13 * 99
    assert max(len(event.rolls) for event in events) == 48


def armies(slots, most):
    return st.lists(st.integers(0, slots - 1), min_size=1, max_size=most).map(force_of)


@settings(max_examples=60)
@given(armies(KINDS, 20), armies(SLOTS, 20), st.booleans(), st.integers(0, 9999))
def test_units_are_conserved_and_every_battle_ends(attackers, defenders, long_range, seed):
    battle, dice = Battle([attackers, defenders], 12, long_range, ORDER_OF_LOSS), SeededDice(seed)
    events = []
    for _ in range(5000):
        if battle.phase != OVER:
            events += battle.apply(dice.pick([a for a in battle.actions() if a != RETREAT]), dice)
    assert battle.phase == OVER
    for side, began in enumerate((attackers, defenders)):
        lost = [event.units for event in events if (event.kind, event.side) == ("lost", side)]
        assert [sum(counts) for counts in zip(battle.survivors(side), *lost, strict=True)] == began
        assert min(battle.survivors(side)) >= 0


def _endings(battle):
    if not battle.may_fall():
        return {tuple(battle.spared())}
    found = set()
    for picked in battle.may_fall():
        twin = battle.copy()
        twin.chosen.append(picked)
        found |= _endings(twin)
    return found


@settings(max_examples=80)
@given(
    st.lists(
        st.sampled_from(["aa", "fighter", "bomber", "carrier", "+aa", "+fighter", "+carrier"]),
        min_size=1,
        max_size=5,
    ),
    st.integers(0, 2),
    st.integers(0, 3),
)
def test_losses_are_asked_for_exactly_when_there_is_a_choice(defenders, bombs, hits):
    fight = Fight("bomber " * bombs + "aa " * (hits + 1), "aa " + " ".join(defenders))
    by_hand = fight.battle.copy()
    by_hand.side = DEFENDER
    by_hand.bombs = min(
        bombs, 1 + sum(name[-2:] == "aa" or "carrier" in name for name in defenders)
    )
    by_hand.hits = hits
    fight.fire(*[HIT] * (bombs + hits), MISS)
    assert (fight.battle.phase == LOSSES) == (len(_endings(by_hand)) > 1)
