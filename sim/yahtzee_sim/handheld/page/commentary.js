import { element, write } from "../../web/dom.js";
import { readSlot, writeSlot } from "../../web/keeper.js";
import { askReviewer } from "./reviewer.js";

const COMMENTS_SLOT = "yahtzee/comments";

/** The comment on the last move, and its switch. Returns the function to call in every frame. */
export function startComments(machine) {
  const [button, line] = [element("#comments"), element("#comment")];
  let isOn = readSlot(COMMENTS_SLOT) === "on";
  let asked = null; // the records that the comment is about

  button.setAttribute("aria-checked", isOn);
  button.addEventListener("click", () => {
    isOn = !isOn;
    button.setAttribute("aria-checked", isOn);
    writeSlot(COMMENTS_SLOT, isOn ? "on" : "off");
    asked = null;
    line.textContent = "";
  });

  return async () => {
    const { records, design } = machine;
    if (!isOn || records === asked) return;
    asked = records;
    line.textContent ||= design.review.solving;
    const { comment, refusal } = await askReviewer(machine);
    if (records === asked) write(line, refusal ?? comment);
  };
}
