import pytest

from boards import keybow2040
from boards.parts import apa102, hc595, seesaw, ws2812
from host_sim.virtual import machine
from host_sim.virtual.circuit import HardwareFault
from tests.firmware.drivers.rig import RAMP, Rig


def test_ws2812_bytes_go_out_as_they_are_and_green_comes_first():
    rig = Rig(ws2812(16)).connect()
    assert rig.show(RAMP)[:6] == bytes((2, 1, 3, 5, 4, 6))
    assert rig.model.wire == RAMP


@pytest.mark.parametrize("start_ms", [0, (1 << 30) // 1000])  # ticks_us is about to wrap
def test_ws2812_frames_in_a_row_leave_280_us_to_latch(start_ms):
    rig = Rig(ws2812(16), start_ms).connect()
    for level in (1, 2, 3):
        rig.show(bytes([level]) * 48)
    first, second, third = (at for at, _ in rig.model.history)
    assert min(second - first, third - second) >= 16 * 24 * 1.25 + 280


@pytest.mark.parametrize(
    ("timing", "level", "writes", "fault"),
    [
        ((350, 900, 800, 450), 1, 2, "latched"),
        ((400, 850, 800, 450), 1, 1, "misread"),
        ((350, 900, 800, 450), 255, 1, "supply"),
    ],
)
def test_a_ws2812_refuses_haste_long_zeros_and_too_much_current(timing, level, writes, fault):
    Rig(ws2812(16))
    pin = machine.Pin(16, machine.Pin.OUT, value=0)
    for _ in range(writes - 1):
        machine.bitstream(pin, 0, timing, bytes(48))
    with pytest.raises(HardwareFault, match=fault):
        machine.bitstream(pin, 0, timing, bytes([level]) * 48)


def test_an_apa102_frame_is_72_bytes_with_blue_first_and_zeros_at_both_ends():
    rig = Rig(apa102(18, 19, 17)).connect()
    assert rig.show(RAMP)[:3] == bytes((3, 2, 1))
    words = b"".join(b"\xff" + RAMP[at : at + 3] for at in range(0, 48, 3))
    assert rig.model.wire == bytes(4) + words + bytes(4)
    assert rig.circuit.lines[17].driven == 1


@pytest.mark.parametrize(
    ("wire", "fault"),
    [
        (b"\xff\0\0\0" * 16 + bytes(8), "start with 32"),
        (bytes(4) + b"\xff\0\0\0" * 16 + b"\xff" * 4, "32 more"),
        (bytes(4) + b"\x1f\0\0\0" * 16 + bytes(4), "three ones"),
    ],
)
def test_an_apa102_refuses_a_badly_framed_frame_but_only_while_selected(wire, fault):
    Rig(apa102(18, 19, 17))
    spi = machine.SPI(0, 4_000_000, machine.Pin(18), machine.Pin(19), None)
    spi.write(wire)
    machine.Pin(17, machine.Pin.OUT, value=0)
    with pytest.raises(HardwareFault, match=fault):
        spi.write(wire)


def test_an_is31fl3731_never_shows_its_power_on_noise():
    rig = Rig(keybow2040.BOARD.lights).connect()
    rig.show(RAMP)
    assert [frame for _, frame in rig.model.history] == [RAMP]


def test_a_keybow_frame_is_one_burst_of_123_levels_from_register_0x35():
    rig = Rig(keybow2040.BOARD.lights).connect()
    rig.show(bytes(48))
    sent = []
    rig.model.receive = lambda data, stop: sent.append(data)
    rig.show(RAMP)
    (burst,) = sent
    assert (burst[0], len(burst)) == (0x35, 1 + 123)
    assert [burst[1 + led - 17] for led in (120, 88, 104, 131, 18, 67)] == [1, 2, 3, 46, 47, 48]


def test_an_is31fl3731_refuses_a_write_off_its_page():
    bus = Rig(keybow2040.BOARD.lights).bus()
    bus.writeto(0x74, b"\xfd\x0b")
    with pytest.raises(HardwareFault, match="not on the page"):
        bus.writeto(0x74, b"\x24\x01")


def test_a_neotrellis_takes_green_first_and_shows_only_whole_frames():
    rig = Rig(seesaw(4, 5)).connect()
    assert rig.show(RAMP)[-3:] == bytes((47, 46, 48))
    assert len(rig.model.history) == 1


@pytest.mark.parametrize(
    ("misuse", "fault"),
    [
        (lambda bus: bus.writeto(0x2E, b"\x0e\x04\0\0" + bytes(30)), "31 bytes"),
        (lambda bus: bus.writeto(0x2E, b"\x10\x04", False), "STOP"),
        (lambda bus: bus.writeto(0x2E, b"\x0e\x03\x00\x41"), "halts"),
        (lambda bus: [bus.writeto(0x2E, b"\x0e\x05") for _ in range(2)], "not finished"),
        (lambda bus: bus.readfrom_into(0x2E, bytearray(1)), "asked"),
    ],
)
def test_a_seesaw_refuses_what_its_firmware_would_drop(misuse, fault):
    with pytest.raises(HardwareFault, match=fault):
        misuse(Rig(seesaw(4, 5)).bus())


@pytest.mark.parametrize("channel", range(3))
def test_plain_leds_light_in_reading_order_for_any_colour_and_at_its_level(channel):
    rig = Rig(hc595(10, 11, 12, 13)).connect()
    for square in range(16):
        frame, red = bytearray(48), bytearray(48)
        frame[3 * square + channel] = red[3 * square] = 48
        assert rig.show(frame) == red
    assert len(rig.model.history) == 16  # neither the power-on noise, nor anything in between
