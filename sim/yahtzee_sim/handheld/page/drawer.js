/**
 * Where the handheld lies between visits: the browser's local storage.
 *
 * A snapshot is raw memory, so its slot is named after the very build that made it, and a checksum
 * covers both that name and the snapshot.
 */
export class Drawer {
  #slot;
  #known = null; // what this tab last put in or took out

  constructor(slot) {
    this.#slot = slot;
  }

  /** Returns whether the browser kept it. */
  put(snapshot) {
    const text = this.#sealed(JSON.stringify(snapshot));
    try {
      localStorage.setItem(this.#slot, text);
    } catch {
      return false; // storage is forbidden or full
    }
    this.#known = text;
    return true;
  }

  /** A sound snapshot that is new to this tab, or null. */
  take() {
    let text;
    try {
      text = localStorage.getItem(this.#slot);
    } catch {
      return null;
    }
    if (text === null || text === this.#known) return null;
    this.#known = text;
    const json = text.slice(text.indexOf(" ") + 1);
    return text === this.#sealed(json) ? JSON.parse(json) : null;
  }

  #sealed(json) {
    let hash = 0x811c9dc5; // FNV-1a
    for (const letter of this.#slot + json) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
    return `${hash >>> 0} ${json}`;
  }
}
