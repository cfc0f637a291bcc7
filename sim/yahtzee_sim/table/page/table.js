import { Machine } from "../../web/machine.js";

// After this long with nothing to do, the clock stops. It is longer than any pause in a tune, and
// than the debouncing of a contact that has opened.
const LINGER_SECONDS = 1 / 16;

/** The compiled table game. table/machine.cc and replay.cc describe the module's exports. */
export class Table extends Machine {
  /** It is called with the sound pin's samples, for all the time that passes. */
  onSound = () => {};

  #idle = 0; // cycles since anything happened

  powerUp() {
    this.set("no_terminal", 1);
    this.exports.power_up(this.seed());
  }

  /** As `powerUp`, but the set-up will offer the last names. */
  newMatch() {
    this.exports.new_match(this.seed());
  }

  /** Send ASCII to the serial input. */
  type(text) {
    for (const letter of text) this.exports.send(letter.charCodeAt(0));
  }

  /** Whether a name is being written. */
  get naming() {
    return Boolean(this.get("naming"));
  }

  /** That name, as the screen has it. */
  get name() {
    const { memory, name_text } = this.exports;
    const letters = new Uint8Array(memory.buffer, name_text(), this.design.nameLength);
    return new TextDecoder().decode(letters).trimEnd();
  }

  /** Whether the screen is up to date, and only a person can change it. */
  get quiet() {
    return Boolean(this.exports.quiet());
  }

  /** Let time pass. A game that only waits is not clocked, and so costs no battery. */
  advance(cycles) {
    const { exports } = this;
    this.cycle += cycles;
    if (!this.quiet || this.get("joystick")) this.#idle = 0;
    if (this.#idle > LINGER_SECONDS * this.design.clockHz) return;
    exports.advance(cycles);
    const { buffer } = exports.memory;
    const samples = new Float32Array(buffer, exports.sound_samples(), exports.sound_length());
    this.#idle = samples.some(Boolean) ? 0 : this.#idle + cycles;
    this.onSound(samples);
  }

  /** A word for each cell of the screen, in reading order. */
  cells() {
    return this.words(this.exports.cells(), this.design.rows * this.design.columns);
  }

  /** The match so far; empty between matches. */
  get log() {
    const { memory, log_text, log_length } = this.exports;
    return new TextDecoder().decode(new Uint8Array(memory.buffer, log_text(), log_length()));
  }

  save() {
    return { ...this.design.save, log: this.log };
  }

  /** Go on from a save. If its log is not a match, throw an Error, and go on as before. */
  load({ log }) {
    const { rules } = this.design.save;
    if (typeof log !== "string") throw Error(`it is not a match under the ${rules} rules`);
    const text = new TextEncoder().encode(log);
    if (text.length > this.design.logBytes) throw Error("its log is too long");
    new Uint8Array(this.exports.memory.buffer).set(text, this.exports.replay_text());
    const word = this.exports.replay(this.seed(), text.length);
    if (word) throw Error(`the game cannot play word ${word} of its log`);
  }
}
