import { element } from "../../web/dom.js";
import { readSlot, writeSlot } from "../../web/keeper.js";

const VOLUME = 0.12;
const LEAD_SECONDS = 0.08; // sound is queued this far ahead, as frames come unevenly
const MUTE_SLOT = "yahtzee/table/mute";

/** The loudspeaker on the sound pin, and its Mute button. Returns `wake()` and `play(samples)`. */
export function startSpeaker(sampleRate) {
  const button = element("#mute");
  let muted = readSlot(MUTE_SLOT) === "true";
  let context = null;
  let input;
  let due = 0; // when the next sample is, counted in samples

  button.setAttribute("aria-pressed", muted);
  button.addEventListener("click", () => {
    muted = !muted;
    button.setAttribute("aria-pressed", muted);
    writeSlot(MUTE_SLOT, muted);
    wake();
  });

  /** A browser allows sound only once the player has touched the page: call this at each input. */
  function wake() {
    if (muted || !navigator.userActivation?.hasBeenActive) return;
    if (!context) {
      // Larger buffers wake the processor less often.
      context = new AudioContext({ sampleRate, latencyHint: "playback" });
      // The pin is never negative. A sounder passes only its changes, and so does this filter.
      input = new BiquadFilterNode(context, { type: "highpass", frequency: 60 });
      input.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
    }
    context.resume();
  }

  function play(samples) {
    if (muted || !context) return;
    const now = Math.round(context.currentTime * sampleRate);
    const lead = Math.round(LEAD_SECONDS * sampleRate);
    if (due < now || due > now + 6 * lead) due = now + lead;
    if (samples.some(Boolean)) {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(input);
      source.start(due / sampleRate);
    }
    due += samples.length;
  }

  return { wake, play };
}
