/** Feeds the machine its buttons. A click can be shorter than any debouncer accepts, so changes
 * queue up, a press apart. */
export class Presses {
  /** If set, it is called before every cycle. */
  probe = null;

  #machine;
  #buttons = 0;
  #changes = [];
  #settling = 0; // cycles until the buttons may change again

  constructor(machine) {
    this.#machine = machine;
  }

  add(buttons) {
    this.#changes.push(buttons);
  }

  /** Forget the buttons, for a machine that has just been reset or restored. */
  drop() {
    this.#changes = [];
    this.#buttons = 0;
  }

  /** Run ahead until the machine has had every press. */
  finish() {
    while (this.#changes.length || this.#settling) this.run(1);
  }

  run(cycles) {
    while (cycles > 0) {
      if (!this.#settling && this.#changes.length) {
        this.#buttons = this.#changes.shift();
        this.#settling = this.#machine.design.pressCycles;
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
