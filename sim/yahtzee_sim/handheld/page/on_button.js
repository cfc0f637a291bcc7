import { element } from "../../web/dom.js";

const ON = "NEW_GAME";
const REMINDER_SECONDS = 4;

/** The ON / NEW GAME button. Holding it erases the game, so a bar and a line warn the player. */
export class OnButton {
  #bar = element("#hold");
  #machine;
  #presses;
  #remindUntil = 0; // a cycle
  #wokeAt = null; // a cycle, while the press that woke the game is still down

  constructor(machine, presses) {
    this.#machine = machine;
    this.#presses = presses;
    this.#bar.max = machine.design.holdCycles;
  }

  /** A press that wakes the game reaches the machine as a short one, however long it lasts. */
  press() {
    this.#presses.add(ON, true);
    if (!this.#machine.asleep()) return;
    this.#presses.add(ON, false);
    this.#wokeAt = this.#machine.cycle;
  }

  /** The gateware's timer may run late. So a hold that filled the bar is made long enough. */
  release() {
    const { holdCycles, longPressCycles, clockHz } = this.#machine.design;
    const held = this.#presses.heldFor(ON);
    if (held >= holdCycles) {
      this.#presses.add(ON, true, Math.max(1, longPressCycles - held));
    } else if (this.#wokeAt === null) {
      this.#remindUntil = this.#machine.cycle + REMINDER_SECONDS * clockHz;
    }
    this.#presses.add(ON, false);
    this.#wokeAt = null;
  }

  /** A whole hold, for a player who cannot keep a button down. */
  holdForPlayer() {
    this.#presses.add(ON, true, this.#machine.design.longPressCycles);
    this.#presses.add(ON, false);
  }

  /** Another button was pressed, so the player has moved on. */
  endReminder() {
    this.#remindUntil = 0;
  }

  /** Call it every frame. It draws the bar, and returns what there is to say, if anything. */
  refresh() {
    const { cycle, design } = this.#machine;
    const waking = this.#wokeAt !== null;
    const held = waking ? 0 : this.#presses.heldFor(ON);
    const full = held >= design.holdCycles;
    if (full) this.endReminder();
    this.#bar.hidden = !held && cycle >= this.#remindUntil;
    this.#bar.value = held;

    if (waking && cycle > this.#wokeAt + design.holdCycles) {
      return "Awake. For a new game, let go and hold it again.";
    }
    if (full) return "A new game.";
    return this.#bar.hidden ? null : "Hold for a new game: keep it down until the bar is full.";
  }
}
