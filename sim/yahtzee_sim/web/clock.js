// The clock catches up on this much time at most, and drops the rest. So a hidden tab comes back
// at once, and a stall cannot turn a tap into a long press.
const MOST_MS_AT_ONCE = 250;

/** Real time, as calls of `run(cycles)`. */
export class Clock {
  /** 1 is real time. */
  speed = 1;

  #hz;
  #run;
  #then = performance.now();
  #owed = 0; // less than a cycle
  #input = { made: 0, given: 0 }; // when the last input was made, and when the game got it

  constructor(hz, run) {
    this.#hz = hz;
    this.#run = run;
  }

  /** So many times a second, while the page is in view: poll the `inputs`, catch up, and `draw`.
   * It uses a timer, because animation frames keep the browser busy even if nothing moves. */
  start(framesASecond, inputs, draw) {
    const frame = () => {
      inputs.poll();
      this.catchUp();
      draw();
    };
    frame();
    setInterval(() => document.hidden || frame(), 1000 / framesASecond);
  }

  /** Run the cycles that are due by `moment`. */
  catchUp(moment = performance.now()) {
    if (moment < this.#then) return;
    const seconds = Math.min(moment - this.#then, MOST_MS_AT_ONCE) / 1000;
    const cycles = this.#owed + seconds * this.speed * this.#hz;
    this.#then = moment;
    this.#owed = cycles % 1;
    this.#run(Math.floor(cycles));
  }

  /** Run to the moment at which an input was made. If the clock is already past that, the time
   * since the input before is still kept. Returns how many milliseconds late the game gets it. */
  catchUpWith({ timeStamp }) {
    const made = Math.min(timeStamp, performance.now());
    const gap = Math.min(made - this.#input.made, MOST_MS_AT_ONCE);
    this.catchUp(Math.max(made, this.#input.given + gap));
    this.#input = { made, given: this.#then };
    return this.#then - made;
  }
}
