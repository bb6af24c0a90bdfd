// The ledger's instruments: a spirit level for a figure and its interval, and a histogram.

import { h } from "../dom.js";

/** @import {Arm, Figure} from "./types" */

const MOST_BARS = 30;

/**
 * @typedef {object} Level
 * @property {number} arm Which rule set it measures.
 * @property {string} [armName] For those who cannot see the arm's mark.
 * @property {Figure} figure
 * @property {string[]} words The figure and its interval.
 * @property {number} [line] Where the figure would be if all were even.
 * @property {[number, number]} [scale]
 */

/**
 * @template {HTMLElement} E
 * @param {E} node
 * @param {Record<string, number>} shares Each from 0 to 1, for the style sheet.
 */
function placed(node, shares) {
  for (const [name, share] of Object.entries(shares)) {
    node.style.setProperty(`--${name}`, Math.max(0, Math.min(1, share)).toFixed(4));
  }
  return node;
}

/** @param {number} arm */
export function mark(arm) {
  return h("i", { class: `mark arm-${arm}`, "aria-hidden": "true" });
}

/** @type {(text: string) => HTMLElement} */
export const unseen = (text) => h("span", { class: "unseen" }, text);

/**
 * The bubble is the interval. Its words say all that it shows.
 * @param {Level} level
 */
export function level({ arm, armName, figure, words, line, scale: [least, most] = [0, 1] }) {
  const share = (/** @type {number} */ it) => (it - least) / (most - least);
  const [low, high] = figure.interval ?? [least, most];
  const vial = h(
    "span",
    { class: "vial", "aria-hidden": "true" },
    h("span", { class: "bubble" }),
    line !== undefined && placed(h("span", { class: "even" }), { at: share(line) }),
    mark(arm),
  );
  return h(
    "div",
    { class: `level arm-${arm}` },
    unseen(armName ? `${armName}: ` : ""),
    placed(vial, { low: share(low), high: share(high), at: share(figure.value) }),
    h("b", { class: figure.clear && "clear" }, words[0]),
    h("small", {}, unseen(words[1] && ", somewhere from "), words[1], unseen(figure.clear ? ". This is clear." : "")),
  );
}

/**
 * Levels under one name.
 * @param {string} name
 * @param {Level[]} levels
 */
export function group(name, levels) {
  return h("li", {}, h("span", { class: "name" }, name), h("div", {}, ...levels.map(level)));
}

/**
 * How long each rule set's games were, on the same axes.
 * @param {Arm[]} arms
 */
export function histograms(arms) {
  const moves = arms.flatMap((arm) => arm.lengths.map(([it]) => it));
  const [least, most] = [Math.min(...moves), Math.max(...moves)];
  const width = Math.floor((most - least) / MOST_BARS) + 1;
  const bars = Math.floor((most - least) / width) + 1;
  const shares = arms.map((arm) => {
    const shares = Array(bars).fill(0);
    for (const [length, games] of arm.lengths) shares[Math.floor((length - least) / width)] += games / arm.games;
    return shares;
  });
  const tallest = Math.max(...shares.flat());
  const chart = (/** @type {number[]} */ it, /** @type {number} */ arm) =>
    h(
      "div",
      { class: `histogram arm-${arm}`, "aria-hidden": "true" },
      ...it.map((share) => placed(h("i"), { at: share / tallest })),
    );
  return { charts: shares.map(chart), axis: axis(String(least), "moves", String(least + bars * width - 1)) };
}

/** @param {string[]} labels */
function axis(...labels) {
  return h("p", { class: "axis", "aria-hidden": "true" }, ...labels.map((it) => h("span", {}, it)));
}

/**
 * Give a node the look of a fresh one but keep its elements, so that bubbles glide and a reader keeps their place.
 * @param {Node} node
 * @param {Node} fresh It has no listeners.
 */
export function patch(node, fresh) {
  if (node instanceof Text && node.data !== fresh.textContent) node.data = fresh.textContent ?? "";
  if (node instanceof HTMLElement && fresh instanceof HTMLElement) {
    if (node.className !== fresh.className) node.className = fresh.className;
    if (node.style.cssText !== fresh.style.cssText) node.style.cssText = fresh.style.cssText;
    node.ariaHidden = fresh.ariaHidden;
  }
  const [old, wanted] = [[...node.childNodes], [...fresh.childNodes]];
  for (const [index, child] of wanted.entries()) {
    if (old[index]?.nodeName === child.nodeName) patch(old[index], child);
    else if (old[index]) old[index].replaceWith(child);
    else node.appendChild(child);
  }
  for (const spare of old.slice(wanted.length)) spare.remove();
}
