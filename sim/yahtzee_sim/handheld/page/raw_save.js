// Release 0.1.0 saved the raw memory of its CXXRTL model, in a slot named after the module's hash.
// This file reads those saves. All its figures describe that release, so none may ever change.

import { notify } from "../../web/dom.js";
import { readSlot } from "../../web/keeper.js";
import { fromBase64 } from "../../web/machine.js";
import { unpackSave } from "./save.js";

const RAW_BUILDS = {
  handheld: { hash: "f542408cbb0b507ae392bcae32f366c5", column: 0 },
  official: { hash: "51f852b5824c7c9da26deee503f5c1b0", column: 0 },
  classic: { hash: "b58ddcda05ea03efa88f9fb6ccaa66e0", column: 1 },
};

// Each register's place, in 32-bit words. Under `classic` nothing reads hasFifty, so it has none.
const RAW_PLACES = {
  rolling: [1, 1],
  dice: [3, 3],
  total: [9, 9], // BCD
  hasFifty: [11, null],
  owed: [13, 11], // points that the total has yet to count
  bonusPaid: [15, 13],
  upper: [17, 15],
  filled: [19, 17],
  best: [27, 23], // BCD
  sleepTimer: [51, 55],
  rolls: [53, 39],
  held: [55, 43],
  arrow: [57, 47],
  bonus: [59, 57],
  state: [68, 66],
};

// The phase of each state of the control FSM, by its code.
const RAW_PHASES = {
  0: "between-turns", // TURN_START
  1: "rolled", // TUMBLING, once the dice are at rest
  2: "scoring", // SCORING
  4: "between-turns", // GAME_OVER
  6: "rolled", // ROLLED
  8: "between-turns", // ENTERED
  9: "rolled", // FIFTY
  10: "scoring", // SEEK_RIGHT
  14: "seeking-left", // SEEK_LEFT
};
const RAW = { entered: 8, sleepExpired: 53, upperTarget: 63, upperBonus: 35 };

/** Load this page's raw save, if there is one, and return whether it loaded. It stays in place. */
export function openRawSave(machine) {
  const { save: { rules }, seed } = machine.design;
  if (!(rules in RAW_BUILDS)) return false; // that release had no house rules
  const { hash, column } = RAW_BUILDS[rules];
  const slot = `yahtzee/${hash}/${seed ?? "None"}`;
  const text = readSlot(slot);
  if (text === null) return false;
  try {
    machine.load(meaningOf(registersOf(unsealed(slot, text), column), machine.design));
    return true;
  } catch (error) {
    notify(`The saved game was not loaded: ${error.message}. It is left as "${slot}".`);
    return false;
  }
}

/** The text is a checksum (FNV-1a, of the slot's name and the JSON), a space, and the JSON. */
function unsealed(slot, text) {
  const json = text.slice(text.indexOf(" ") + 1);
  let hash = 0x811c9dc5;
  for (const letter of slot + json) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  if (text !== `${hash >>> 0} ${json}`) throw Error("it is damaged");
  return JSON.parse(json);
}

function registersOf({ regions: [model] }, column) {
  const words = new Uint32Array(fromBase64(model).buffer);
  const read = ([name, places]) => [name, words[places[column]] ?? 0];
  return Object.fromEntries(Object.entries(RAW_PLACES).map(read));
}

function meaningOf(raw, design) {
  const decimal = (bcd) => Number(bcd.toString(16));
  const phase = raw.rolling ? "rolling" : RAW_PHASES[raw.state];
  const inTurn = phase !== "between-turns";
  const bonusDue = raw.upper >= RAW.upperTarget && !raw.bonusPaid;
  const fields = {
    phase: design.schema.fields.phase.choices.indexOf(phase),
    dice: raw.dice,
    held: inTurn ? raw.held : 0,
    rolls: inTurn ? raw.rolls : 0,
    open: ~raw.filled,
    arrow: raw.arrow,
    score: decimal(raw.total) + raw.owed + (bonusDue ? RAW.upperBonus : 0),
    upper: raw.upper,
    has_fifty: raw.hasFifty,
    bonus: Number(raw.bonus || (bonusDue && raw.state === RAW.entered)),
    high_score: decimal(raw.best),
    asleep: Number(raw.sleepTimer === RAW.sleepExpired),
  };
  const save = unpackSave((name) => fields[name], design);
  if (raw.rolling) save.dice = save.dice.map((face, at) => (save.held.includes(at + 1) ? face : 0));
  return save;
}
