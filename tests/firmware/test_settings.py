import pytest

from firmware.keys import LABELS
from firmware.options import panel_layouts
from firmware.settings import COLOUR_ORDERS
from tests.support import Player, lit

# A plug put in backwards swaps rows with columns, and reverses both.
REVERSED_PLUG = [4 * (3 - key % 4) + 3 - key // 4 for key in range(16)]


def test_settings_are_kept():
    player = Player().press("# 1 2 3 A *")
    settings = Player(flash=player.flash).simulator.console.settings
    assert (settings.volume, settings.brightness, settings.palette, settings.speed) == (3, 2, 1, 2)


def test_volume_brightness_and_speed_change_what_the_parts_do():
    def observed(keys):
        simulator = Player().press(f"# {keys} *").simulator
        simulator.forget()
        began = simulator.now_ms
        simulator.press("7")
        simulator.settle()
        duty = max(duty for _, _, duty in simulator.piezo.history)
        return duty, max(simulator.lights.frame), simulator.now_ms - began

    plain, changed = observed(""), observed("1 2 A")
    assert (changed[0] > plain[0], changed[1] > plain[1], changed[2] < plain[2]) == (True,) * 3


def test_the_panel_key_steps_through_16_layouts_and_the_colour_key_through_6_orders():
    player = Player().press("#")
    settings = player.simulator.console.settings
    assert len({tuple(settings.panel) for _ in range(16) if player.type("4")}) == 16
    assert len({settings.colour_order for _ in range(6) if player.type("5")}) == 6
    assert [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12] in panel_layouts()


def test_the_self_test_is_offered_once_and_star_declines_even_with_a_reversed_plug():
    player = Player(welcome=True)
    player.simulator.keypad.wiring = REVERSED_PLUG
    assert player.screen == "First boot"
    assert player.press("*").screen == "Menu"
    assert Player(flash=player.flash, welcome=True).screen == "Menu"


def take_self_test(player):
    """As an owner would, seeing only the LEDs."""
    lights = player.simulator.lights
    player.press(" ".join(LABELS))
    for _ in range(16):
        player.press(LABELS["".join(lit(lights.frame)).index("#")])
    for _ in range(3):
        player.press("123"[lights.frame.index(max(lights.frame)) % 3])
    assert "sweep" in player.sounds
    player.press("5")


@pytest.mark.parametrize("number", range(16))
def test_the_self_test_learns_any_panel_colour_order_and_plug(number):
    def miswire(player):
        simulator = player.simulator
        simulator.lights.chain = panel_layouts()[number]
        simulator.lights.order = COLOUR_ORDERS[1 + number % 6]
        simulator.keypad.wiring = REVERSED_PLUG if number % 2 else list(range(16))
        return player

    player = miswire(Player(welcome=True)).press("5")
    take_self_test(player)
    assert player.screen == "Menu"
    rebooted = miswire(Player("battle-command", flash=player.flash)).press("A D 5")
    sound = Player("battle-command").press("A D 5")
    assert rebooted.simulator.lights.frame == sound.simulator.lights.frame


def test_the_self_test_can_be_taken_again_from_the_settings_and_left_half_way():
    player = Player().press("# 4 5 B")
    take_self_test(player)
    settings = player.simulator.console.settings
    assert player.screen == "Settings"
    assert (settings.panel, settings.colour_order) == (list(range(16)), "GRB")
    assert player.press("B 1 2 1").sounds == ["refused"]
    assert player.press("*:900").screen == "Menu"
    assert settings.keypad == list(range(16))
