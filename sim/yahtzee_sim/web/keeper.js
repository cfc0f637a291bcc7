import { notify } from "./dom.js";

/** Local storage may be forbidden or full. Then the result is null, and the player is told. */
function guarded(useStorage) {
  try {
    return useStorage();
  } catch {
    notify("This browser will not keep the game once the page closes.");
    return null;
  }
}

export const readSlot = (slot) => guarded(() => localStorage.getItem(slot));
export const writeSlot = (slot, text) => guarded(() => localStorage.setItem(slot, text));

/**
 * Keeps a game between visits, in the slot of local storage that its design names. Tabs share it.
 * The machine has `save()`, and `load(save)`, which throws an Error for a save that it refuses.
 */
export class Keeper {
  #stored = null; // the slot's text, when this tab last read or wrote it
  #kept; // the machine's own save at that moment, as text

  constructor(machine) {
    this.machine = machine;
    this.slot = machine.design.slot;
    this.#kept = JSON.stringify(machine.save());
  }

  /** Whether the game has changed since it was last saved or loaded. */
  get changed() {
    return JSON.stringify(this.machine.save()) !== this.#kept;
  }

  /** Load the save if it is new to this tab, and return whether it was loaded. */
  follow() {
    const text = readSlot(this.slot);
    if (text === null || text === this.#stored) return false;
    try {
      this.machine.load(parsedSave(text, this.machine.design.save));
    } catch (error) {
      guarded(() => this.#setAside(text, error.message));
      return false;
    }
    this.#stored = text;
    this.#kept = JSON.stringify(this.machine.save());
    return true;
  }

  /** Save the game if it has changed. A save that this tab has not loaded is never replaced. */
  keep() {
    if (!this.changed) return;
    this.#kept = JSON.stringify(this.machine.save());
    if (![null, this.#stored].includes(readSlot(this.slot))) return;
    if (writeSlot(this.slot, this.#kept) !== null) this.#stored = this.#kept;
  }

  #setAside(text, reason) {
    let number = 1;
    const aside = () => `${this.slot}/aside-${number}`;
    while (localStorage.getItem(aside()) !== null) number++;
    localStorage.setItem(aside(), text);
    localStorage.removeItem(this.slot);
    notify(`The saved game was not loaded: ${reason}. It is set aside as "${aside()}".`);
  }
}

/** The save of either game is a JSON object with a version, and with the name of its rules. */
function parsedSave(text, { version, rules }) {
  let save;
  try {
    save = JSON.parse(text);
  } catch {
    throw Error("it is damaged: it is not JSON");
  }
  const hasVersion = Number.isInteger(save?.version) && save.version >= 1;
  if (!hasVersion) throw Error("it is damaged: it has no version");
  if (save.version > version) throw Error("it is from a later version");
  if (save.rules !== rules) throw Error(`it is for other rules than the ${rules} rules`);
  return save;
}
