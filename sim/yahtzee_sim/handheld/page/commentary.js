import { guarded } from "../../web/drawer.js";
import { commentOn } from "./choices.js";

const COMMENTS_SLOT = "yahtzee/comments";

/** The coach's comments under the LCD, and their switch. A comment stands until the next press. */
export class Commentary {
  #machine;
  #switch = document.getElementById("comments");
  #switched = false;
  #dismissed;

  constructor(machine) {
    this.#machine = machine;
    this.#switch.setAttribute("aria-checked", guarded(() => localStorage[COMMENTS_SLOT]) === "on");
    this.dismiss();
  }

  get #isOn() {
    return this.#switch.getAttribute("aria-checked") === "true";
  }

  toggle() {
    this.dismiss();
    this.#switched = true;
    this.#switch.setAttribute("aria-checked", !this.#isOn);
    guarded(() => localStorage.setItem(COMMENTS_SLOT, this.#isOn ? "on" : "off"));
  }

  dismiss() {
    this.#switched = false;
    this.#dismissed = this.#machine.choices.at(-1);
  }

  /** What to say in place of the guidance, or null. */
  line() {
    const { choices, design } = this.#machine;
    const last = choices.at(-1);
    const fresh = this.#isOn && last && last !== this.#dismissed;
    if (!(this.#switched || fresh) || this.#machine.asleep()) return null;
    if (this.#switched) return design.review.phrases[this.#isOn ? "on" : "off"];
    return commentOn(last, design.review);
  }
}
