// The table by keyboard: it is one tab stop, the arrows walk over it, and N and P go through what can be played.

/** @typedef {{node: SVGElement, thing: import("../types").Thing}} Stop */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const KEYS_HELP =
  "The table. Arrow keys move, N and P find what you can play, Enter chooses, Escape starts again.";

/**
 * @template {Stop} S
 * @param {string} key
 * @param {S} from
 * @param {S[]} stops
 * @returns {S | undefined} Where the key leads, if it is one of ours.
 */
export function stopAfter(key, from, stops) {
  if (key in ARROWS) return nearest(from, stops, ARROWS[key]) ?? from;
  if (key !== "n" && key !== "p") return undefined;
  const order = key === "n" ? stops : [...stops].reverse();
  const at = order.indexOf(from);
  return [...order.slice(at + 1), ...order.slice(0, at)].find((it) => it.node.classList.contains("live")) ?? from;
}

/**
 * @template {Stop} S
 * @param {S} from
 * @param {S[]} stops
 * @param {[number, number]} direction
 */
function nearest(from, stops, [dx, dy]) {
  const costed = stops.map((stop) => {
    const [x, y] = [(stop.thing.x ?? 0) - (from.thing.x ?? 0), (stop.thing.y ?? 0) - (from.thing.y ?? 0)];
    const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
    return { stop, ahead, cost: ahead + 3 * aside };
  });
  return costed.filter((it) => it.ahead > 1).sort((a, b) => a.cost - b.cost)[0]?.stop;
}
