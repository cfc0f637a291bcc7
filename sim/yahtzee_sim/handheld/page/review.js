import { dearest, describeChoice, givenUp, pointsInWords, summary } from "./choices.js";

/** Fill in the review of the game so far, and open it. */
export function showReview(machine) {
  const { choices, design } = machine;
  const part = (name) => document.getElementById(`review-${name}`);
  const sentences = summary(machine.save().score, choices, design.review);
  part("summary").replaceChildren(...sentences.map((sentence) => made("p", sentence)));

  const turns = design.categories.map((_, at) => choices.filter(({ turn }) => turn === at + 1));
  const highest = Math.max(5, ...turns.map(givenUp));
  part("chart").replaceChildren(...turns.map((ofTurn, at) => bar(at + 1, ofTurn, highest)));
  part("legend").hidden = !choices.some(({ hinted }) => hinted);
  part("turns").hidden = !choices.length;

  const moves = dearest(choices, design.review).map((choice) => dearMove(choice, design));
  part("moves").replaceChildren(...moves);
  part("dearest").hidden = !moves.length;
  document.getElementById("review").showModal();
}

function made(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** A turn's column. The eye gets its figures, and a screen reader a sentence. */
function bar(turn, choices, highest) {
  const cost = givenUp(choices);
  const hinted = choices.some((choice) => choice.hinted);
  const figure = choices.length ? `${Math.round(cost)}` : "";
  const column = made("li", made("b", figure), made("i"), made("span", `${turn}`));
  for (const child of column.children) child.setAttribute("aria-hidden", true);
  column.style.setProperty("--share", cost / highest);
  column.classList.toggle("hinted", hinted);

  const amount = cost < 0.25 ? "nothing" : pointsInWords(cost, false);
  const verdict = choices.length ? `gave up ${amount}${hinted ? ", with a hint" : ""}` : "no choice";
  const sentence = made("p", `Turn ${turn}: ${verdict}.`);
  sentence.className = "unseen";
  column.append(sentence);
  return column;
}

function dearMove(choice, design) {
  const dice = made("span", ...choice.dice.map(drawnDie));
  dice.className = "hand";
  dice.setAttribute("role", "img");
  dice.setAttribute("aria-label", `Dice: ${choice.dice.join(", ")}`);
  const when = made("b", `Turn ${choice.turn}, roll ${choice.rolls}`);
  return made("li", made("header", when, dice), made("p", describeChoice(choice, design.review)));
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
