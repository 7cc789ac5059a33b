import pytest

from rulesets.armour_duel import referee
from rulesets.armour_duel.combat import Forces
from rulesets.armour_duel.sheets import KINDS
from rulesets.bout import RANDOM, Bout
from rulesets.contract import Action
from rulesets.dice import ScriptedDice, SeededDice
from tests import conformance
from tests.rulesets.armour_duel.support import action, kinds, on, placed, play


def table(mine, theirs, rolls=()):
    units = placed(0, mine) + placed(1, theirs)
    game = referee.Referee(Forces(units, [1, 1], True, ScriptedDice(rolls)))
    play(game, "begin")
    return game


def test_a_place_in_the_rack_steps_through_every_sheet_and_then_empties():
    game = referee.new("duel", True, SeededDice(1))
    assert [play(game, "change B3")[0].unit.kind for _ in KINDS] == list(KINDS)
    assert on(game, "B3").side == 1
    play(game, "change B3")
    assert len(game.forces.units) == 4


def test_a_battle_needs_two_sides():
    game = referee.Referee(Forces(placed(0, "tank D1"), [0, 0], True, SeededDice(1)))
    assert (referee.BEGIN in game.actions(), game.result()) == (False, None)


@pytest.mark.parametrize(
    ("script", "needed", "damage"), [("range 0", 2, 7), ("range 1, cover", 4, 4), ("range 2", 4, 2)]
)
def test_the_referee_rolls_for_the_range_and_cover_that_it_is_told(script, needed, damage):
    game = table("tank D1", "tank A1", rolls=[5])
    assert play(game, f"choose D1, choose A1, {script}, fire")[0].number == needed
    assert on(game, "A1").armour() == 16 - damage


def test_the_referee_is_told_a_real_shot_and_a_fallen_unit_can_only_get_up():
    game = table("tank D1", "squad A1")
    play(game, "choose D1, choose A1")
    game.apply(Action("real", 2, 1))
    assert on(game, "A1").tracks == [2, 2]
    assert game.actions() == [action("choose D1"), action("rise A1")]


def test_with_several_squads_the_players_say_which_is_nearest_to_the_pilot():
    game = table("tank D1", "scout A1, squad A2, squad A3", rolls=[6, 6, 6])
    assert kinds(play(game, "choose D1, choose A1, range 0, fire"))[-1] == "pilot"
    assert game.actions() == [action("join A2"), action("join A3")]
    play(game, "join A3")
    assert len(on(game, "A3").tracks) == 5


def test_a_lone_pilot_keeps_its_side_in_the_battle():
    game = table("tank D1", "scout A1", rolls=[6, 6, 6])
    play(game, "choose D1, choose A1, range 0, fire")
    assert (on(game, "A1").tracks, game.result()) == ([2], None)


def test_the_referee_keeps_the_contract():
    def bout():
        game = referee.new("skirmish", True, SeededDice(1))
        return Bout("armour-duel", game, [RANDOM] * 2, [SeededDice(2)] * 2)

    conformance.check_random_play_ends(bout())
    conformance.check_only_listed_actions_are_accepted(bout(), 3)
    conformance.check_a_loaded_game_continues_identically(bout(), 4)
