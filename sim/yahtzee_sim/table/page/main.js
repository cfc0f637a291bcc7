import { Clock } from "../../web/clock.js";
import { dialogIsOpen } from "../../web/dialogs.js";
import { Presses } from "../../web/presses.js";
import { ignoreTapThrough } from "../../web/taps.js";
import { Joystick } from "./joystick.js";
import { KeptMatch } from "./kept.js";
import { focusTheGame, listenToKeyboard } from "./keyboard.js";
import { NameField } from "./name_field.js";
import { Speaker } from "./speaker.js";
import { Table } from "./table.js";
import { Transcript } from "./transcript.js";
import { Tube } from "./tube.js";

const FRAMES_A_SECOND = 32; // often enough to catch the shortest press on a gamepad
// The game's guard still catches half of a double tap that it gets this late.
const LATE_MS = 125;
const DOUBLE_MS = 250;

const element = (selector) => document.querySelector(selector);

function start(table, design) {
  const onPhone = matchMedia("(hover: none)").matches;
  table.set("no_keyboard", Number(onPhone));
  table.powerUp();
  const kept = design.slot && new KeptMatch(table);
  kept?.follow();

  const presses = new Presses(table, "joystick");
  const clock = new Clock(design.clockHz, (cycles) => presses.run(cycles));
  const tube = new Tube(design);
  const transcript = new Transcript(design);
  const speaker = new Speaker(design.sampleHz);
  table.onSound = (samples) => speaker.play(samples);

  let lastPress = -Infinity;

  /** Run to the moment of a press, and return whether it should reach the game. */
  function admit(event) {
    speaker.wake();
    // Half of a double tap that the clock has run far past would look like a press of its own.
    const overtaken = clock.catchUpWith(event) > LATE_MS && event.timeStamp - lastPress < DOUBLE_MS;
    lastPress = event.timeStamp;
    // One that finds that the match has gone on in another tab was meant for an older screen.
    return !kept?.follow() && !dialogIsOpen() && !(overtaken && table.get("in_match"));
  }

  const type = (text, event) => admit(event) && table.type(text);
  const nameField = new NameField(table, type);
  ignoreTapThrough();
  listenToKeyboard(table, (text, event) => {
    nameField.outdate();
    type(text, event);
  });
  const joystick = new Joystick((name, closed, event) => {
    if (closed) nameField.outdate();
    if (!closed) clock.catchUpWith(event);
    presses.add(name, closed && admit(event));
  });

  function newMatch(event) {
    admit(event);
    presses.drop();
    table.newMatch();
    kept?.keep();
  }

  element("#new").addEventListener("click", (event) => {
    kept?.follow();
    if (table.log) element("#confirm").showModal();
    else newMatch(event);
  });
  element("#confirm [value=new]").addEventListener("click", newMatch);
  element("#confirm").addEventListener("close", focusTheGame);

  function putAway(event) {
    joystick.releaseAll(event);
    presses.finish();
    table.finish();
    kept?.keep();
  }

  addEventListener("focus", () => kept?.follow());
  addEventListener("pagehide", putAway);
  document.addEventListener("visibilitychange", (event) => document.hidden && putAway(event));

  clock.start(FRAMES_A_SECOND, {
    poll: () => joystick.poll(),
    draw() {
      const cells = table.cells();
      transcript.follow(cells, tube.show(cells), table.get("drawn"));
      nameField.show(onPhone && table.naming, table.get("drawn") && !presses.waiting.length);
      kept?.keep();
    },
  });
}

Table.boot(start);
