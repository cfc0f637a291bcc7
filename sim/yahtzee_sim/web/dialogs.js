/** Whether a dialog covers the game, which then takes no input. */
export function dialogIsOpen() {
  return document.querySelector("dialog[open]") !== null;
}
