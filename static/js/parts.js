// Puts a page together from the parts that its stream sends: see web/internal/live/parts.go.

/** @type {Map<string, string>} */
const shared = new Map();
/** @type {Map<string, string>} */
const own = new Map();

/**
 * @param {string} name
 * @returns {string}
 */
const expand = (name) => (own.get(name) ?? shared.get(name) ?? "").replace(/<@(\w+)>/g, (_, inner) => expand(inner));

/**
 * Takes in an event's parts, and returns the whole board as a plain event would hold it.
 * @param {string} data
 * @param {boolean} whole whether they replace all earlier ones
 */
export function assemble(data, whole) {
  if (whole) for (const parts of [shared, own]) parts.clear();
  const pieces = data.split(/<([-+=])(\w+)>/);
  for (let i = 1; i < pieces.length; i += 3) {
    const [mark, name, text] = pieces.slice(i, i + 3);
    if (mark === "-") own.delete(name);
    else (mark === "+" ? own : shared).set(name, text);
  }
  return expand("page").replace("<main ", `<main data-version="${expand("v")}" `);
}
