"""The displays' drivers are tried with the whole firmware in tests/boards/test_extras.py."""

import pytest

from boards.parts import piezo, ssd1306, tm1637
from host_sim.virtual import machine
from host_sim.virtual.circuit import HardwareFault
from tests.firmware.drivers.rig import Rig


def test_the_piezo_pin_is_a_low_output_before_between_and_after_tones():
    rig = Rig(piezo(15)).connect()
    for hz in (440, 3000):
        assert rig.model.at_rest()
        rig.driver.tone(hz, 6000)
        assert (rig.model.hz, rig.model.duty, rig.model.at_rest()) == (hz, 6000, False)
        rig.driver.silence()
    rig.driver.silence()
    assert rig.model.at_rest()


def test_a_note_retunes_any_other_pin_of_its_pwm_slice():
    rig = Rig(piezo(15)).connect()
    machine.PWM(machine.Pin(14)).freq(20_000)
    with pytest.raises(HardwareFault, match="retuned"):
        rig.driver.tone(440, 6000)


@pytest.mark.parametrize(
    ("mode", "step_us", "fault"),
    [(machine.Pin.OPEN_DRAIN, 10, "time to rise"), (machine.Pin.OUT, 100, "holds it low")],
)
def test_a_tm1637_refuses_haste_and_a_fight_over_its_acknowledgement(mode, step_us, fault):
    rig = Rig(tm1637(20, 21))
    rig.model.plug()
    clk, dio = machine.Pin(20, mode, value=1), machine.Pin(21, mode, value=1)

    def send_eight_ones():
        for pin, level in [(dio, 0), (clk, 0), (dio, 1), *[(clk, 1), (clk, 0)] * 8]:
            pin(level)
            rig.clock.sleep_us(step_us)

    with pytest.raises(HardwareFault, match=fault):
        send_eight_ones()


def test_an_ssd1306_stays_dark_without_its_charge_pump():
    rig = Rig(ssd1306(0, 1))
    rig.model.plug()
    rig.bus().writeto(0x3C, b"\x80\xaf")
    assert rig.model.contrast() is None
    rig.bus().writeto(0x3C, b"\x00\x8d\x14")
    assert rig.model.contrast() == 0x7F


def test_a_whole_oled_frame_at_100_khz_times_out():
    rig = Rig(ssd1306(0, 1))
    rig.model.plug()
    with pytest.raises(OSError, match="110"):
        rig.bus(khz=100).writeto(0x3C, b"\x40" + bytes(1024))
