// A slow page handles a tap long after it was made, and its click later still. So this file uses
// each event's `timeStamp`, and never the time or the order in which events arrive.

import { elements } from "./dom.js";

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
function ignoreTapThrough() {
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

/**
 * A game's buttons, which are the elements with `data-button`. A button is down while any holder
 * holds it: a mouse, a finger, a key, a gamepad or a screen reader.
 *
 * A finger may be about to scroll, so it presses only as it lifts. On a `data-holdable` button it
 * also presses once it has rested there.
 */
export class Buttons {
  #all = elements("[data-button]");
  #holders = new Map(); // from each holder to the names of the buttons that it holds
  #fingers = new Map(); // from a pointer's id to its button and its pointerdown, until it presses
  #onChange;

  /** `onChange(name, down, event)` is called for each button that goes down or comes up. */
  constructor(onChange) {
    this.#onChange = onChange;
    ignoreTapThrough();
    for (const button of this.#all) this.#listenTo(button);
    addEventListener("blur", (event) => this.releaseAll(event));
    // A click must not move the focus, or Space and Enter would go to the last button clicked.
    addEventListener("mousedown", (event) => {
      if (!event.target.closest("main button")) return;
      event.preventDefault();
      if (document.activeElement.matches("button, select")) document.activeElement.blur();
    });
  }

  /** From now on `holder` holds exactly these buttons. Returns whether it held any before. */
  hold(holder, names, event) {
    const held = this.#holders.delete(holder);
    if (names.length) this.#holders.set(holder, names);
    const allHeld = [...this.#holders.values()].flat();
    for (const { dataset, classList } of this.#all) {
      if (allHeld.includes(dataset.button) === classList.contains("down")) continue;
      this.#onChange(dataset.button, classList.toggle("down"), event);
    }
    return held;
  }

  releaseAll(event) {
    for (const holder of [...this.#holders.keys()]) this.hold(holder, [], event);
  }

  /** Every finger that is on a button presses it at `event`, without waiting to lift. */
  pressNow(event) {
    for (const finger of this.#fingers.keys()) this.#press(finger, event);
  }

  /** A resting finger sends no events, so call this in every frame. */
  poll() {
    for (const [finger, { button, start }] of this.#fingers) {
      const timeStamp = start.timeStamp + REST_MS;
      const rested = "holdable" in button.dataset && performance.now() >= timeStamp;
      if (rested) this.#press(finger, { timeStamp });
    }
  }

  #press(finger, event) {
    const { button } = this.#fingers.get(finger);
    this.#fingers.delete(finger);
    this.hold(finger, [button.dataset.button], event);
  }

  #listenTo(button) {
    let lifted = null; // the last pointerup
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      button.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, { button, start: event });
      if (event.pointerType === "mouse") this.#press(event.pointerId, event);
    });
    button.addEventListener("pointermove", (event) => {
      const start = this.#fingers.get(event.pointerId)?.start;
      if (start && distance(event, start) > SCROLL_PIXELS) this.#fingers.delete(event.pointerId);
    });
    button.addEventListener("pointerup", (event) => {
      lifted = event;
      if (this.#fingers.has(event.pointerId)) this.#press(event.pointerId, event);
    });
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
      button.addEventListener(type, (event) => {
        this.#fingers.delete(event.pointerId);
        this.hold(event.pointerId, [], event);
      });
    }
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader or voice control may click without a pointer.
    button.addEventListener("click", (event) => {
      if (event.detail && followsAtOnce(event, lifted)) return;
      this.hold("click", [button.dataset.button], event);
      this.hold("click", [], event);
    });
  }
}
