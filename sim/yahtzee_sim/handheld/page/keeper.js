import { Keeper, readSlot, writeSlot } from "../../web/keeper.js";
import { openRawSave } from "./raw_save.js";

/** Tabs share one handheld. The tab that was played last saves it, and the others follow. */
export class HandheldKeeper extends Keeper {
  #presses;
  #leads = false;
  #resetSlot = `${this.slot}/reset`;
  #lastReset = readSlot(this.#resetSlot);

  constructor(machine, presses) {
    super(machine);
    this.#presses = presses;
  }

  /** Load the saved game, if there is one, and return whether there was. */
  resume() {
    this.#leads = this.follow() || openRawSave(this.machine);
    return this.#leads;
  }

  /** As in the terminal, the higher of two high scores stands, unless there was a RESET since.
   * Tabs cannot lock the storage, so a lower one does not prove a RESET: that has its own slot. */
  follow() {
    const ours = this.machine.save().high_score;
    if (!super.follow()) return false;
    this.#presses.drop();
    this.#leads = false;
    const [theirs, lastReset] = [this.machine.save(), readSlot(this.#resetSlot)];
    if (ours > theirs.high_score && lastReset === this.#lastReset) {
      this.machine.load({ ...theirs, high_score: ours });
      super.keep();
    }
    this.#lastReset = lastReset;
    return true;
  }

  /** Call it before the player does anything in this tab. */
  lead() {
    this.follow();
    this.#leads = true;
  }

  /** Save the game, and tell the other tabs that its high score was erased on purpose. */
  noteReset() {
    this.#lastReset = new Date().toISOString();
    writeSlot(this.#resetSlot, this.#lastReset);
    this.keep();
  }

  keep() {
    if (this.#leads && this.changed && !this.follow()) super.keep();
  }
}
