import { guarded } from "../../web/drawer.js";

const VOLUME = 0.12;
const LEAD_SECONDS = 0.08; // sound is queued this far ahead, as frames come unevenly
const MUTE_SLOT = "yahtzee/table/mute";

/** Plays the sound pin, and has the Mute button. */
export class Speaker {
  #button = document.getElementById("mute");
  #sampleRate;
  #context = null;
  #input;
  #due = 0; // when the next sample is, counted in samples
  #muted;

  constructor(sampleRate) {
    this.#sampleRate = sampleRate;
    this.#mute(guarded(() => localStorage.getItem(MUTE_SLOT)) === "true");
    this.#button.addEventListener("click", () => {
      this.#mute(!this.#muted);
      guarded(() => localStorage.setItem(MUTE_SLOT, this.#muted));
      this.wake();
    });
  }

  /** A browser allows sound only once the player has touched the page: call this at each input. */
  wake() {
    if (this.#muted || !navigator.userActivation?.hasBeenActive) return;
    if (!this.#context) {
      // Larger buffers wake the processor less often.
      const context = new AudioContext({ sampleRate: this.#sampleRate, latencyHint: "playback" });
      // The pin is never negative. A sounder passes only its changes, and so does this filter.
      this.#input = new BiquadFilterNode(context, { type: "highpass", frequency: 60 });
      this.#input.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
      this.#context = context;
    }
    this.#context.resume();
  }

  play(samples) {
    const context = this.#context;
    if (this.#muted || !context) return;
    const sampleRate = this.#sampleRate;
    const now = Math.round(context.currentTime * sampleRate);
    const lead = Math.round(LEAD_SECONDS * sampleRate);
    if (this.#due < now || this.#due > now + 6 * lead) this.#due = now + lead;
    if (samples.some(Boolean)) {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(this.#input);
      source.start(this.#due / sampleRate);
    }
    this.#due += samples.length;
  }

  #mute(muted) {
    this.#muted = muted;
    this.#button.setAttribute("aria-pressed", muted);
  }
}
