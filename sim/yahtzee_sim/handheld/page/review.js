import { element, made } from "../../web/dom.js";
import { askReviewer } from "./reviewer.js";

/** Open the review of the game so far, and fill it in once the reviewer has answered. */
export async function showReview(machine) {
  const dialog = element("#review");
  fillReview({ summary: [machine.design.review.solving] });
  dialog.setAttribute("aria-busy", true);
  dialog.showModal();
  const report = await askReviewer(machine);
  fillReview(report.refusal ? { summary: [report.refusal] } : report);
  dialog.removeAttribute("aria-busy");
}

function fillReview({ summary, choices = [], turns = [], dearest = [] }) {
  const part = (name) => element(`#review-${name}`);
  part("summary").replaceChildren(...summary.map((sentence) => made("p", sentence)));

  const highest = Math.max(5, ...turns.map(({ cost }) => cost));
  part("chart").replaceChildren(...turns.map((turn, at) => bar(at + 1, turn, highest)));
  part("legend").hidden = !turns.some(({ hinted }) => hinted);
  part("turns").hidden = !choices.length;

  const moves = dearest.map(({ choice, sentence }) => dearMove(choices[choice], sentence));
  part("moves").replaceChildren(...moves);
  part("dearest").hidden = !moves.length;
}

/** A turn's row. It shows figures, and has a sentence for a screen reader. */
function bar(number, { cost, figure, hinted, sentence }, highest) {
  const row = made("li", made("span", `${number}`), made("i"), made("b", figure));
  for (const child of row.children) child.setAttribute("aria-hidden", true);
  row.style.setProperty("--share", cost / highest);
  row.classList.toggle("hinted", hinted);

  const spoken = made("p", sentence);
  spoken.className = "unseen";
  row.append(spoken);
  return row;
}

function dearMove(choice, sentence) {
  const dice = made("span", ...choice.dice.map(drawnDie));
  dice.className = "hand";
  dice.setAttribute("role", "img");
  dice.setAttribute("aria-label", `Dice: ${choice.dice.join(", ")}`);
  const when = made("b", `Turn ${choice.turn}, roll ${choice.rolls}`);
  return made("li", made("header", when, dice), made("p", sentence));
}

/** The places of each face's pips, in a grid of three by three. */
const PIP_CELLS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function drawnDie(face) {
  const pips = PIP_CELLS[face - 1].map((cell) => {
    const pip = made("i");
    pip.style.gridArea = `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}`;
    return pip;
  });
  return made("span", ...pips);
}
