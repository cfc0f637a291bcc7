import { Machine } from "../../web/machine.js";
import { NO_RECORDS, packSave, soundRecords, unpackFields, unpackSave } from "./save.js";

/** The compiled handheld, with the exports that engines/handheld.cc adds. */
export class Handheld extends Machine {
  /** If set, it is called before every cycle. */
  probe = null;

  /** The save's lists, for the review. Each change makes a new object. */
  records = NO_RECORDS;

  #lastMove = null;

  /** Only the last move of a call is noted. So a call must not span both a press and a tumble. */
  advance(cycles) {
    const stretch = this.probe ? 1 : cycles;
    for (let run = 0; run < cycles; run += stretch) {
      this.probe?.();
      this.exports.advance(stretch);
    }
    this.cycle += cycles;
    this.#noteMove();
  }

  /** Add the harness's last move to the records if it is new, as engines/base.py does. */
  #noteMove() {
    const allOpen = this.get("saved__open") === 2 ** this.design.categories.length - 1;
    if (allOpen && !this.get("saved__rolls")) this.records = NO_RECORDS;
    const move = unpackFields(this.design.schema.lists.moves, (name) => this.get(`move__${name}`));
    const text = JSON.stringify(move);
    if (move.rolls && text !== this.#lastMove) {
      const { moves } = this.records;
      const earlier = move.by === "coach" && moves.at(-1)?.by === "coach" ? moves.slice(0, -1) : moves;
      this.records = { ...this.records, moves: [...earlier, move] };
    }
    this.#lastMove = text;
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

  /** The game, in the format of docs/reference/saves.md. */
  save() {
    return unpackSave((name) => this.get(`saved__${name}`), this.design, this.records);
  }

  /** Go on from a save. One that is refused changes nothing, and throws an Error that says why. */
  load(save) {
    const ports = packSave(save, this.design.schema);
    for (const [name, bits] of Object.entries(ports)) this.set(`given__${name}`, bits);
    this.set("seed", this.seed());
    if (!this.exports.load()) throw Error("no game can come to that state");
    this.records = soundRecords(save, this.design.schema);
    this.#lastMove = null;
    if (this.probe) this.advance(this.design.startCycles); // for the probe to see the new pins
  }
}
