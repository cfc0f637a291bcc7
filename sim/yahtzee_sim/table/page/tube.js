/** Draws the cells on a canvas, dot for dot as the gateware's video does. */
export class Tube {
  #canvas = document.querySelector("#tube canvas");
  #context = this.#canvas.getContext("2d", { alpha: false });
  #design;
  #shown;

  constructor(design) {
    this.#design = design;
    this.#shown = new Int32Array(design.rows * design.columns);
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(this.#canvas);
  }

  /** Draw the cells that have changed. Returns whether any had. */
  show(cells) {
    let changed = false;
    cells.forEach((cell, place) => {
      if (cell === this.#shown[place]) return;
      this.#shown[place] = cell;
      this.#draw(cell, place);
      changed = true;
    });
    return changed;
  }

  // A dot is a whole number of the canvas's pixels, so that all dots are alike. The browser then
  // shrinks the canvas a little.
  #fit() {
    const { rows, columns, dotsAcross, dotsDown } = this.#design;
    const pixels = this.#canvas.clientWidth * devicePixelRatio;
    const scale = Math.max(1, Math.ceil(pixels / (columns * dotsAcross)));
    if (this.#canvas.width === scale * columns * dotsAcross) return;
    this.#canvas.width = scale * columns * dotsAcross;
    this.#canvas.height = scale * rows * dotsDown;
    this.#context.scale(scale, scale);
    this.#shown.forEach((cell, place) => this.#draw(cell, place));
  }

  #draw(cell, place) {
    const { columns, dotsAcross, dotsDown, glyphs, palette } = this.#design;
    const { character, style } = unpack(cell, this.#design);
    const [ink, paper] = palette[style];
    const left = (place % columns) * dotsAcross;
    const top = Math.floor(place / columns) * dotsDown;
    this.#context.fillStyle = paper;
    this.#context.fillRect(left, top, dotsAcross, dotsDown);
    this.#context.fillStyle = ink;
    glyphs[character]?.forEach((dots, row) => {
      for (const run of dots.matchAll(/#+/g)) {
        this.#context.fillRect(left + run.index, top + row, run[0].length, 1);
      }
    });
  }
}

/** A cell's character, and the number of its style. */
export function unpack(cell, { characterBits }) {
  const code = cell & ((1 << characterBits) - 1);
  return { character: String.fromCharCode(code), style: cell >> characterBits };
}
