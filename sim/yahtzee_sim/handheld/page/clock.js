// Time that the page slept through is dropped, not made up for. So a hidden tab comes back at
// once, and a stall cannot turn a tap into a long press.
const MOST_SECONDS_AT_ONCE = 0.25;

/** Runs the machine in real time, and feeds it the buttons. */
export class Clock {
  /** 1 is real time. */
  speed = 1;
  /** If set, it is called before every cycle. */
  probe = null;

  #machine;
  #design;
  #then = performance.now();
  #owed = 0; // less than a cycle
  #buttons = 0;
  #changes = [];
  #settling = 0; // cycles until the buttons may change again

  constructor(machine, design) {
    this.#machine = machine;
    this.#design = design;
  }

  /** A click can be shorter than any debouncer accepts, so changes queue up, a press apart. */
  setButtons(buttons) {
    this.catchUp();
    this.#changes.push(buttons);
  }

  /** Forget the buttons, for a machine that has just been reset or restored. */
  dropButtons() {
    this.#changes = [];
    this.#buttons = 0;
  }

  catchUp() {
    const now = performance.now();
    const seconds = Math.min((now - this.#then) / 1000, MOST_SECONDS_AT_ONCE);
    const cycles = this.#owed + seconds * this.speed * this.#design.clockHz;
    this.#then = now;
    this.#owed = cycles % 1;
    this.run(Math.floor(cycles));
  }

  /** Run ahead until the machine has had every press. */
  finishPresses() {
    while (this.#changes.length || this.#settling) this.run(1);
  }

  run(cycles) {
    while (cycles > 0) {
      if (!this.#settling && this.#changes.length) {
        this.#buttons = this.#changes.shift();
        this.#settling = this.#design.pressCycles;
      }
      this.#machine.set("buttons", this.#buttons);
      const stretch = this.probe ? 1 : Math.min(cycles, this.#settling || cycles);
      this.probe?.();
      this.#machine.advance(stretch);
      this.#settling = Math.max(0, this.#settling - stretch);
      cycles -= stretch;
    }
  }
}
