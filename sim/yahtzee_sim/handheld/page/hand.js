import { followsAtOnce } from "../../web/taps.js";

/** Passes the player's presses on, but for slips that would cost a turn or a game. */
export class Hand {
  #machine;
  #presses;
  #on;
  #once = null; // the last click, if a second one would do what it did not

  constructor(machine, presses, on) {
    this.#machine = machine;
    this.#presses = presses;
    this.#on = on;
  }

  press(name, event) {
    if (event instanceof PointerEvent && this.#isSecondClick(name, event)) return;
    if (name === "NEW_GAME") return this.#on.press();
    this.#on.endReminder();
    this.#presses.add(name, true);
  }

  release(name) {
    if (name === "NEW_GAME") this.#on.release();
    else this.#presses.add(name, false);
  }

  /** A double-click counts once on SELECT, and on a ROLL that wakes the game. */
  #isSecondClick(name, event) {
    if (this.#once?.name === name && followsAtOnce(event, this.#once)) return true;
    const wakes = name === "ROLL" && this.#machine.asleep();
    this.#once = name === "SELECT" || wakes ? { name, timeStamp: event.timeStamp } : null;
    return false;
  }
}
