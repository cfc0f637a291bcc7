/** The LCD for a screen reader: a sentence for each of its parts, empty if that part is blank. */
export function describe(lit, { segments, digits, pips }) {
  const asleep = !lit.size;
  const names = Object.keys(segments);
  const under = (prefix) =>
    names
      .filter((name) => name.startsWith(`${prefix}.`) && lit.has(name))
      .map((name) => name.slice(prefix.length + 1));

  const digit = (place) => digits.indexOf(under(place).sort().join(""));
  const number = (name) => {
    const shown = [3, 2, 1, 0].map((place) => digit(`${name}.${place}`)).filter((n) => n >= 0);
    return shown.length ? [shown.join("")] : [];
  };
  const face = (die) => under(`die.${die}`).reduce((count, group) => count + pips[group], 0);
  const say = (label, values) =>
    values.length ? `${label}: ${values.join(", ").replaceAll("-", " ")}.` : "";

  return {
    dice: say("Dice", [1, 2, 3, 4, 5].map(face).filter(Boolean)),
    held: say("Held", under("held").length || asleep ? under("held") : ["none"]),
    rolls: say("Rolls used", asleep ? [] : [under("rolls").length]),
    arrow: say("Arrow", under("arrow")),
    "roll-value": say("Roll value", number("roll-value")),
    score: say(lit.has("label.high-score") ? "High score" : "Score", number("score")),
    "sub-total": say("Sub-total", number("sub-total")),
    prompts: say("Flashing", under("prompt")),
    open: say("Open", under("name")),
    asleep: asleep ? "Asleep: press On or Roll." : "",
  };
}
