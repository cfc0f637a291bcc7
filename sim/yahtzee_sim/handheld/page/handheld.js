import { Machine, fromBase64 } from "../../web/machine.js";

/** The compiled handheld, with the exports that engines/lcd.cc adds. */
export class Handheld extends Machine {
  /** Clock cycles since power-up. */
  cycle = 0;

  advance(cycles) {
    this.exports.advance(cycles);
    this.cycle += cycles;
  }

  /** Pulse RESET, which also seeds the LFSR. */
  reset() {
    this.set("seed", this.seed());
    this.set("rst", 1);
    this.advance(1);
    this.set("rst", 0);
  }

  /** The names of the segments that the virtual LCD finds dark. */
  lit() {
    const commons = this.words(this.exports.picture(), this.design.commons);
    const dark = ([, [com, seg]]) => (commons[com] >>> seg) & 1;
    return new Set(Object.entries(this.design.segments).filter(dark).map(([name]) => name));
  }

  /** Every flip-flop, and the LCD, as plain data. Only the same build can restore it. */
  snapshot() {
    const toBase64 = (bytes) => btoa(String.fromCharCode(...bytes));
    return { cycle: this.cycle, regions: this.#regions().map(toBase64) };
  }

  restore({ cycle, regions }) {
    this.#regions().forEach((region, index) => region.set(fromBase64(regions[index])));
    this.cycle = cycle;
  }

  #regions() {
    const { memory, design_address, design_size, lcd_address, lcd_size } = this.exports;
    return [
      new Uint8Array(memory.buffer, design_address(), design_size()),
      new Uint8Array(memory.buffer, lcd_address(), lcd_size()),
    ];
  }
}
