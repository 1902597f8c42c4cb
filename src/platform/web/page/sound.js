// Plays what the engine mixes. Each frame brings enough to last until a little after the next.

const rate = 48000;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  #queued = 0; // The sample of the context's at which what is queued ends.
  #longestGap = 0; // Between two frames of late, in seconds.
  #lastAsked = performance.now();

  /** A browser allows this only on a click or a key. */
  start() {
    this.#context ??= new AudioContext({ sampleRate: rate });
    this.resume();
  }

  pause() {
    this.#context?.suspend();
  }

  resume() {
    this.#context?.resume();
  }

  /** How many samples to mix. While nothing can be heard they are dropped, so sounds still end. */
  wanted() {
    const gap = Math.min((performance.now() - this.#lastAsked) / 1000, 0.1);
    this.#lastAsked = performance.now();
    if (this.#context?.state !== "running") return Math.round(gap * rate);
    this.#longestGap = Math.max(gap, this.#longestGap * 0.995);
    const now = this.#context.currentTime * rate;
    const goal = now + (0.04 + 2 * this.#longestGap) * rate;
    return Math.max(Math.round(goal - Math.max(this.#queued, now)), 0);
  }

  /** @param {Float32Array} samples Left and right in turn. */
  play(samples) {
    const length = samples.length / 2;
    if (this.#context?.state !== "running" || length === 0) return;
    const buffer = this.#context.createBuffer(2, length, rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let index = 0; index < length; ++index) channel[index] = samples[2 * index + side];
    }
    const now = this.#context.currentTime * rate;
    if (this.#queued < now) this.#queued = Math.ceil(now + 0.02 * rate);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#queued / rate);
    this.#queued += length;
  }
}
