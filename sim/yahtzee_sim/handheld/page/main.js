import { Clock } from "../../web/clock.js";
import { Drawer } from "../../web/drawer.js";
import { Display } from "./display.js";
import { Handheld } from "./handheld.js";
import { Inside } from "./inside.js";
import { Keypad } from "./keypad.js";
import { Presses } from "./presses.js";

const element = (selector) => document.querySelector(selector);

function start(machine, design) {
  const presses = new Presses(machine);
  const clock = new Clock(design.clockHz, (cycles) => presses.run(cycles));
  const display = new Display(design);
  const drawer = new Drawer(design.slot, JSON.parse);

  // Tabs share one handheld. Only the tab that was played last saves it, and the others follow.
  let playedHere = false;

  function follow() {
    const snapshot = drawer.take();
    if (!snapshot) return false;
    machine.restore(snapshot);
    presses.drop();
    playedHere = false;
    return true;
  }

  function save() {
    if (playedHere && !follow()) drawer.put(JSON.stringify(machine.snapshot()));
  }

  const keypad = new Keypad(design.buttons, (buttons) => {
    follow();
    playedHere = true;
    clock.catchUp();
    presses.add(buttons);
    save();
  });

  function putAway() {
    keypad.releaseAll();
    presses.finish();
    save();
  }

  function reset() {
    follow();
    presses.drop();
    machine.reset();
    playedHere = true;
    save();
  }

  if (!follow()) {
    machine.reset();
    presses.run(4 * design.frameCycles); // the first frames are blank, which would read as sleep
  }
  const inside = new Inside(machine, clock, presses, design);

  addEventListener("storage", follow);
  addEventListener("pagehide", putAway);
  document.addEventListener("visibilitychange", () => (document.hidden ? putAway() : follow()));

  element("#reset").addEventListener("click", () => element("#confirm").showModal());
  element("#confirm [value=reset]").addEventListener("click", reset);
  element("#long-press").addEventListener("click", () => {
    keypad.hold("for me", element("[data-button=NEW_GAME]"));
    setTimeout(() => keypad.release("for me"), design.longPressMs);
  });

  clock.start(() => {
    if (display.show(machine.lit())) save();
    inside.refresh();
  });
}

Handheld.boot(start);
