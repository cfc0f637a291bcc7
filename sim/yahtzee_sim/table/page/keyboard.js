import { dialogIsOpen } from "../../web/dialogs.js";
import { toAscii } from "./name_field.js";

/** The game's name for each key that is not a visible character. */
const KEY_NAMES = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "fire",
  Backspace: "erase",
  Escape: "escape",
};
/** A held key repeats only where that can enter nothing. */
const REPEATING = ["ArrowUp", "ArrowDown", "Backspace"];

/** Call `type(text, event)` with the ASCII that a terminal would send for each key. */
export function listenToKeyboard(table, type) {
  addEventListener("keydown", (event) => {
    const text = textOf(event, table);
    if (!text || dialogIsOpen() || editsTheField(event)) return;
    if (event.target.closest("button") && ["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    // Whoever plays a key has left the button that had the focus, and Enter is fire again.
    if (event.target.closest("button")) focusTheGame();
    if (!event.repeat || REPEATING.includes(event.key)) type(text, event);
  });

  // Nor may a click leave the focus on a button.
  addEventListener("mousedown", (event) => {
    if (!event.target.closest("main button")) return;
    event.preventDefault();
    if (document.activeElement.matches("button")) document.activeElement.blur();
  });
}

export function focusTheGame() {
  document.getElementById("tube").focus({ preventScroll: true });
}

function editsTheField({ target, key, isComposing }) {
  return target.matches("input") && (isComposing || key === "Backspace" || key.length === 1);
}

function textOf(event, table) {
  const { key, target } = event;
  const { keyBytes } = table.design;
  // Windows reports AltGr as Ctrl with Alt. Only a name has any use for its letters.
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (event.getModifierState("AltGraph") ? !table.naming : shortcut) return "";
  if (key in KEY_NAMES) return keyBytes[KEY_NAMES[key]];
  // Where the set-up has no use for it, and on a button, Tab moves the focus as usual.
  if (key === "Tab" && !target.closest("button") && !table.get("in_match")) {
    return event.shiftKey ? keyBytes.back : table.naming ? "\t" : "";
  }
  if (key.length !== 1) return "";
  return table.naming ? toAscii(key, table.design) : key.replace(/[^ -~]/, "");
}
