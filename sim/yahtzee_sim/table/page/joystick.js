import { Buttons } from "../../web/buttons.js";
import { element } from "../../web/dom.js";

const DEAD_ZONE = 0.25; // of the stick's radius on the page
const GAMEPAD_DEAD_ZONE = 0.6;
/** The buttons of the standard gamepad: its cross, and its two main ones. */
const GAMEPAD = { up: [12], down: [13], left: [14], right: [15], fire: [0, 1] };

/** The game's five contacts. The stick on the page, and any gamepad, can close them too. */
export class Joystick extends Buttons {
  constructor(onChange) {
    super(onChange);
    const stick = element("#stick");
    const push = (event) => {
      const { x, y, width, height } = stick.getBoundingClientRect();
      const across = (2 * (event.clientX - x)) / width - 1;
      const down = (2 * (event.clientY - y)) / height - 1;
      this.hold(event.pointerId, direction(across, down, DEAD_ZONE), event);
    };
    stick.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.pressNow(event); // a thumb that is already on FIRE came first, and is not scrolling
      stick.setPointerCapture(event.pointerId);
      push(event);
    });
    stick.addEventListener("pointermove", (event) => {
      if (stick.hasPointerCapture(event.pointerId)) push(event);
    });
    stick.addEventListener("lostpointercapture", (event) => this.hold(event.pointerId, [], event));
    stick.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays
    stick.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** A gamepad sends no events, so call this in every frame. */
  poll() {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter(Boolean);
    const timeStamp = Math.max(0, ...pads.map((pad) => pad.timestamp)) || performance.now();
    this.hold("gamepad", pads.flatMap(contactsOf), { timeStamp });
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
