import { unpack } from "./tube.js";

// While computers play no screen is final, so one is also read once it has stood so long.
const STILL_MS = 300;

/** The screen in words: all of it to read at leisure, and what has changed to be announced. */
export class Transcript {
  #text = document.getElementById("text");
  #news = document.getElementById("news");
  #design;
  #lines = [];
  #changedAt = null; // when the cells last changed, unless they have been read since

  constructor(design) {
    this.#design = design;
    const button = document.getElementById("show-text");
    button.addEventListener("click", () => {
      button.setAttribute("aria-pressed", !this.#text.classList.toggle("unseen"));
    });
  }

  /** Call it in every frame. */
  follow(cells, changed, drawn) {
    if (changed) this.#changedAt = performance.now();
    if (this.#changedAt === null) return;
    if (!drawn && performance.now() - this.#changedAt < STILL_MS) return;
    this.#changedAt = null;

    const lines = linesOf(cells, this.#design);
    const news = lines.filter((line) => !this.#lines.includes(line));
    this.#lines = lines;
    this.#text.replaceChildren(...lines.map(paragraph));
    if (news.length) this.#news.replaceChildren(...news.map(paragraph));
  }
}

function paragraph(textContent) {
  return Object.assign(document.createElement("p"), { textContent });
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
