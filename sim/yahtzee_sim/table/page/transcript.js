import { element, made, onClick } from "../../web/dom.js";
import { unpack } from "./tube.js";

// While computers play, the game never waits. So a screen is also read once it is this old.
const STILL_MS = 300;

/** The screen in words: all of it as text, and the lines that have changed in a live region.
 * Returns the function to call in every frame. */
export function startTranscript(design) {
  const paragraphs = (texts) => texts.map((text) => made("p", text));
  let lines = [];
  let changedAt = null; // when the cells last changed, unless they have been read since

  onClick("#show-text", ({ currentTarget }) => {
    currentTarget.setAttribute("aria-pressed", !element("#text").classList.toggle("unseen"));
  });

  return (cells, changed, drawn) => {
    if (changed) changedAt = performance.now();
    if (changedAt === null || (!drawn && performance.now() - changedAt < STILL_MS)) return;
    changedAt = null;

    const before = lines;
    lines = linesOf(cells, design);
    const news = lines.filter((line) => !before.includes(line));
    element("#text").replaceChildren(...paragraphs(lines));
    if (news.length) element("#news").replaceChildren(...paragraphs(news));
  };
}

function linesOf(cells, design) {
  const all = Array.from(cells, (cell) => unpack(cell, design));
  const { rows, columns } = design;
  const grid = Array.from({ length: rows }, (_, row) => all.slice(row * columns).slice(0, columns));
  return grid
    .flatMap((row, number) => [diceFrom(number, grid, design), wordsOf(row, design)])
    .filter(Boolean);
}

/** The faces of the dice whose top is in that row. */
function diceFrom(top, grid, { dice }) {
  const rows = grid.slice(top).map((row) => row.map((cell) => cell.character).join(""));
  const faceAt = (_, column) =>
    Object.keys(dice).find((face) => dice[face].every((part, n) => rows[n]?.startsWith(part, column)));
  const faces = grid[top].map(faceAt).filter(Boolean);
  return faces.length ? `Dice: ${faces.join(", ")}` : "";
}

/** A row's text. What only a colour or a dot shows is put in words. */
function wordsOf(row, { cursorStyle, arrows }) {
  let text = "";
  let selected = "";
  for (const { character, style } of [...row, { character: " " }]) {
    const letter = arrows[character] ?? (/[ -~]/.test(character) ? character : " ");
    if (style === cursorStyle) {
      selected += letter;
      continue;
    }
    text += selected.trim() ? ` ${selected.replace(/[<>]/g, "")} (selected) ` : selected;
    text += letter;
    selected = "";
  }
  const words = text.split(" ").filter(Boolean);
  return words.map((word) => (word === "." ? "open" : word)).join(" ");
}
