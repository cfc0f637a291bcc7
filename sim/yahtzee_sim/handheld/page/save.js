// From a save's fields to the integers of the harness's ports, and back. The design's `schema` has
// the tables of saves/format.py, whose `Field` explains them.

export const NO_RECORDS = { choices: [], moves: [] };

/** A field's integer, or NaN for a value of another type or out of range. */
function pack(value, { choices, most, scale, bits, length, is_set }) {
  const codeOf = (item) => {
    if (choices.length) return choices.includes(item) ? choices.indexOf(item) : NaN;
    const isNumber = scale > 1 ? typeof item === "number" : Number.isInteger(item);
    return isNumber && item >= 0 && scale * item <= most ? Math.round(scale * item) : NaN;
  };
  if (!length && !is_set) return codeOf(value);
  if (!Array.isArray(value) || value.length !== (is_set ? new Set(value).size : length)) return NaN;
  const placed = (code, at) => (is_set ? 2 ** code : code * 2 ** (bits * at));
  return value.reduce((sum, item, at) => sum + placed(codeOf(item), at), 0);
}

function unpack(port, { choices, scale, bits, length, is_set }) {
  const item = (code) => (choices.length ? choices[code] : code / scale);
  if (is_set) return choices.filter((_, code) => (port >>> code) & 1);
  if (length) return Array.from({ length }, (_, at) => item((port >>> (bits * at)) % 2 ** bits));
  return item(port);
}

const mapFields = (fields, change) =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, change(name, field)]));
const packFields = (fields, values) => mapFields(fields, (name, field) => pack(values[name], field));
const countKeys = (object) => Object.keys(object).length;

/** The values of the fields whose ports hold `portOf(name)`. */
export function unpackFields(fields, portOf) {
  return mapFields(fields, (name, field) => unpack(portOf(name), field));
}

/** A save, from its fields' ports and its lists of records. */
export function unpackSave(portOf, { save, schema }, records = NO_RECORDS) {
  return { ...save, ...unpackFields(schema.fields, portOf), ...records };
}

/** Each field's integer, by name. Throws an Error that says what is wrong with the save. */
export function packSave(save, { keys, fields }) {
  if (Object.keys(save).sort().join() !== keys[save.version].join()) throw Error("it is damaged");
  const ports = packFields(fields, save);
  const wrong = Object.keys(ports).find((name) => Number.isNaN(ports[name]));
  if (wrong) throw Error(`its "${wrong}" is out of range`);
  return ports;
}

/** The integers of each record in a save's list. A damaged record is left out. */
export function packRecords(save, list, { lists, mostRecords }) {
  return (Array.isArray(save[list]) ? save[list].slice(0, mostRecords) : [])
    .filter((record) => countKeys(Object(record)) === countKeys(lists[list]))
    .map((record) => packFields(lists[list], record))
    .filter((ports) => !Object.values(ports).some(Number.isNaN));
}

/** A save's lists, without their damaged records. */
export function soundRecords(save, schema) {
  return mapFields(schema.lists, (list, fields) =>
    packRecords(save, list, schema).map((ports) => unpackFields(fields, (name) => ports[name])),
  );
}
