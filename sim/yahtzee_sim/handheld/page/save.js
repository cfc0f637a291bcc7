// A save's fields, to and from the integers of the harness's ports. docs/reference/saves.md has the format,
// and the design's `schema` the kind of each field. `pack` returns NaN for a value of another kind.

const whole = (value, max) => (Number.isInteger(value) && value >= 0 && value <= max ? value : NaN);

const KINDS = {
  number: {
    pack: (value, { max }) => whole(value, max),
    unpack: (bits) => bits,
  },
  tenths: {
    pack: (value, { max }) => (typeof value === "number" ? whole(Math.round(10 * value), max) : NaN),
    unpack: (bits) => bits / 10,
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

export const NO_RECORDS = { choices: [], moves: [] };

const mapFields = (fields, change) =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, change(name, field)]));
const packFields = (fields, values) =>
  mapFields(fields, (name, field) => KINDS[field.kind].pack(values[name], field));
const countKeys = (object) => Object.keys(object).length;

/** The values of the fields whose ports hold `bitsOf(name)`. */
export function unpackFields(fields, bitsOf) {
  return mapFields(fields, (name, field) => KINDS[field.kind].unpack(bitsOf(name), field));
}

/** A save, from its fields' ports and its lists of records. */
export function unpackSave(bitsOf, { schema, rules }, records = NO_RECORDS) {
  return { version: schema.version, rules, ...unpackFields(schema.fields, bitsOf), ...records };
}

/** Each field's integer, by name. Throws an Error that says what is wrong with the save. */
export function packSave(save, { schema, rules }) {
  const { version, rules: itsRules, ...values } = Object(save);
  if (version > schema.version) throw Error("it is from a later version");
  const lists = Object.keys(schema.lists).slice(0, version - 1); // each version added one
  const isWhole = countKeys(values) === countKeys(schema.fields) + lists.length;
  if (!(whole(version, schema.version) && isWhole && lists.every((list) => list in values))) {
    throw Error("it is damaged");
  }
  if (itsRules !== rules) throw Error("it is for other rules");
  const ports = packFields(schema.fields, values);
  const wrong = Object.keys(ports).find((name) => Number.isNaN(ports[name]));
  if (wrong) throw Error(`its "${wrong}" is out of range`);
  return ports;
}

/** The integers of each record in a save's list. A damaged record costs only itself. */
export function packRecords(save, list, { schema }) {
  const fields = schema.lists[list];
  return (Array.isArray(save[list]) ? save[list].slice(0, schema.mostRecords) : [])
    .filter((record) => countKeys(Object(record)) === countKeys(fields))
    .map((record) => packFields(fields, record))
    .filter((ports) => !Object.values(ports).some(Number.isNaN));
}

/** A save's lists, with their sound records. */
export function soundRecords(save, design) {
  return mapFields(design.schema.lists, (list, fields) =>
    packRecords(save, list, design).map((ports) => unpackFields(fields, (name) => ports[name])),
  );
}
