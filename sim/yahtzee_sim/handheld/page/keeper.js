import { Drawer, guarded } from "../../web/drawer.js";
import { openRawSave } from "./raw_save.js";

/**
 * Keeps the game in local storage. Tabs share one handheld: the tab that was played last saves it,
 * and the others follow.
 */
export class Keeper {
  #machine;
  #presses;
  #drawer;
  #leads = false;
  #kept = null; // the text of the game as it was last saved or loaded
  #resetSlot;
  #lastReset;

  constructor(machine, presses) {
    this.#machine = machine;
    this.#presses = presses;
    this.#drawer = new Drawer(machine.design.slot, (text) => this.#load(text));
    this.#resetSlot = `${machine.design.slot}/reset`;
    this.#lastReset = this.#readReset();
  }

  /** Load the saved game, if there is one, and return whether there was. */
  resume() {
    this.#leads = this.follow() || openRawSave(this.#machine);
    return this.#leads;
  }

  /** Load what another tab has saved, and return whether there was anything new. */
  follow() {
    const best = this.#machine.save().high_score;
    const save = this.#drawer.take();
    if (!save) return false;
    this.#presses.drop();
    this.#leads = false;
    this.#kept = JSON.stringify(save);

    // That tab may have saved before it heard of our high score. Only a RESET lowers one.
    const lastReset = this.#readReset();
    if (best > save.high_score && lastReset === this.#lastReset) {
      this.#machine.load({ ...save, high_score: best });
      this.#put(JSON.stringify(this.#machine.save()));
    }
    this.#lastReset = lastReset;
    return true;
  }

  /** Call it before the player does anything in this tab. */
  lead() {
    this.follow();
    this.#leads = true;
  }

  /** Tell the other tabs that the high score is erased on purpose. */
  noteReset() {
    this.#lastReset = new Date().toISOString();
    guarded(() => localStorage.setItem(this.#resetSlot, this.#lastReset));
  }

  /** Save the game, if it has changed. */
  keep() {
    if (!this.#leads) return;
    const text = JSON.stringify(this.#machine.save());
    if (text !== this.#kept && !this.follow()) this.#put(text);
  }

  #readReset() {
    return guarded(() => localStorage.getItem(this.#resetSlot));
  }

  #put(text) {
    this.#drawer.put(text);
    this.#kept = text;
  }

  #load(text) {
    let save;
    try {
      save = JSON.parse(text);
    } catch {
      throw Error("it is damaged");
    }
    this.#machine.load(save);
    return save;
  }
}
