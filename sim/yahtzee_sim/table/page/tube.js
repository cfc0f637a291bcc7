import { element } from "../../web/dom.js";

/** The screen on a canvas, dot for dot as the gateware's video draws it. Returns a function that
 * draws the cells that have changed, and says whether any had. */
export function startTube(design) {
  const { rows, columns, dotsAcross, dotsDown, glyphs, palette } = design;
  const canvas = element("#tube canvas");
  const context = canvas.getContext("2d", { alpha: false });
  const shown = new Int32Array(rows * columns);

  function draw(cell, place) {
    const { character, style } = unpack(cell, design);
    const [ink, paper] = palette[style];
    const left = (place % columns) * dotsAcross;
    const top = Math.floor(place / columns) * dotsDown;
    context.fillStyle = paper;
    context.fillRect(left, top, dotsAcross, dotsDown);
    context.fillStyle = ink;
    glyphs[character]?.forEach((dots, row) => {
      for (const run of dots.matchAll(/#+/g)) {
        context.fillRect(left + run.index, top + row, run[0].length, 1);
      }
    });
  }

  // A dot is a whole number of the canvas's pixels, so that all dots are alike. The browser then
  // shrinks the canvas a little.
  function fit() {
    const pixels = canvas.clientWidth * devicePixelRatio;
    const scale = Math.max(1, Math.ceil(pixels / (columns * dotsAcross)));
    if (canvas.width === scale * columns * dotsAcross) return;
    canvas.width = scale * columns * dotsAcross;
    canvas.height = scale * rows * dotsDown;
    context.scale(scale, scale);
    shown.forEach(draw);
  }

  fit();
  new ResizeObserver(fit).observe(canvas);
  return (cells) => {
    let changed = false;
    cells.forEach((cell, place) => {
      if (cell === shown[place]) return;
      shown[place] = cell;
      draw(cell, place);
      changed = true;
    });
    return changed;
  };
}

/** A cell's character, and the number of its style. */
export function unpack(cell, { characterBits }) {
  const code = cell & ((1 << characterBits) - 1);
  return { character: String.fromCharCode(code), style: cell >> characterBits };
}
