/** Tell the player something, in a bar at the top of the page. Each text stands there once. */
export function notify(text) {
  const notice = document.getElementById("notice");
  if (notice.textContent.includes(text)) return;
  notice.append(`${text} `);
  notice.scrollIntoView();
}

/** Take back a text that no longer holds. */
export function withdraw(text) {
  const { childNodes } = document.getElementById("notice");
  [...childNodes].find((node) => node.textContent === `${text} `)?.remove();
}
