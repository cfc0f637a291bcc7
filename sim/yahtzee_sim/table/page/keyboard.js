import { dialogIsOpen, element } from "../../web/dom.js";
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
/** Only these keys repeat while they are held, as they cannot enter a score. */
const REPEATING = ["ArrowUp", "ArrowDown", "Backspace"];

/** Call `type(text, event)` with the ASCII that a terminal would send for each key. */
export function listenToKeyboard(table, type) {
  addEventListener("keydown", (event) => {
    const text = textOf(event, table);
    if (!text || dialogIsOpen() || editsTheField(event)) return;
    if (event.target.closest("button") && ["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    // Any key of the game takes the focus from a button, so that Enter is fire again.
    if (event.target.closest("button")) focusTheGame();
    if (!event.repeat || REPEATING.includes(event.key)) type(text, event);
  });
}

export function focusTheGame() {
  element("#tube").focus({ preventScroll: true });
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
