import { Clock } from "../../web/clock.js";
import { dialogIsOpen, element, onClick, onPutAway } from "../../web/dom.js";
import { Keeper } from "../../web/keeper.js";
import { Presses } from "../../web/presses.js";
import { Joystick } from "./joystick.js";
import { focusTheGame, listenToKeyboard } from "./keyboard.js";
import { NameField } from "./name_field.js";
import { startSpeaker } from "./speaker.js";
import { Table } from "./table.js";
import { startTranscript } from "./transcript.js";
import { startTube } from "./tube.js";

const FRAMES_A_SECOND = 32; // often enough to catch the shortest press on a gamepad
// The game's guard still drops the second half of a double tap that reaches it this late.
const LATE_MS = 125;
const DOUBLE_MS = 250;

Table.boot((table, design) => {
  const onPhone = matchMedia("(hover: none)").matches;
  table.set("no_keyboard", Number(onPhone));
  table.powerUp();
  const kept = design.slot && new Keeper(table);
  kept?.follow();

  const presses = new Presses(table, "joystick");
  const clock = new Clock(design.clockHz, (cycles) => presses.run(cycles));
  const showCells = startTube(design);
  const transcribe = startTranscript(design);
  const speaker = startSpeaker(design.sampleHz);
  table.onSound = speaker.play;

  let lastPress = -Infinity;

  /** Run to the moment of a press, and return whether it should reach the game. */
  function admit(event) {
    speaker.wake();
    // If the second half of a double tap is later still, the guard would take it for a new press.
    const overtaken = clock.catchUpWith(event) > LATE_MS && event.timeStamp - lastPress < DOUBLE_MS;
    lastPress = event.timeStamp;
    // If the match has gone on in another tab, the press was meant for an older screen.
    return !kept?.follow() && !dialogIsOpen() && !(overtaken && table.get("in_match"));
  }

  const type = (text, event) => admit(event) && table.type(text);
  const nameField = new NameField(table, type);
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

  onClick("#new", (event) => {
    kept?.follow();
    if (table.log) element("#confirm").showModal();
    else newMatch(event);
  });
  onClick("#confirm [value=new]", newMatch);
  element("#confirm").addEventListener("close", focusTheGame);

  addEventListener("focus", () => kept?.follow());
  onPutAway((event) => {
    joystick.releaseAll(event);
    presses.finish();
    table.exports.finish();
    kept?.keep();
  });

  clock.start(FRAMES_A_SECOND, joystick, () => {
    const cells = table.cells();
    transcribe(cells, showCells(cells), table.get("drawn"));
    nameField.show(onPhone && table.naming, table.get("drawn") && !presses.waiting.length);
    kept?.keep();
  });
});
