// A finger that moves further than this is scrolling.
const TAP_PIXELS = 12;

/** Mouse, touch and keys. A button is down for as long as any of them holds it. */
export class Keypad {
  #buttons = [...document.querySelectorAll("[data-button]")];
  #holders = new Map(); // a pointer's id or a key's code, to the button that it holds
  #taps = new Map(); // a finger's id to its pointerdown, until it lifts or scrolls
  #down = new Set();
  #onChange;

  /** `onChange(name, down, pointed)` hears of each button that goes down or comes up. `pointed`
   * is true of a mouse or a finger. */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const button of this.#buttons) this.#listenTo(button);

    addEventListener("keydown", (event) => {
      const button = this.#buttonFor(event);
      if (!button) return;
      event.preventDefault();
      // Whoever plays by the legend's keys means Enter and Space as the legend has them.
      if (!this.#pressesFocused(event)) document.activeElement.blur();
      if (!event.repeat) this.#hold(event.code, button);
    });
    addEventListener("keyup", (event) => {
      if (this.#holders.has(event.code)) event.preventDefault();
      // On a Mac, a key that is let go under Command sends no keyup.
      if (event.key === "Meta") this.releaseAll();
      else this.#release(event.code);
    });
    addEventListener("blur", () => this.releaseAll());
    // A click must not move the focus, or Space and Enter would go to the last button clicked.
    addEventListener("mousedown", (event) => {
      if (!event.target.closest("button")) return;
      event.preventDefault();
      document.activeElement.blur();
    });
  }

  releaseAll() {
    this.#holders.clear();
    this.#update();
  }

  #hold(holder, button, pointed = false) {
    this.#holders.set(holder, button);
    this.#update(pointed);
  }

  #release(holder) {
    this.#holders.delete(holder);
    this.#update();
  }

  /** A finger may be starting a scroll, so it presses as it lifts. A button that can be held goes
   * down at once: a short press of one of those changes no game. */
  #listenTo(button) {
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      button.setPointerCapture(event.pointerId);
      if (event.pointerType === "mouse" || "holdable" in button.dataset) {
        this.#hold(event.pointerId, button, true);
      } else {
        this.#taps.set(event.pointerId, event);
      }
    });
    button.addEventListener("pointermove", ({ pointerId, x, y }) => {
      const tap = this.#taps.get(pointerId);
      if (tap && Math.hypot(x - tap.x, y - tap.y) > TAP_PIXELS) this.#taps.delete(pointerId);
    });
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
      button.addEventListener(type, ({ pointerId }) => {
        const tapped = this.#taps.delete(pointerId) && type === "pointerup";
        if (tapped) this.#hold(pointerId, button, true);
        this.#release(pointerId);
      });
    }
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader or voice control may click without a pointer.
    let pointed = false;
    button.addEventListener("pointerdown", () => (pointed = true));
    button.addEventListener("pointercancel", () => (pointed = false));
    button.addEventListener("click", () => {
      if (!pointed) {
        this.#hold("click", button);
        this.#release("click");
      }
      pointed = false;
    });
  }

  #pressesFocused({ key, target }) {
    return [" ", "Enter"].includes(key) && target.matches("button");
  }

  #buttonFor(event) {
    if (!isForThePage(event)) return null;
    if (this.#pressesFocused(event)) return this.#buttons.find((button) => button === event.target);
    const key = event.key === " " ? "space" : event.key.toLowerCase();
    const withKey = (name) =>
      this.#buttons.find((button) =>
        button.getAttribute("aria-keyshortcuts").toLowerCase().split(" ").includes(name),
      );
    // Some layouts need Shift for a digit, and some have no Latin letters.
    const place = /^[a-z]$/.test(key) ? null : event.code.match(/^(?:Digit|Key)(.)$/)?.[1];
    return withKey(key) ?? withKey(place?.toLowerCase());
  }

  #update(pointed) {
    const held = new Set(this.#holders.values());
    const changed = this.#buttons.filter((button) => held.has(button) !== this.#down.has(button));
    this.#down = held;
    for (const button of changed) {
      this.#onChange(button.dataset.button, button.classList.toggle("down"), pointed);
    }
  }
}

/** Whether a key is free: it is no shortcut of the browser's, and not typed in a list or dialog. */
export function isForThePage({ ctrlKey, metaKey, altKey, target }) {
  if (ctrlKey || metaKey || altKey) return false;
  return !target.closest("select") && !document.querySelector("dialog[open]");
}
