import { describe } from "./words.js";

/** The LCD: segments for the eye, a live region for a screen reader, and a line of guidance. */
export class Display {
  #segments = document.querySelectorAll("[data-segment]");
  #lines = new Map();
  #drawn = null;
  #guidance = "";
  #machine;

  constructor(machine) {
    this.#machine = machine;
  }

  /** Call it every frame. A `remark` takes the place of the guidance. */
  refresh(remark) {
    const lit = this.#machine.lit();
    const picture = [...lit].join();
    if (picture !== this.#drawn) {
      this.#drawn = picture;
      for (const segment of this.#segments) {
        segment.classList.toggle("lit", lit.has(segment.dataset.segment));
      }
      if (this.#machine.ready()) this.#read(lit);
    }
    write(document.getElementById("guidance"), remark ?? this.#guidance);
  }

  #read(lit) {
    const design = this.#machine.design;
    const words = describe(lit, design);
    for (const [part, text] of Object.entries(words)) write(this.#line(part), text);
    write(document.getElementById("asleep"), words.asleep);
    document.getElementById("offer-review").hidden = !lit.has("prompt.game-over");
    this.#guidance = guidance(lit, design);
  }

  #line(part) {
    if (!this.#lines.has(part)) {
      const line = document.createElement("p");
      document.getElementById("words").append(line);
      this.#lines.set(part, line);
    }
    return this.#lines.get(part);
  }
}

/** As guidance.py, whose tables these are. */
function guidance(lit, design) {
  const under = (prefix) => [...lit].filter((name) => name.startsWith(prefix)).sort().join();
  const shows = (name) => {
    const sign = design.signs[name];
    return sign ? sign.patterns.includes(under(sign.prefix)) : lit.has(name);
  };
  return design.guidance.find(([needed]) => needed.every(shows))[1];
}

/** A live region announces whatever is written to it, so write only what has changed. */
function write(line, text) {
  if (line.textContent !== text) line.textContent = text;
}
