from firmware.cues import CROSS
from firmware.games import GAMES
from tests.support import Player

ORDER = ["Battle Command", "Space Crusade", "Battle Board", "Armour Duel", "Alien Waves"]


def test_4_and_6_step_round_the_games_from_battle_command():
    player = Player()
    assert [player.caption] + [player.press("6").caption for _ in range(5)] == [*ORDER, ORDER[0]]
    assert player.press("4").caption == ORDER[-1]


def test_leaving_a_game_returns_to_its_place_in_a_menu_of_any_length():
    player = Player(games=GAMES[1:3]).press("6 5 *:900")
    assert (player.caption, player.press("6").caption) == (ORDER[2], ORDER[1])


def test_in_one_colour_no_icon_looks_like_another_or_like_a_refusal():
    pictures = [CROSS.replace(" ", ""), *(entry.icon for entry in GAMES)]
    assert len({tuple(glyph != "." for glyph in picture) for picture in pictures}) == len(pictures)
