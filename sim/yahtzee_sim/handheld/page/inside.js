import { dialogIsOpen, element, elements, made, onClick } from "../../web/dom.js";
import { Scope } from "./scope.js";

const REFRESH_MS = 100;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The inside panel. All that it shows comes from the harness's probes and pins. */
export class Inside {
  #panel = element("#inside");
  #probed = element("#probed");
  #speeds = elements("[data-speed]");
  #drawn = 0;
  #machine;
  #clock;
  #presses;
  #scope;

  constructor(machine, clock, presses) {
    this.#machine = machine;
    this.#clock = clock;
    this.#presses = presses;
    this.#scope = new Scope(machine.design);
    this.#build();

    onClick("#look", () => this.#open(this.#panel.hidden));
    onClick("#close", () => this.#open(false));
    addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !this.#panel.hidden && !dialogIsOpen()) this.#open(false);
    });
    onClick("#step", () => {
      this.#setSpeed(0);
      presses.run(1);
      this.#draw();
    });
    for (const button of this.#speeds) {
      button.addEventListener("click", () => this.#setSpeed(Number(button.dataset.speed)));
    }
    this.#probed.addEventListener("change", () => this.#probe(this.#probed.value));
    onClick("#lcd", (event) => {
      if (!this.#panel.hidden) this.#probe(segmentNearest(event));
    });
  }

  /** Call it every frame. While the clock is slowed, it returns a line that says so. */
  refresh() {
    const now = performance.now();
    const { speed } = this.#clock;
    if (!this.#panel.hidden && now >= this.#drawn + REFRESH_MS * speed) {
      // A running LFSR flickers, so reduced motion shows it once a second.
      const sameSecond = Math.floor(now / 1000) === Math.floor(this.#drawn / 1000);
      this.#drawn = now;
      this.#draw({ withLfsr: !(reducedMotion.matches && sameSecond) });
    }
    if (speed === 1) return null;
    const [next, ...more] = this.#presses.waiting.map((name) => name.replace("_", " "));
    const waiting = more.length ? `${next} and ${more.length} more wait` : `${next} waits`;
    return `The clock is ${speed ? "slowed" : "stopped"}. ${next ? `${waiting} for it.` : ""}`;
  }

  #build() {
    const { lfsr, states, segments } = this.#machine.design;
    for (let index = 0; index < lfsr.width; index++) {
      const bit = element("#lfsr").appendChild(made("i"));
      bit.classList.toggle("tap", lfsr.taps.includes(index + 1));
      bit.classList.toggle("face", index < lfsr.faceBits);
    }
    element("#states").append(...states.map((name) => made("li", name)));
    this.#probed.append(...Object.keys(segments).sort().map((name) => new Option(name)));
    this.#probe("prompt.roll");
  }

  #open(open) {
    const get = (port) => this.#machine.get(port);
    const pins = () => ({ com: get("com"), comOe: get("com_oe"), seg: get("seg") });
    if (this.#panel.contains(document.activeElement)) element("#look").focus({ preventScroll: true });
    this.#panel.hidden = !open;
    element("#look").setAttribute("aria-expanded", open);
    this.#machine.probe = open ? () => this.#scope.sample(pins()) : null;
    this.#setSpeed(1);
    if (open) element("main").scrollIntoView(); // for the LCD
  }

  #setSpeed(speed) {
    this.#clock.catchUp();
    // Presses that waited for a slow clock must not all fire at once.
    if (speed === 1 && this.#clock.speed < 1) this.#presses.drop();
    this.#clock.speed = speed;
    for (const button of this.#speeds) {
      button.setAttribute("aria-pressed", Number(button.dataset.speed) === speed);
    }
    this.#draw();
  }

  #probe(name) {
    this.#probed.value = name;
    for (const segment of elements("[data-segment]")) {
      segment.classList.toggle("probed", segment.dataset.segment === name);
    }
    this.#draw();
  }

  #draw({ withLfsr = true } = {}) {
    const machine = this.#machine;
    const { clockHz, categories, segments, threshold } = machine.design;
    element("#clocks").textContent = `${machine.cycle} cycles of ${clockHz} Hz`;

    if (withLfsr) {
      const lfsr = machine.get("lfsr");
      element("#lfsr-value").textContent = `0x${lfsr.toString(16).padStart(8, "0")}`;
      elements("#lfsr i").forEach((bit, index) => bit.classList.toggle("one", (lfsr >>> index) & 1));
    }

    const state = machine.get("register__state");
    elements("#states li").forEach((item, code) => item.setAttribute("aria-current", code === state));

    for (const output of elements("[data-probe]")) {
      const value = machine.get(output.dataset.probe);
      output.textContent = "category" in output.dataset ? categories[value] : value;
    }

    const rms = this.#scope.draw(...segments[this.#probed.value]);
    element("#rms").textContent = `${rms.toFixed(2)} Vdd RMS: ${rms > threshold ? "dark" : "clear"}`;
  }
}

/** The name of the segment with the shape nearest to a point. Each pip is a shape of its own. */
function segmentNearest({ x, y }) {
  const shapes = elements("[data-segment] > *").map((shape) => {
    const { left, right, top, bottom } = shape.getBoundingClientRect();
    return {
      name: shape.parentNode.dataset.segment,
      toBox: Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)),
      toMiddle: Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y),
    };
  });
  return shapes.sort((a, b) => a.toBox - b.toBox || a.toMiddle - b.toMiddle)[0].name;
}
