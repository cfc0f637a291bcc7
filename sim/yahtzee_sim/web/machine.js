import { element, notify } from "./dom.js";

/** A compiled design. compiled/runtime.cc describes the module's exports; a game may add more. */
export class Machine {
  /** Load the page's module, and call `start(machine, design)`. The body is busy until then. */
  static async boot(start) {
    const design = JSON.parse(element("#design").textContent);
    let module;
    try {
      module = await WebAssembly.instantiate(fromBase64(design.wasm));
    } catch (error) {
      return notify(`The game needs WebAssembly: ${error.message}`);
    }
    start(new this(module.instance.exports, design), design);
    document.body.removeAttribute("aria-busy");
  }

  /** The clock cycles that have passed in real time. */
  cycle = 0;

  constructor(exports, design) {
    this.exports = exports;
    this.design = design;
    exports.init();
  }

  set(port, value) {
    this.exports.set(this.design.ports[port], value);
  }

  get(port) {
    return this.exports.get(this.design.ports[port]) >>> 0;
  }

  /** A view of the module's memory. It holds until the next call into the module. */
  words(address, count) {
    return new Uint32Array(this.exports.memory.buffer, address, count);
  }

  /** The LFSR state to reset with: that of the page's seed, or else a random one. */
  seed() {
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    const allOnes = 2 ** this.design.lfsr.width - 1; // the one state that an LFSR never leaves
    return this.design.seed ?? random % allOnes;
  }
}

export function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}
