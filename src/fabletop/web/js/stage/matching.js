// Which thing of the last scene each thing of the next one is.

/** @import {Thing} from "../types" */
/** @typedef {{thing: Thing, look: string}} Seen */

/** @param {Seen} seen */
function identity({ thing, look }) {
  return thing.key === undefined ? `${thing.x} ${thing.y} ${look}` : `key ${thing.key}`;
}

/**
 * A thing is itself by its key, or else by its look and place. Of those left over, lookalikes that slide are
 * paired, nearest first.
 * @template {Seen} Old
 * @param {Old[]} before
 * @param {Seen[]} after
 * @returns {(Old | undefined)[]} For each of `after`.
 */
export function match(before, after) {
  /** @type {Map<string, Old[]>} */
  const known = new Map();
  for (const old of before) known.set(identity(old), [...(known.get(identity(old)) ?? []), old]);
  const matched = after.map((seen) => known.get(identity(seen))?.shift());

  const loose = new Set([...known.values()].flat().filter((old) => old.thing.slides));
  const pairs = after.flatMap((seen, index) =>
    matched[index] || !seen.thing.slides
      ? []
      : [...loose]
          .filter((old) => old.look === seen.look)
          .map((old) => ({ old, index, gap: gap(old.thing, seen.thing) })),
  );
  for (const { old, index } of pairs.sort((a, b) => a.gap - b.gap)) {
    if (!matched[index] && loose.delete(old)) matched[index] = old;
  }
  return matched;
}

/**
 * @param {Thing} a
 * @param {Thing} b
 */
function gap(a, b) {
  return Math.hypot((a.x ?? 0) - (b.x ?? 0), (a.y ?? 0) - (b.y ?? 0));
}
