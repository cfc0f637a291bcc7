/** Mouse, touch and keys. A button is down for as long as any of them holds it. */
export class Keypad {
  #buttons = [...document.querySelectorAll("[data-button]")];
  #holders = new Map(); // a pointer's id or a key's code, to the button that it holds
  #down = 0;
  #bits;
  #onChange;

  /** `bits` has each button's bit by name, and `onChange` gets those that are down. */
  constructor(bits, onChange) {
    this.#bits = bits;
    this.#onChange = onChange;
    for (const button of this.#buttons) this.#listenTo(button);

    addEventListener("keydown", (event) => {
      const button = this.#buttonFor(event);
      if (!button) return;
      event.preventDefault();
      if (!event.repeat) this.hold(event.code, button);
    });
    addEventListener("keyup", (event) => {
      if (this.#holders.has(event.code)) event.preventDefault();
      // On a Mac, a key that is let go under Command sends no keyup.
      if (event.key === "Meta") this.releaseAll();
      else this.release(event.code);
    });
    addEventListener("blur", () => this.releaseAll());
    // A click must not move the focus, or Space and Enter would go to the last button clicked.
    addEventListener("mousedown", (event) => {
      if (!event.target.closest("button")) return;
      event.preventDefault();
      document.activeElement?.blur();
    });
  }

  hold(holder, button) {
    this.#holders.set(holder, button);
    this.#update();
  }

  release(holder) {
    this.#holders.delete(holder);
    this.#update();
  }

  releaseAll() {
    this.#holders.clear();
    this.#update();
  }

  #listenTo(button) {
    let pointed = false;
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      pointed = true;
      this.hold(event.pointerId, button);
      button.setPointerCapture(event.pointerId);
    });
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
      button.addEventListener(type, (event) => this.release(event.pointerId));
    }
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader or voice control may click without a pointer.
    button.addEventListener("click", () => {
      if (!pointed) {
        this.hold("click", button);
        this.release("click");
      }
      pointed = false;
    });
  }

  #buttonFor(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return null;
    if (document.querySelector("dialog[open]")) return null;
    const key = event.key === " " ? "space" : event.key.toLowerCase();
    const focused = event.target.closest("button, select");
    if (focused && (key === "space" || key === "enter")) {
      return this.#buttons.includes(focused) ? focused : null;
    }
    const withKey = (name) =>
      this.#buttons.find((button) =>
        button.getAttribute("aria-keyshortcuts").toLowerCase().split(" ").includes(name),
      );
    // Some layouts need Shift for a digit, and some have no Latin letters.
    const place = /^[a-z]$/.test(key) ? null : event.code.match(/^(?:Digit|Key)(.)$/)?.[1];
    return withKey(key) ?? withKey(place?.toLowerCase());
  }

  #update() {
    const held = new Set(this.#holders.values());
    let down = 0;
    for (const button of this.#buttons) {
      if (button.classList.toggle("down", held.has(button))) {
        down |= this.#bits[button.dataset.button];
      }
    }
    if (down !== this.#down) this.#onChange((this.#down = down));
  }
}
