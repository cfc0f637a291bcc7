import { Clock } from "../../web/clock.js";
import { Presses } from "../../web/presses.js";
import { Joystick } from "./joystick.js";
import { KeptMatch } from "./kept.js";
import { focusTheGame, listenToKeyboard } from "./keyboard.js";
import { Speaker } from "./speaker.js";
import { Table } from "./table.js";
import { Transcript } from "./transcript.js";
import { Tube } from "./tube.js";

const FRAMES_A_SECOND = 32; // often enough to catch the shortest press on a gamepad

const element = (selector) => document.querySelector(selector);

function start(table, design) {
  table.powerUp();
  const kept = design.slot && new KeptMatch(table);
  kept?.follow();

  const presses = new Presses(table, "joystick");
  const clock = new Clock(design.clockHz, (cycles) => presses.run(cycles));
  const tube = new Tube(design);
  const transcript = new Transcript(design);
  const speaker = new Speaker(design.sampleHz);
  table.onSound = (samples) => speaker.play(samples);

  /** Whether an input should reach the game. One that finds that the match has gone on in another
   * tab was meant for an older screen. */
  function admit() {
    speaker.wake();
    clock.catchUp();
    return !kept?.follow();
  }

  listenToKeyboard(design.keyBytes, (text) => admit() && table.type(text));
  const joystick = new Joystick((name, closed) => presses.add(name, admit() && closed));

  function newMatch() {
    admit();
    presses.drop();
    table.powerUp();
    kept?.keep();
  }

  element("#new").addEventListener("click", () => {
    kept?.follow();
    if (table.log) element("#confirm").showModal();
    else newMatch();
  });
  element("#confirm [value=new]").addEventListener("click", newMatch);
  element("#confirm").addEventListener("close", focusTheGame);

  function putAway() {
    joystick.releaseAll();
    presses.finish();
    table.finish();
    kept?.keep();
  }

  addEventListener("focus", () => kept?.follow());
  addEventListener("pagehide", putAway);
  document.addEventListener("visibilitychange", () => document.hidden && putAway());

  clock.start(FRAMES_A_SECOND, () => {
    joystick.poll();
    const cells = table.cells();
    transcript.follow(cells, tube.show(cells), table.quiet);
    kept?.keep();
  });
}

Table.boot(start);
