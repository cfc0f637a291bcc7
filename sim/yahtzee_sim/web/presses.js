/** Feeds the machine its buttons. A click can be shorter than any debouncer accepts, so changes
 * queue up, a press apart. */
export class Presses {
  #machine;
  #port;
  #changes = [];
  #since = new Map(); // each button that the machine has down, and the cycle in which it went down
  #settling = 0; // cycles until the buttons may change again

  /** The input `port` takes the buttons. The design has `buttons` (each one's bit, by name) and
   * `pressCycles`; the machine has `advance(cycles)` and `cycle`. */
  constructor(machine, port) {
    this.#port = port;
    this.#machine = machine;
  }

  /** Queue a change, which the next one follows after `cycles` at the soonest. */
  add(name, down, cycles = this.#machine.design.pressCycles) {
    this.#changes.push({ name, down, cycles });
  }

  /** The buttons whose presses the machine has not had yet. */
  get waiting() {
    return this.#changes.filter(({ down }) => down).map(({ name }) => name);
  }

  /** For how many cycles the machine has had that button down. */
  heldFor(name) {
    return this.#since.has(name) ? this.#machine.cycle - this.#since.get(name) : 0;
  }

  /** Let go of every button, and forget those that wait. */
  drop() {
    this.#changes = [];
    this.#since.clear();
    this.#settling = 0;
    this.#drive();
  }

  /** Run ahead until the machine has had every press. */
  finish() {
    while (this.#changes.length || this.#settling) this.run(this.#settling || 1);
  }

  run(cycles) {
    while (cycles > 0) {
      if (!this.#settling && this.#changes.length) this.#apply(this.#changes.shift());
      const stretch = Math.min(cycles, this.#settling || cycles);
      this.#machine.advance(stretch);
      this.#settling = Math.max(0, this.#settling - stretch);
      cycles -= stretch;
    }
  }

  #apply({ name, down, cycles }) {
    if (!down) this.#since.delete(name);
    else if (!this.#since.has(name)) this.#since.set(name, this.#machine.cycle);
    this.#settling = cycles;
    this.#drive();
  }

  #drive() {
    const bits = [...this.#since.keys()].map((name) => this.#machine.design.buttons[name]);
    this.#machine.set(this.#port, bits.reduce((all, bit) => all | bit, 0));
  }
}
