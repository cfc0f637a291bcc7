import { guarded } from "../../web/drawer.js";

const COMMENTS_SLOT = "yahtzee/comments";

/** The comment under the LCD, and its switch. It is about the last move, until the next one. */
export class Commentary {
  #machine;
  #reviewer;
  #switch = document.getElementById("comments");
  #line = document.getElementById("comment");
  #asked = null; // the records that the comment is about

  constructor(machine, reviewer) {
    this.#machine = machine;
    this.#reviewer = reviewer;
    this.#switch.setAttribute("aria-checked", guarded(() => localStorage[COMMENTS_SLOT]) === "on");
  }

  get #isOn() {
    return this.#switch.getAttribute("aria-checked") === "true";
  }

  toggle() {
    this.#switch.setAttribute("aria-checked", !this.#isOn);
    guarded(() => localStorage.setItem(COMMENTS_SLOT, this.#isOn ? "on" : "off"));
    this.#asked = null;
    this.#line.textContent = "";
  }

  /** Call it every frame. */
  async refresh() {
    const { records, design } = this.#machine;
    if (!this.#isOn || records === this.#asked) return;
    this.#asked = records;
    this.#line.textContent ||= design.review.solving;
    const { comment, refusal } = await this.#reviewer.report();
    const text = refusal ?? comment;
    if (records === this.#asked && text !== this.#line.textContent) this.#line.textContent = text;
  }
}
