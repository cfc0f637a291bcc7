import { Buttons } from "../../web/buttons.js";
import { Clock } from "../../web/clock.js";
import { element, onClick, onPutAway } from "../../web/dom.js";
import { Presses } from "../../web/presses.js";
import { startComments } from "./commentary.js";
import { startDisplay } from "./display.js";
import { Handheld } from "./handheld.js";
import { Inside } from "./inside.js";
import { HandheldKeeper } from "./keeper.js";
import { isSecondClick, listenToKeys } from "./keypad.js";
import { OnButton } from "./on_button.js";
import { showReview } from "./review.js";

const FRAMES_A_SECOND = 64; // the LCD's own rate

Handheld.boot((machine, design) => {
  const presses = new Presses(machine, "buttons");
  const keeper = design.slot && new HandheldKeeper(machine, presses);
  if (!keeper?.resume()) machine.reset();

  const clock = new Clock(design.clockHz, (cycles) => presses.run(cycles));
  const inside = new Inside(machine, clock, presses);
  const on = new OnButton(machine, presses);
  const refreshDisplay = startDisplay(machine);
  const refreshComment = startComments(machine);

  /** Bring the handheld up to the moment of an event, for the player to act on. */
  function pickUp(event) {
    keeper?.lead();
    clock.catchUpWith(event);
  }

  const buttons = new Buttons((name, down, event) => {
    pickUp(event);
    if (down && isSecondClick(name, event, machine.asleep())) return;
    if (name === "NEW_GAME") return down ? on.press() : on.release();
    if (down) on.endReminder();
    presses.add(name, down);
  });
  listenToKeys(buttons);

  onPutAway((event) => {
    buttons.releaseAll(event);
    if (clock.speed === 1) presses.finish();
    keeper?.keep();
  });
  addEventListener("storage", () => keeper?.follow());
  document.addEventListener("visibilitychange", () => document.hidden || keeper?.follow());

  onClick("#long-press", (event) => {
    pickUp(event);
    on.holdForPlayer();
  });
  onClick("#reset", () => element("#confirm").showModal());
  onClick("#confirm [value=reset]", (event) => {
    pickUp(event);
    presses.drop();
    machine.reset();
    keeper?.noteReset();
  });
  onClick("#how", () => element("#guide").showModal());
  onClick("#open-review", () => showReview(machine));
  onClick("#offer-review", () => showReview(machine));

  clock.start(FRAMES_A_SECOND, buttons, () => {
    const aboutOn = on.refresh();
    refreshDisplay(inside.refresh() ?? aboutOn);
    refreshComment();
    keeper?.keep();
  });
});
