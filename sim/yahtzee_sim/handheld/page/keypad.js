import { dialogIsOpen } from "../../web/dialogs.js";
import { PushButton } from "../../web/taps.js";

/** Mouse, touch and keys. A button is down for as long as any of them holds it. */
export class Keypad {
  #buttons = [...document.querySelectorAll("[data-button]")];
  #holders = new Map(); // a pointer's id or a key's code, to the button that it holds
  #down = new Set();
  #pushButtons;
  #onChange;

  /** `onChange(name, down, event)` hears of each button that goes down or comes up. */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#pushButtons = this.#buttons.map((button) => {
      const hold = (holder, event) => this.#hold(holder, button, event);
      return new PushButton(button, hold, (holder, event) => this.#release(holder, event));
    });

    addEventListener("keydown", (event) => {
      const button = this.#buttonFor(event);
      if (!button) return;
      event.preventDefault();
      // Whoever plays by the legend's keys means Enter and Space as the legend has them.
      if (!this.#pressesFocused(event)) document.activeElement.blur();
      if (!event.repeat) this.#hold(event.code, button, event);
    });
    addEventListener("keyup", (event) => {
      if (this.#holders.has(event.code)) event.preventDefault();
      // On a Mac, a key that is let go under Command sends no keyup.
      if (event.key === "Meta") this.releaseAll(event);
      else this.#release(event.code, event);
    });
    addEventListener("blur", (event) => this.releaseAll(event));
    // A click must not move the focus, or Space and Enter would go to the last button clicked.
    addEventListener("mousedown", (event) => {
      if (!event.target.closest("button")) return;
      event.preventDefault();
      document.activeElement.blur();
    });
  }

  /** Call it in every frame. */
  poll() {
    for (const button of this.#pushButtons) button.poll();
  }

  releaseAll(event) {
    this.#holders.clear();
    this.#update(event);
  }

  #hold(holder, button, event) {
    this.#holders.set(holder, button);
    this.#update(event);
  }

  #release(holder, event) {
    this.#holders.delete(holder);
    this.#update(event);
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

  #update(event) {
    const held = new Set(this.#holders.values());
    const changed = this.#buttons.filter((button) => held.has(button) !== this.#down.has(button));
    this.#down = held;
    for (const button of changed) {
      this.#onChange(button.dataset.button, button.classList.toggle("down"), event);
    }
  }
}

/** Whether a key is free: it is no shortcut of the browser's, and not typed in a list or dialog. */
export function isForThePage({ ctrlKey, metaKey, altKey, target }) {
  if (ctrlKey || metaKey || altKey) return false;
  return !target.closest("select") && !dialogIsOpen();
}
