import { element, write } from "../../web/dom.js";

const LEFT = 66;
const RIGHT = 450;

/** Two frames of the LCD's pins, triggered on the first common so that they stand still. */
export class Scope {
  #svg = element("#scope");
  #samples;
  #frame;
  #cursor = 0;
  #triggered = false;
  #traces = [];

  constructor({ frameCycles, commons }) {
    this.#frame = frameCycles;
    this.#samples = Array(2 * frameCycles).fill({ com: 0, comOe: 0, seg: 0 });
    for (let row = 0; row < commons + 2; row++) {
      const across = row === commons + 1;
      const zero = across ? 170 : 20 + 28 * row;
      const label = this.#add("text", { y: across ? zero + 4 : zero - 5 });
      const path = this.#add("path", across ? { class: "across" } : {});
      this.#traces.push({ zero, label, path });
    }
  }

  sample(pins) {
    const triggered = pins.comOe === 1;
    if (triggered && !this.#triggered) {
      this.#cursor = Math.ceil(this.#cursor / this.#frame) * this.#frame;
    }
    this.#triggered = triggered;
    this.#cursor %= this.#samples.length;
    this.#samples[this.#cursor++] = pins;
  }

  /** Draws every common, one line, and the segment between `common` and `line`. Returns its RMS. */
  draw(common, line) {
    const com = (n) => this.#samples.map((s) => ((s.comOe >>> n) & 1 ? (s.com >>> n) & 1 : 0.5));
    const seg = this.#samples.map((s) => (s.seg >>> line) & 1);
    const across = com(common).map((volts, at) => seg[at] - volts);

    const commons = this.#traces.length - 2;
    for (let n = 0; n < commons; n++) this.#trace(n, `COM${n}`, com(n), n === common);
    this.#trace(commons, `SEG${line}`, seg, true);
    this.#trace(commons + 1, "across", across, true);
    return Math.hypot(...across) / Math.sqrt(across.length);
  }

  #trace(row, name, volts, probed) {
    const { zero, label, path } = this.#traces[row];
    const step = (RIGHT - LEFT) / volts.length;
    const levels = volts.map((level) => zero - 18 * level);
    const d = `M${LEFT},${levels[0]}${levels.map((y) => `V${y}h${step}`).join("")}`;
    if (path.getAttribute("d") !== d) path.setAttribute("d", d);
    write(label, name);
    path.classList.toggle("probed", probed);
  }

  #add(tag, attributes) {
    const node = document.createElementNS(this.#svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return this.#svg.appendChild(node);
  }
}
