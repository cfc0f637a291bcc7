// Time that the page slept through is dropped, not made up for. So a hidden tab comes back at
// once, and a stall cannot turn a tap into a long press.
const MOST_SECONDS_AT_ONCE = 0.25;

/** Real time, as calls of `run(cycles)`. */
export class Clock {
  /** 1 is real time. */
  speed = 1;

  #hz;
  #run;
  #then = performance.now();
  #owed = 0; // less than a cycle

  constructor(hz, run) {
    this.#hz = hz;
    this.#run = run;
  }

  /** While the page is in view, catch up and call `draw` so many times a second. This is a timer,
   * as asking for animation frames keeps the browser's compositor busy even if nothing moves. */
  start(framesASecond, draw) {
    const frame = () => {
      this.catchUp();
      draw();
    };
    frame();
    setInterval(() => document.hidden || frame(), 1000 / framesASecond);
  }

  /** Run the cycles that are due. Call it before an input changes, to give that its own moment. */
  catchUp() {
    const now = performance.now();
    const seconds = Math.min((now - this.#then) / 1000, MOST_SECONDS_AT_ONCE);
    const cycles = this.#owed + seconds * this.speed * this.#hz;
    this.#then = now;
    this.#owed = cycles % 1;
    this.#run(Math.floor(cycles));
  }
}
