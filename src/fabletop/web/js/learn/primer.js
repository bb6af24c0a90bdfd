// The three lines that a game opens with, and the way to its lesson.

import { button, h } from "../dom.js";
import { recall, remember } from "../prefs.js";

/** @import {Entry} from "../types" */

/** @param {Entry} game */
export function primer(game) {
  if (!game.primer) return null;
  const lines = { "The goal": game.primer.goal, "A turn": game.primer.turn, "The catch": game.primer.catch };
  const rows = Object.entries(lines).map(([term, line]) => h("div", {}, h("dt", {}, term), h("dd", {}, line)));
  return h("dl", { class: "primer" }, ...rows);
}

/**
 * @param {Entry} game
 * @param {Record<string, unknown>} [attributes]
 */
export function lessonLink(game, attributes = {}) {
  return game.lesson && h("a", { class: "button", href: `/learn/${game.name}`, ...attributes }, "Teach me");
}

/**
 * For someone's first table of this game in this browser.
 * @param {Entry} game
 */
export function welcome(game) {
  if (!game.primer || recall(`met ${game.name}`)) return null;
  remember(`met ${game.name}`, "yes");
  const node = h("section", { class: "coach welcome", "aria-label": "The game in three lines" }, primer(game));
  const dismiss = button("Got it", () => node.remove());
  node.append(h("div", { class: "row" }, lessonLink(game), dismiss));
  return node;
}
