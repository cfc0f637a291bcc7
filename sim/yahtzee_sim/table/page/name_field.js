import { element, notify, withdraw } from "../../web/dom.js";

const ONLY_LATIN = "The game's screen has only Latin letters.";
const atMost = (length) => `A name has up to ${length} letters.`;

/** A text field for the name, because a phone shows its keyboard only for one, and reports edits
 * in place of keys. After an edit, the page types the keys that make the game's name match the
 * field. After any other change, the field takes the game's name. */
export class NameField {
  #field = element("#name");
  #typed = null; // the game's name, if it is as this field typed it, with the cursor at its end
  #table;
  #type;

  /** `type(text, event)` sends ASCII to the game. */
  constructor(table, type) {
    this.#table = table;
    this.#type = type;
    const field = this.#field;
    field.addEventListener("input", (event) => this.#pass(event));
    field.addEventListener("compositionend", (event) => this.#pass(event));
    // Android may report this with no `key`, and it changes nothing in the field.
    field.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "insertLineBreak") return;
      type(table.design.keyBytes.fire, event);
      this.outdate();
    });
  }

  /** Call it in every frame. `atRest` is whether the game has had every press. */
  show(shown, atRest) {
    const field = this.#field;
    if (field.hidden === shown) {
      this.outdate();
      field.hidden = !shown;
      if (shown) field.focus({ preventScroll: true });
      else [ONLY_LATIN, atMost(this.#table.design.nameLength)].forEach(withdraw);
    }
    if (!shown || !atRest || this.#typed !== null) return;
    field.value = this.#table.name;
    this.outdate();
  }

  /** The name is done, or was changed in another way. Typing will replace it. */
  outdate() {
    this.#typed = null;
    this.#field.setSelectionRange(0, this.#field.value.length);
  }

  #pass(event) {
    const { design } = this.#table;
    const { keyBytes, nameLength } = design;
    const field = this.#field;
    const plain = toAscii(field.value, design).trimStart();
    const lacks = [...field.value.normalize()].some((letter) => !toAscii(letter, design));
    const tooLong = plain.trim().length > nameLength;
    if (lacks) notify(ONLY_LATIN);
    if (tooLong) notify(atMost(nameLength));
    if ((lacks || tooLong) && !event.isComposing) field.value = plain.slice(0, nameLength);

    if (this.#typed === null) {
      // Wherever the cursor was, this leaves it behind the last place, and then erases them all.
      this.#type(`${keyBytes.right.repeat(nameLength)}x${keyBytes.erase.repeat(nameLength)}`, event);
      this.#typed = "";
    }
    // A space is typed only once a letter follows, as phones add one after each word.
    const name = plain.slice(0, nameLength).trim();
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
