/** The game's name for each key that is not a visible character. */
const KEY_NAMES = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "fire",
  Backspace: "erase",
};
/** A held key repeats only where that can enter nothing. */
const REPEATING = ["ArrowUp", "ArrowDown", "Backspace"];

/** Call `type(text)` with the ASCII that a terminal would send for each key. */
export function listenToKeyboard(keyBytes, type) {
  addEventListener("keydown", (event) => {
    const text = textOf(event, keyBytes);
    if (!text || document.querySelector("dialog[open]")) return;
    if (event.target.closest("button") && ["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    // Whoever plays a key has left the button that had the focus, and Enter is fire again.
    if (event.target.closest("button")) focusTheGame();
    if (!event.repeat || REPEATING.includes(event.key)) type(text);
  });

  // Nor may a click leave the focus on a button.
  addEventListener("mousedown", (event) => {
    if (!event.target.closest("main button")) return;
    event.preventDefault();
    document.activeElement?.blur();
  });
}

export function focusTheGame() {
  document.getElementById("tube").focus({ preventScroll: true });
}

function textOf(event, keyBytes) {
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (shortcut && !event.getModifierState("AltGraph")) return "";
  if (event.key in KEY_NAMES) return keyBytes[KEY_NAMES[event.key]];
  if (event.key.length !== 1) return "";
  // Letters lose their accents, so that José is Jose.
  return event.key.normalize("NFD").replace(/[^ -~]/g, "");
}
