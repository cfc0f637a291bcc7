/** A phone shows its keyboard only for a text field, and tells of edits, not of keys. This field
 * stands in while a name is written, and types whatever makes the game's name match its own. */
export class NameField {
  #field = document.getElementById("name");
  #typed = ""; // what the game has had of the field
  #design;
  #type;

  /** `type(text, event)` sends ASCII to the game. */
  constructor(design, type) {
    this.#design = design;
    this.#type = type;
    const field = this.#field;
    field.addEventListener("input", (event) => this.#pass(event));
    // Android may report these two with no `key`, and they change nothing in the field.
    field.addEventListener("beforeinput", (event) => {
      const erases = event.inputType === "deleteContentBackward" && !field.value;
      if (erases) type(design.keyBytes.erase, event);
      if (event.inputType === "insertLineBreak") {
        type(design.keyBytes.fire, event);
        this.clear();
      }
    });
  }

  /** Call it in every frame. */
  show(shown) {
    if (this.#field.hidden !== shown) return;
    this.clear();
    this.#field.hidden = !shown;
    if (shown) this.#field.focus({ preventScroll: true });
  }

  /** The name is done, or was changed in another way. */
  clear() {
    this.#field.value = this.#typed = "";
  }

  #pass(event) {
    const { keyBytes, nameLength } = this.#design;
    // A space waits for the letter after it. The first would be fire, and a keyboard adds a last.
    const name = toAscii(this.#field.value, this.#design).trim().slice(0, nameLength).trim();
    let same = 0;
    while (same < name.length && name[same] === this.#typed[same]) same++;
    this.#type(keyBytes.erase.repeat(this.#typed.length - same) + name.slice(same), event);
    this.#typed = name;
  }
}

/** As keys.py's `to_ascii`, from its table: Søren is Soren. */
export function toAscii(text, { ascii }) {
  return text.normalize().replace(/[^ -~]/gu, (letter) => ascii[letter] ?? "");
}
