import { notify } from "./notice.js";

/** Where a game lies between visits: one slot of the browser's local storage. */
export class Drawer {
  #slot;
  #read;
  #known = null; // what this tab last put in or took out

  /** `read(text)` returns what a save holds, or throws an Error that says what is wrong with it. */
  constructor(slot, read) {
    this.#slot = slot;
    this.#read = read;
  }

  /** What a sound save holds, if it is new to this tab; otherwise null. */
  take() {
    const text = guarded(() => localStorage.getItem(this.#slot));
    if (text === null || text === this.#known) return null;
    try {
      const save = this.#read(text);
      this.#known = text;
      return save;
    } catch (error) {
      guarded(() => this.#setAside(text, error.message));
      return null;
    }
  }

  /** Replace the save, unless it is one that this tab has not taken: call `take` first. */
  put(text) {
    guarded(() => {
      if (![null, this.#known].includes(localStorage.getItem(this.#slot))) return;
      localStorage.setItem(this.#slot, text);
      this.#known = text;
    });
  }

  #setAside(text, reason) {
    let number = 1;
    const aside = () => `${this.#slot}/aside-${number}`;
    while (localStorage.getItem(aside()) !== null) number++;
    localStorage.setItem(aside(), text);
    localStorage.removeItem(this.#slot);
    notify(`The saved game was not loaded: ${reason}. It is set aside as "${aside()}".`);
  }
}

/** Storage may be forbidden or full. Then the result is null, and the player is told. */
export function guarded(useStorage) {
  try {
    return useStorage();
  } catch {
    notify("This browser will not keep the game once the page closes.");
    return null;
  }
}
