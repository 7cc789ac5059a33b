// The piezo: one square-wave oscillator, whose pitch and gain are scheduled on the audio clock.

const LEAD_S = 0.045; // tones are played this far behind the console, so that none arrives late
const MOST_LEAD_S = 0.12; // the two clocks drift; beyond this they are brought together again
const RAMP_S = 0.0012; // long enough not to click
const VOLUME = 0.12;

export class Piezo {
  #context;
  #pitch;
  #gain;
  #master;
  #offset = -Infinity;
  #sounding = false;
  #audible = true;

  // Browsers allow sound only after a gesture.
  wake() {
    if (!this.#context) {
      this.#context = new AudioContext({ latencyHint: 'interactive' });
      const oscillator = new OscillatorNode(this.#context, { type: 'square' });
      const envelope = new GainNode(this.#context, { gain: 0 });
      const master = new GainNode(this.#context, { gain: this.#audible ? VOLUME : 0 });
      oscillator.connect(envelope).connect(master).connect(this.#context.destination);
      oscillator.start();
      [this.#pitch, this.#gain, this.#master] = [oscillator.frequency, envelope.gain, master.gain];
    }
    this.#context.resume();
  }

  set audible(on) {
    this.#audible = on;
    this.#master?.setTargetAtTime(on ? VOLUME : 0, this.#context.currentTime, 0.01);
  }

  // `tones` are [seconds, hertz, loudness], on a clock that reads `now` as they are sent.
  play(tones, now) {
    if (!this.#context || !tones.length) return;
    const { currentTime } = this.#context;
    const lead = tones[0][0] + this.#offset - currentTime;
    if (lead < 0 || (lead > MOST_LEAD_S && !this.#sounding)) {
      this.#pitch.cancelScheduledValues(currentTime);
      this.#gain.cancelScheduledValues(currentTime);
      this.#offset = currentTime + Math.max(LEAD_S, now - tones[0][0]) - now;
    }
    for (const [seconds, hertz, loudness] of tones) {
      const at = Math.max(0, seconds + this.#offset);
      if (hertz) this.#pitch.setValueAtTime(hertz, at);
      this.#gain.setTargetAtTime(loudness, at, RAMP_S);
      this.#sounding = hertz > 0;
    }
  }

  silence() {
    this.#gain?.cancelScheduledValues(this.#context.currentTime);
    this.#gain?.setTargetAtTime(0, this.#context.currentTime, RAMP_S);
    this.#sounding = false;
  }
}
