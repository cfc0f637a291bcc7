/** The compiled handheld. compiled/runtime.cc and engines/lcd.cc describe the module's exports. */
export class Machine {
  /** Clock cycles since power-up. */
  cycle = 0;
  #exports;
  #design;

  static async load(design) {
    const { instance } = await WebAssembly.instantiate(fromBase64(design.wasm));
    return new Machine(instance.exports, design);
  }

  constructor(exports, design) {
    this.#exports = exports;
    this.#design = design;
    exports.init();
  }

  set(port, value) {
    this.#exports.set(this.#design.ports[port], value);
  }

  get(port) {
    return this.#exports.get(this.#design.ports[port]) >>> 0;
  }

  advance(cycles) {
    this.#exports.advance(cycles);
    this.cycle += cycles;
  }

  /** Pulse RESET, which loads the LFSR with the page's seed, or else with a random state. */
  reset() {
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    const allOnes = 2 ** this.#design.lfsr.width - 1; // the one state that an LFSR never leaves
    this.set("seed", this.#design.seed ?? random % allOnes);
    this.set("rst", 1);
    this.advance(1);
    this.set("rst", 0);
  }

  /** The names of the segments that the virtual LCD finds dark. */
  lit() {
    const commons = new Uint32Array(this.#exports.memory.buffer, this.#exports.picture());
    const dark = ([, [com, seg]]) => (commons[com] >>> seg) & 1;
    return new Set(Object.entries(this.#design.segments).filter(dark).map(([name]) => name));
  }

  /** Every flip-flop, and the LCD, as plain data. Only the same build can restore it. */
  snapshot() {
    return { cycle: this.cycle, regions: this.#regions().map(toBase64) };
  }

  restore({ cycle, regions }) {
    this.#regions().forEach((region, index) => region.set(fromBase64(regions[index])));
    this.cycle = cycle;
  }

  #regions() {
    const { memory, design_address, design_size, lcd_address, lcd_size } = this.#exports;
    return [
      new Uint8Array(memory.buffer, design_address(), design_size()),
      new Uint8Array(memory.buffer, lcd_address(), lcd_size()),
    ];
  }
}

function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

function toBase64(bytes) {
  return btoa(String.fromCharCode(...bytes));
}
