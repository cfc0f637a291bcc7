import { describe } from "./words.js";

/** The LCD: segments for the eye, and a live region for a screen reader. */
export class Display {
  #segments = document.querySelectorAll("[data-segment]");
  #lines = new Map();
  #drawn = null;
  #design;

  constructor(design) {
    this.#design = design;
  }

  /** Returns whether the words changed. Only the lines that did are announced. */
  show(lit) {
    const picture = [...lit].join();
    if (picture === this.#drawn) return false;
    this.#drawn = picture;
    for (const segment of this.#segments) {
      segment.classList.toggle("lit", lit.has(segment.dataset.segment));
    }

    const words = describe(lit, this.#design);
    if (!words) return false;
    let changed = false;
    for (const [part, text] of Object.entries(words)) {
      const line = this.#line(part);
      if (line.textContent === text) continue;
      line.textContent = text;
      changed = true;
    }
    document.getElementById("asleep").textContent = words.asleep;
    return changed;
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
