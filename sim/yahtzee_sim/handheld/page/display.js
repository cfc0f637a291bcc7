import { element, elements, made, write } from "../../web/dom.js";
import { describe } from "./words.js";

/** The LCD's segments, its sentences for a screen reader, and the line of guidance. Returns the
 * function to call in every frame. A `remark` that it is given takes the place of the guidance. */
export function startDisplay(machine) {
  const { design } = machine;
  const segments = elements("[data-segment]");
  const lines = {};
  let drawn = null;
  let guidance = "";

  function read(lit) {
    const words = describe(lit, design);
    for (const [part, text] of Object.entries(words)) {
      lines[part] ??= element("#words").appendChild(made("p"));
      write(lines[part], text);
    }
    write(element("#asleep"), words.asleep);
    element("#offer-review").hidden = !lit.has("prompt.game-over");
    [, guidance] = design.guidance.find(([when]) => drawn.match(`^${when}`));
  }

  return (remark) => {
    const lit = machine.lit();
    const names = [...lit].join(" ");
    if (names !== drawn) {
      drawn = names;
      for (const { classList, dataset } of segments) classList.toggle("lit", lit.has(dataset.segment));
      if (machine.ready()) read(lit);
    }
    write(element("#guidance"), remark ?? guidance);
  };
}
