// A game's choices, as review/choices.py has them, and their sentences, as review/words.py does.

/** The choice on the harness's `judged` ports, or null. */
export function judgedChoice(port, { categories }) {
  if (!port("rolls")) return null;
  const dice = [0, 1, 2, 3, 4].map((die) => (port("dice") >>> (3 * die)) & 7);
  const spelt = (keep, category) => {
    const kept = dice.filter((_, die) => (keep >>> die) & 1).sort();
    if (kept.length === dice.length) return `score ${categories[category]}`;
    return `keep ${kept.join(" ") || "none"}`;
  };
  const [move, cost] = [spelt(port("keep"), port("category")), port("tenths") / 10];
  const best = cost ? spelt(port("best_keep"), port("best_category")) : move;
  const hinted = Boolean(port("hinted"));
  return { turn: port("turn"), rolls: port("rolls"), dice, move, best, cost, hinted };
}

export function areChoices(given, { categories, review }) {
  const upTo = (most) => (value) => Number.isInteger(value) && value >= 1 && value <= most;
  const isMove = (move) => typeof move === "string" && RegExp(`^(?:${review.move})$`).test(move);
  const checks = {
    turn: upTo(categories.length),
    rolls: upTo(3),
    dice: (dice) => Array.isArray(dice) && dice.length === 5 && dice.every(upTo(6)),
    move: isMove,
    best: isMove,
    cost: (cost) => typeof cost === "number" && cost >= 0 && cost < 1000,
    hinted: (hinted) => typeof hinted === "boolean",
  };
  const isChoice = (choice) =>
    Object.keys(Object(choice)).length === Object.keys(checks).length &&
    Object.entries(checks).every(([key, fits]) => fits(choice[key]));
  return Array.isArray(given) && given.length <= review.mostChoices && given.every(isChoice);
}

const filledIn = (phrase, facts) => phrase.replace(/\{(\w+)\}/g, (_, name) => facts[name]);
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export function pointsInWords(cost, rough) {
  const amount = cost < 0.75 ? "half a point" : counted(Math.round(cost), "point");
  return rough ? `roughly ${amount}` : amount;
}

function doing(move) {
  if (move === "keep none") return "rolling all five";
  return move.replace("keep", "keeping").replace("score", "scoring").replaceAll("-", " ");
}

export function commentOn(choice, { phrases, mistake, rough }) {
  if (choice.cost <= mistake) return choice.hinted ? phrases.hinted : null;
  const points = pointsInWords(choice.cost, rough);
  return filledIn(phrases.mistake, { points, best: doing(choice.best) });
}

export function describeChoice(choice, { phrases }) {
  const move = doing(choice.move).replace(/./, (first) => first.toUpperCase());
  const points = pointsInWords(choice.cost, false);
  return filledIn(phrases.dear, { move, points, best: doing(choice.best) });
}

/** Costs are in tenths of a point, so this is exact. */
export function givenUp(choices) {
  return choices.reduce((tenths, { cost }) => tenths + Math.round(10 * cost), 0) / 10;
}

export function dearest(choices, review) {
  const mistakes = choices.filter(({ cost }) => cost > review.mistake);
  return mistakes.sort((one, other) => other.cost - one.cost).slice(0, review.dearest);
}

export function summary(score, choices, review) {
  if (!choices.length) return [review.phrases.empty];
  const count = choices.filter(({ hinted }) => hinted).length;
  const { turn } = choices[0];
  const facts = { score, count, turn, choices: counted(choices.length, "choice") };
  facts.given_up = Math.round(givenUp(choices));
  const said = {
    score: true,
    begins: turn > 1,
    hints: count,
    perfect: !dearest(choices, review).length,
    rough: review.rough,
  };
  const names = Object.keys(said).filter((name) => said[name]);
  return names.map((name) => filledIn(review.phrases[name], facts));
}
