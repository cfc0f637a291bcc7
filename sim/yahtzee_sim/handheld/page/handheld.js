import { Machine } from "../../web/machine.js";
import { judgedChoice } from "./choices.js";
import { packSave, unpackSave } from "./save.js";

/** The compiled handheld, with the exports that engines/handheld.cc adds. */
export class Handheld extends Machine {
  /** Clock cycles since the page was opened. */
  cycle = 0;

  /** If set, it is called before every cycle. */
  probe = null;

  /** Those of this game, for its review. */
  choices = [];

  constructor(exports, design) {
    super(exports, design);
    this.set("judging", 1);
  }

  /** No call may hold two choices, which are always a tumble apart. */
  advance(cycles) {
    const stretch = this.probe ? 1 : cycles;
    for (let run = 0; run < cycles; run += stretch) {
      this.probe?.();
      this.exports.advance(stretch);
    }
    this.cycle += cycles;
    this.#followChoices();
  }

  /** As engines/base.py. */
  #followChoices() {
    const allOpen = this.get("saved__open") === 2 ** this.design.categories.length - 1;
    if (allOpen && !this.get("saved__rolls")) this.choices = [];
    const [port, last] = [(name) => this.get(`judged__${name}`), this.choices.at(-1)];
    if (port("turn") === last?.turn && port("rolls") === last?.rolls) return;
    const choice = judgedChoice(port, this.design);
    if (choice) this.choices = [...this.choices, choice].slice(-this.design.review.mostChoices);
  }

  /** Pulse RESET, which also seeds the LFSR. */
  reset() {
    this.set("seed", this.seed());
    this.set("rst", 1);
    this.advance(1);
    this.set("rst", 0);
    this.advance(this.design.startCycles); // the first frames are blank, which would read as sleep
  }

  /** The names of the segments that the virtual LCD finds dark. */
  lit() {
    const commons = this.words(this.exports.picture(), this.design.commons);
    const dark = ([, [com, seg]]) => (commons[com] >>> seg) & 1;
    return new Set(Object.entries(this.design.segments).filter(dark).map(([name]) => name));
  }

  /** Whether the LCD can be read: not while dice tumble, a total counts, or a flash is dark. */
  ready() {
    return Boolean(this.exports.ready());
  }

  asleep() {
    return !this.lit().size;
  }

  /** The game, by meaning. */
  save() {
    return unpackSave((name) => this.get(`saved__${name}`), this.design, this.choices);
  }

  /** Go on from a save. One that is refused changes nothing, and throws an Error that says why. */
  load(save) {
    for (const [name, bits] of packSave(save, this.design)) this.set(`given__${name}`, bits);
    this.set("seed", this.seed());
    if (!this.exports.load()) throw Error("no game can come to that state");
    this.choices = save.choices ?? []; // version 1 had none
    if (this.probe) this.advance(this.design.startCycles); // or it would keep the old game's pins
  }
}
