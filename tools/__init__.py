"""For working on Battlepad: benchmarks, recordings and the emulator. None of it is installed."""
