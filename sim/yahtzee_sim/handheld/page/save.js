// A save's fields, to and from the integers of the harness's ports. docs/saves.md has the format,
// and the design's `schema` the kind of each field. `pack` returns NaN for a value of another kind.

import { areChoices } from "./choices.js";

const whole = (value, max) => (Number.isInteger(value) && value >= 0 && value <= max ? value : NaN);

const KINDS = {
  number: {
    pack: (value, { max }) => whole(value, max),
    unpack: (bits) => bits,
  },
  flag: {
    pack: (value) => (typeof value === "boolean" ? Number(value) : NaN),
    unpack: (bits) => bits === 1,
  },
  oneOf: {
    pack: (value, { of }) => whole(of.indexOf(value), of.length),
    unpack: (bits, { of }) => of[bits],
  },
  set: {
    pack: (items, field) =>
      Array.isArray(items) && new Set(items).size === items.length
        ? items.reduce((bits, item) => bits + 2 ** KINDS.oneOf.pack(item, field), 0)
        : NaN,
    unpack: (bits, { of }) => of.filter((_, index) => (bits >>> index) & 1),
  },
  list: {
    pack: (items, { length, bits, max }) =>
      Array.isArray(items) && items.length === length
        ? items.reduceRight((higher, item) => higher * 2 ** bits + whole(item, max), 0)
        : NaN,
    unpack: (all, { length, bits }) =>
      Array.from({ length }, (_, index) => (all >>> (bits * index)) % 2 ** bits),
  },
};

/** The save whose fields are the integers `bitsOf(name)`. */
export function unpackSave(bitsOf, { schema, rules }, choices = []) {
  const save = { version: schema.version, rules };
  for (const [name, field] of Object.entries(schema.fields)) {
    save[name] = KINDS[field.kind].unpack(bitsOf(name), field);
  }
  return { ...save, choices };
}

/** A `[name, integer]` for each field. Throws an Error that says what is wrong with the save. */
export function packSave(save, design) {
  const { schema, rules } = design;
  const { version, rules: itsRules, choices, ...values } = Object(save);
  if (version > schema.version) throw Error("it is from a later version");
  const count = (object) => Object.keys(object).length;
  const sound = version === 1 ? choices === undefined : version === 2 && areChoices(choices, design);
  if (!sound || count(values) !== count(schema.fields)) throw Error("it is damaged");
  if (itsRules !== rules) throw Error("it is for other rules");
  return Object.entries(schema.fields).map(([name, field]) => {
    const bits = KINDS[field.kind].pack(values[name], field);
    if (Number.isNaN(bits)) throw Error(`its "${name}" is out of range`);
    return [name, bits];
  });
}
