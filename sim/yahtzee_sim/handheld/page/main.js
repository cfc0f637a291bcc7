import { Clock } from "./clock.js";
import { Display } from "./display.js";
import { Drawer } from "./drawer.js";
import { Inside } from "./inside.js";
import { Keypad } from "./keypad.js";
import { Machine } from "./machine.js";

const element = (selector) => document.querySelector(selector);

function start(machine, design) {
  const clock = new Clock(machine, design);
  const display = new Display(design);
  const drawer = new Drawer(design.slot);

  // Tabs share one handheld. Only the tab that was played last saves it, and the others follow.
  let playedHere = false;

  function follow() {
    const snapshot = drawer.take();
    if (!snapshot) return false;
    machine.restore(snapshot);
    clock.dropButtons();
    playedHere = false;
    return true;
  }

  function save() {
    if (!playedHere || follow() || drawer.put(machine.snapshot())) return;
    element("#notice").textContent = "This browser will not keep the game once the page closes.";
  }

  const keypad = new Keypad(design.buttons, (buttons) => {
    follow();
    playedHere = true;
    clock.setButtons(buttons);
    save();
  });

  function putAway() {
    keypad.releaseAll();
    clock.finishPresses();
    save();
  }

  function reset() {
    follow();
    clock.dropButtons();
    machine.reset();
    playedHere = true;
    save();
  }

  if (!follow()) {
    machine.reset();
    clock.run(4 * design.frameCycles); // the first frames are blank, which would read as sleep
  }
  const inside = new Inside(machine, clock, design);

  addEventListener("storage", follow);
  addEventListener("pagehide", putAway);
  document.addEventListener("visibilitychange", () => (document.hidden ? putAway() : follow()));

  element("#reset").addEventListener("click", () => element("#confirm").showModal());
  element("#confirm [value=reset]").addEventListener("click", reset);
  element("#long-press").addEventListener("click", () => {
    keypad.hold("for me", element("[data-button=NEW_GAME]"));
    setTimeout(() => keypad.release("for me"), design.longPressMs);
  });

  (function frame() {
    clock.catchUp();
    if (display.show(machine.lit())) save();
    inside.refresh();
    requestAnimationFrame(frame);
  })();
}

const design = JSON.parse(element("#design").textContent);
Machine.load(design).then(
  (machine) => start(machine, design),
  (error) => {
    element("#notice").textContent = `The handheld needs WebAssembly: ${error.message}`;
  },
);
