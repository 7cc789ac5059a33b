name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Build a UF2 for each MicroPython board, which downloads the stock images
        run: |
          for board in pico pico-w pico-2 pico-rgb-keypad keybow2040 neotrellis pico-plain-leds; do
            make uf2 BOARD="$board"
            cp "build/$board/battlepad.uf2" "build/battlepad-$board.uf2"
          done
      - name: Download CircuitPython
        run: .venv/bin/python -c 'from host_sim.install.stock import CIRCUITPYTHON as C; C.read()'
      - name: Check and test, on the emulated chip too
        run: .ci/run
        env:
          REQUIRE_CHIP: 1
      - uses: actions/upload-artifact@v4
        with:
          name: battlepad-uf2
          path: build/battlepad-*.uf2
          if-no-files-found: error
