export const element = (selector) => document.querySelector(selector);
export const elements = (selector) => [...document.querySelectorAll(selector)];
export const onClick = (selector, act) => element(selector).addEventListener("click", act);

/** A new element with these children, which may be text. */
export function made(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

/** Set an element's text, but only if it differs: a live region announces every write. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Whether a dialog covers the game, which then takes no input. */
export const dialogIsOpen = () => element("dialog[open]") !== null;

/** Call `act(event)` whenever the page is hidden or closed. */
export function onPutAway(act) {
  addEventListener("pagehide", act);
  document.addEventListener("visibilitychange", (event) => document.hidden && act(event));
}

/** Tell the player something, in a bar at the top of the page. Each text stands there once. */
export function notify(text) {
  const notice = element("#notice");
  if (notice.textContent.includes(text)) return;
  notice.append(`${text} `);
  notice.scrollIntoView();
}

/** Take back a notice that is no longer true. */
export function withdraw(text) {
  [...element("#notice").childNodes].find((node) => node.textContent === `${text} `)?.remove();
}
