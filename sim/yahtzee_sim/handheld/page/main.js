import { Clock } from "../../web/clock.js";
import { Presses } from "../../web/presses.js";
import { ignoreTapThrough } from "../../web/taps.js";
import { Commentary } from "./commentary.js";
import { Display } from "./display.js";
import { Hand } from "./hand.js";
import { Handheld } from "./handheld.js";
import { Inside } from "./inside.js";
import { Keeper } from "./keeper.js";
import { Keypad, isForThePage } from "./keypad.js";
import { OnButton } from "./on_button.js";
import { showReview } from "./review.js";
import { Reviewer } from "./reviewer.js";

const FRAMES_A_SECOND = 64; // the LCD's own rate

const element = (selector) => document.querySelector(selector);
const onClick = (selector, act) => element(selector).addEventListener("click", act);

Handheld.boot((machine, design) => {
  const presses = new Presses(machine, "buttons");
  const keeper = design.slot && new Keeper(machine, presses);
  if (!keeper?.resume()) machine.reset();

  const clock = new Clock(design.clockHz, (cycles) => presses.run(cycles));
  const display = new Display(machine);
  const inside = new Inside(machine, clock, presses);
  const on = new OnButton(machine, presses);
  const hand = new Hand(machine, presses, on);
  const reviewer = new Reviewer(machine);
  const commentary = new Commentary(machine, reviewer);

  /** Bring the handheld up to the moment of an event, for the player to act on. */
  function pickUp(event) {
    keeper?.lead();
    clock.catchUpWith(event);
  }

  ignoreTapThrough();
  const keypad = new Keypad((name, down, event) => {
    pickUp(event);
    if (down) hand.press(name, event);
    else hand.release(name);
  });

  function putAway(event) {
    keypad.releaseAll(event);
    if (clock.speed === 1) presses.finish();
    keeper?.keep();
  }

  addEventListener("storage", () => keeper?.follow());
  addEventListener("pagehide", putAway);
  document.addEventListener("visibilitychange", (event) => {
    if (document.hidden) putAway(event);
    else keeper?.follow();
  });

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
    keeper?.keep();
  });
  const commands = {
    "#how": () => element("#guide").showModal(),
    "#comments": () => commentary.toggle(),
    "#open-review": () => showReview(reviewer, design),
  };
  onClick("#offer-review", commands["#open-review"]);
  for (const [button, command] of Object.entries(commands)) {
    onClick(button, command);
    addEventListener("keydown", (event) => {
      const isItsKey = event.key.toUpperCase() === element(button).getAttribute("aria-keyshortcuts");
      if (isItsKey && !event.repeat && isForThePage(event)) command();
    });
  }

  clock.start(FRAMES_A_SECOND, {
    poll: () => keypad.poll(),
    draw() {
      const ofOn = on.refresh();
      display.refresh(inside.refresh() ?? ofOn);
      commentary.refresh();
      keeper?.keep();
    },
  });
});
