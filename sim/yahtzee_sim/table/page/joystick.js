import { PushButton } from "../../web/taps.js";

const DEAD_ZONE = 0.25; // of the stick's radius on the page
const GAMEPAD_DEAD_ZONE = 0.6;
/** The buttons of the standard gamepad: its cross, and its two main ones. */
const GAMEPAD = { up: [12], down: [13], left: [14], right: [15], fire: [0, 1] };

/** The joystick on the page, and any gamepad, as the game's five contacts. */
export class Joystick {
  #stick = document.getElementById("stick");
  #buttons = document.querySelectorAll("[data-contact]");
  #holders = new Map(); // a pointer's id, "click" or "gamepad", to the contacts that it closes
  #pushButtons;
  #onChange;

  /** `onChange(name, closed, event)` is called for each contact that closes or opens. */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#listenToStick();
    // Only a keyboard or a screen reader presses a direction: a pointer moves the stick.
    this.#pushButtons = [...this.#buttons].map(
      (button) =>
        new PushButton(
          button,
          (holder, event) => this.#hold(holder, [button.dataset.contact], event),
          (holder, event) => this.#hold(holder, [], event),
        ),
    );
    addEventListener("blur", (event) => this.releaseAll(event));
  }

  /** A gamepad sends no events, so call this in every frame. */
  poll() {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter(Boolean);
    const timeStamp = Math.max(0, ...pads.map((pad) => pad.timestamp)) || performance.now();
    this.#hold("gamepad", pads.flatMap(contactsOf), { timeStamp });
  }

  releaseAll(event) {
    this.#holders.clear();
    this.#update(event);
  }

  #listenToStick() {
    const stick = this.#stick;
    const push = (event) => {
      const { x, y, width, height } = stick.getBoundingClientRect();
      const across = (2 * (event.clientX - x)) / width - 1;
      const down = (2 * (event.clientY - y)) / height - 1;
      this.#hold(event.pointerId, direction(across, down, DEAD_ZONE), event);
    };
    stick.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      // A thumb that is already on FIRE came first, and is not scrolling.
      for (const button of this.#pushButtons) button.pressNow(event);
      stick.setPointerCapture(event.pointerId);
      push(event);
    });
    stick.addEventListener("pointermove", (event) => {
      if (stick.hasPointerCapture(event.pointerId)) push(event);
    });
    stick.addEventListener("lostpointercapture", (event) => this.#hold(event.pointerId, [], event));
    stick.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays
    stick.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  #hold(holder, contacts, event) {
    if (contacts.length) this.#holders.set(holder, contacts);
    else if (!this.#holders.delete(holder)) return;
    this.#update(event);
  }

  #update(event) {
    const held = [...this.#holders.values()].flat();
    for (const { dataset, classList } of this.#buttons) {
      const closed = held.includes(dataset.contact);
      if (closed === classList.contains("down")) continue;
      classList.toggle("down", closed);
      this.#onChange(dataset.contact, closed, event);
    }
  }
}

function contactsOf({ buttons, axes }) {
  const pressed = (name) => GAMEPAD[name].some((number) => buttons[number]?.pressed);
  const stick = direction(axes[0] ?? 0, axes[1] ?? 0, GAMEPAD_DEAD_ZONE);
  return [...Object.keys(GAMEPAD).filter(pressed), ...stick];
}

/** The nearest of the four directions, or none. A stick near a diagonal closes no contact, so
 * that it cannot waver between two. */
function direction(across, down, deadZone) {
  const [x, y] = [Math.abs(across), Math.abs(down)];
  if (Math.max(x, y) < Math.max(deadZone, 1.2 * Math.min(x, y))) return [];
  if (x > y) return [across < 0 ? "left" : "right"];
  return [down < 0 ? "up" : "down"];
}
