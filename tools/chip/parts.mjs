// The parts on the emulated chip's pins, by chip name. Each is given the chip, its settings from
// the board file, and the bench: `keys` (one bit a key), `onKeys`, `frame(bytes)` and `edge()`.
import { GPIOPinState } from 'rp2040js';

const ONE_NS = 580; // a longer high pulse is a 1
const LATCH_NS = 280e3;

function ws2812({ mcu, clock }, { data, order }, bench) {
  let bits = [];
  let edgeNs = 0;
  let high = false;
  mcu.gpio[data].addListener((state) => {
    if (high === (state === GPIOPinState.High)) return;
    high = !high;
    const lasted = clock.nanos - edgeNs;
    edgeNs = clock.nanos;
    if (high && lasted > LATCH_NS) bits = [];
    if (high || bits.push(lasted > ONE_NS ? 1 : 0) !== 16 * 24) return;
    const byte = (at) => parseInt(bits.slice(8 * at, 8 * at + 8).join(''), 2);
    const levels = [];
    for (let led = 0; led < 16; led++) {
      for (const channel of 'RGB') levels.push(byte(3 * led + order.indexOf(channel)));
    }
    bench.frame(levels);
  });
}

function matrix_keypad({ mcu }, { rows, columns }, bench) {
  const update = () => {
    let low = 0;
    rows.forEach((gpio, row) => {
      if (mcu.gpio[gpio].value === GPIOPinState.Low) low |= (bench.keys >> (4 * row)) & 15;
    });
    columns.forEach((gpio, column) => mcu.gpio[gpio].setInputValue(!((low >> column) & 1)));
  };
  for (const gpio of rows) mcu.gpio[gpio].addListener(update);
  bench.onKeys = update;
  update();
}

function piezo({ mcu }, { signal }, bench) {
  mcu.gpio[signal].addListener((state) => state === GPIOPinState.High && bench.edge());
}

export const PARTS = { ws2812, matrix_keypad, piezo };
