import { followsAtOnce } from "../../web/buttons.js";
import { dialogIsOpen, elements } from "../../web/dom.js";

/** Each key works the button whose `aria-keyshortcuts` names it. It holds a button of the game
 * down, and clicks any other button. */
export function listenToKeys(buttons) {
  addEventListener("keydown", (event) => {
    const { ctrlKey, metaKey, altKey, target } = event;
    if (ctrlKey || metaKey || altKey || target.closest("select") || dialogIsOpen()) return;
    const pressesFocused = [" ", "Enter"].includes(event.key) && target.matches("button");
    const button = pressesFocused ? target : buttonFor(event);
    if (button?.dataset.button) {
      event.preventDefault();
      // After any other key of the game, Enter and Space are SELECT and ROLL again.
      if (!pressesFocused) document.activeElement.blur();
      if (!event.repeat) buttons.hold(event.code, [button.dataset.button], event);
    } else if (!pressesFocused && !event.repeat) {
      button?.click();
    }
  });
  addEventListener("keyup", (event) => {
    // On a Mac, a key that is let go under Command sends no keyup.
    if (event.key === "Meta") buttons.releaseAll(event);
    else if (buttons.hold(event.code, [], event)) event.preventDefault();
  });
}

function buttonFor(event) {
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  const withKey = (name) =>
    elements("[aria-keyshortcuts]").find((button) =>
      button.getAttribute("aria-keyshortcuts").toLowerCase().split(" ").includes(name),
    );
  // Some layouts need Shift for a digit, and some have no Latin letters.
  const place = /^[a-z]$/.test(key) ? null : event.code.match(/^(?:Digit|Key)(.)$/)?.[1];
  return withKey(key) ?? withKey(place?.toLowerCase());
}

let countsOnce = null; // the last click, if a second one would lose the player a turn or a roll

/** Whether a press is the second half of a double-click on SELECT, or on a ROLL that woke the
 * game. Call it for every press. */
export function isSecondClick(name, event, asleep) {
  if (!(event instanceof PointerEvent)) return false;
  if (countsOnce?.name === name && followsAtOnce(event, countsOnce)) return true;
  const risky = name === "SELECT" || (name === "ROLL" && asleep);
  countsOnce = risky ? { name, timeStamp: event.timeStamp } : null;
  return false;
}
