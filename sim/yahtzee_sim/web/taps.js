// A slow page handles a tap long after it was made, and its click later still. So all that is
// here goes by an event's `timeStamp`, and never by the time or the order in which it arrives.

// Most systems take two clicks within half a second for a double-click.
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 48;
// A finger that moves further than this is scrolling. One that rests for this long is not.
const SCROLL_PIXELS = 20;
const REST_MS = 300;

const OPENS_OR_CLOSES = "dialog button, [aria-haspopup], [aria-controls]";

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Whether an event was made so soon after `first`, if any, that they are one gesture. */
export function followsAtOnce(event, first) {
  return first !== null && event.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}

/** A tap that opens or closes something puts other buttons under the finger. From now on, the
 * second half of a double tap does not reach them. */
export function ignoreTapThrough() {
  let first = null;
  const judge = (event) => {
    if (event.type === "click" && !event.detail) return; // a key made it
    if (followsAtOnce(event, first) && distance(event, first) < DOUBLE_TAP_PIXELS) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && event.target.closest(OPENS_OR_CLOSES)) {
      first = event;
    }
  };
  for (const type of ["pointerdown", "mousedown", "click"]) {
    addEventListener(type, judge, { capture: true });
  }
}

/** A button of a game, under a mouse, a finger or a screen reader. A finger may be starting a
 * scroll, so it presses as it lifts; or, if the button is `data-holdable`, once it has rested. */
export class PushButton {
  #button;
  #hold;
  #fingers = new Map(); // each one's pointerdown, until it presses or scrolls
  #lifted = null; // the last pointerup

  /** `hold(holder, event)` and `release(holder, event)` get a pointer's id, or "click". */
  constructor(button, hold, release) {
    this.#button = button;
    this.#hold = hold;

    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      button.setPointerCapture(event.pointerId);
      if (event.pointerType === "mouse") hold(event.pointerId, event);
      else this.#fingers.set(event.pointerId, event);
    });
    button.addEventListener("pointermove", (event) => {
      const start = this.#fingers.get(event.pointerId);
      if (start && distance(event, start) > SCROLL_PIXELS) this.#fingers.delete(event.pointerId);
    });
    button.addEventListener("pointerup", (event) => {
      this.#lifted = event;
      if (this.#fingers.has(event.pointerId)) hold(event.pointerId, event);
    });
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
      button.addEventListener(type, (event) => {
        this.#fingers.delete(event.pointerId);
        release(event.pointerId, event);
      });
    }
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader or voice control may click without a pointer.
    button.addEventListener("click", (event) => {
      if (event.detail && followsAtOnce(event, this.#lifted)) return;
      hold("click", event);
      release("click", event);
    });
  }

  /** Any finger that is on it presses at `event`, without waiting to lift. */
  pressNow(event) {
    for (const finger of this.#fingers.keys()) this.#hold(finger, event);
    this.#fingers.clear();
  }

  /** A resting finger sends no events, so call this in every frame. */
  poll() {
    if (!("holdable" in this.#button.dataset)) return;
    for (const [finger, start] of this.#fingers) {
      const timeStamp = start.timeStamp + REST_MS;
      if (performance.now() < timeStamp) continue;
      this.#fingers.delete(finger);
      this.#hold(finger, { timeStamp });
    }
  }
}
