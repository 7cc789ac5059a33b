from firmware.palette import BEAT_MS, BEATS


def brightest(simulator):
    """The LEDs' levels with every blinking square lit, from a second of watching."""
    frames = []
    for _ in range(BEATS + 1):
        frames.append(simulator.lights.frame)
        simulator.advance(BEAT_MS)
    return bytes(map(max, *frames))
