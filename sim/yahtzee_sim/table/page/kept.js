import { Drawer } from "../../web/drawer.js";

/** Keeps the match between visits, as table/kept.py does. Tabs share one match. */
export class KeptMatch {
  #table;
  #drawer;
  #kept = ""; // the log, as it was last saved or taken

  constructor(table) {
    this.#table = table;
    this.#drawer = new Drawer(table.design.slot, (text) => this.#resume(text));
  }

  /** Go on from the save, if it is new to this tab. Returns whether it was. */
  follow() {
    return this.#drawer.take() !== null;
  }

  /** Save the match, if it has moved on here. */
  keep() {
    const { log, design } = this.#table;
    if (log === this.#kept) return;
    this.#kept = log;
    this.#drawer.put(JSON.stringify({ ...design.save, log }));
  }

  #resume(text) {
    const { version, rules } = this.#table.design.save;
    let save;
    try {
      save = JSON.parse(text);
    } catch {
      throw new Error("it is not JSON");
    }
    if (save?.version > version) throw new Error("it is from a later version");
    if (save?.version !== version || save.rules !== rules || typeof save.log !== "string") {
      throw new Error(`it is no match under the ${rules} rules`);
    }
    this.#table.replay(save.log);
    this.#kept = this.#table.log;
    return save;
  }
}
