// The cabinet's drawers: a slip to search on, a drawer for each kind of game, and how many play for how long.

import { capital, form, h, icon, select, svg } from "../dom.js";
import { ANYTHING } from "./wishes.js";

/** @import {Entry} from "../types" */
/** @import {Wish} from "./wishes.js" */

const MINUTES = [5, 10, 20, 30];

/** @type {Record<string, string>} Each drawer's engraving, on a grid of 24. */
const DRAWERS = {
  "": "M3 20h18M5 20V8h4v12M9 20V4h4v16M15.5 20l-2-11 3.6-.7 2 11.7",
  board: "M6 21h12v-2.5H6zM8.5 18.5c1.5-2.5 2-5 2-7.5h3c0 2.5.5 5 2 7.5M8.5 11h7M12 3.5a3 3 0 1 0 .01 0",
  cards: "M10 4l10 2-2.8 15-10-2zM8.5 5.5L3 7l3.5 12M13.9 9.5l1.4 3.4-2.5 2.6-1.4-3.4z",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M15.5 15a.5.5 0 1 0 .01 0",
  dexterity: "M15.5 6a6 6 0 1 0 .01 0M15 9a3 3 0 0 1 3.5 2.5M2 12h4.5M4 8h3.5M4 16h3.5",
  party:
    "M5 9v11h11V9M16 11h2a2 2 0 0 1 2 2v2a2 2 0 0 1-2 2h-2M9 12v5M12 12v5M5 9a2.3 2.3 0 0 1 1.5-4 3.5 3.5 0 0 1 6-.5A2.6 2.6 0 0 1 16 9z",
};

export class Finder {
  #search = h("input", {
    type: "search",
    name: "q",
    "aria-label": "Search the shelf",
    placeholder: "A game, a book or an author",
    maxlength: 100,
    autocomplete: "off",
    spellcheck: "false",
  });
  #count = h("p", { class: "count", role: "status" });

  /**
   * @param {Entry[]} games
   * @param {Wish} wish
   * @param {(wish: Wish) => void} changed
   */
  constructor(games, wish, changed) {
    this.total = games.length;
    const kinds = Object.keys(DRAWERS).filter((kind) => !kind || games.some((game) => game.kind === kind));
    const drawers = h("div", { class: "drawers", role: "radiogroup", "aria-label": "Kind" }, ...kinds.map(drawer));
    const counts = games.flatMap((game) => game.players);
    const players = numbers("players", counts, wish, "any number", (it) => (it > 1 ? `${it} players` : "1 player"));
    const minutes = numbers("minutes", MINUTES, wish, "any time", (it) => `${it} min or less`);
    this.node = form(
      // Enter puts a phone's keyboard away, so that what was found can be seen.
      () => matchMedia("(pointer: coarse)").matches && this.#search.blur(),
      { class: "finder", role: "search", "aria-label": "Find a game", oninput: () => changed(this.#wish) },
      h("div", { class: "search-slip" }, icon("search"), this.#search),
      drawers,
      h("div", { class: "terms" }, h("span", {}, "for"), players, h("span", {}, "in"), minutes),
      this.#count,
    );
    this.changed = changed;
    this.#wish = wish;
  }

  /** @param {number} found */
  tell(found) {
    const all = `${this.total} games`;
    this.#count.textContent = found === this.total ? all : `${found || "None"} of ${all}`;
  }

  clear() {
    this.#wish = ANYTHING;
    this.changed(ANYTHING);
    this.#search.focus();
  }

  get #wish() {
    return { ...ANYTHING, ...Object.fromEntries(new FormData(this.node)) };
  }

  /** @param {Wish} wish */
  set #wish({ kind, ...typed }) {
    for (const [name, value] of Object.entries(typed)) {
      /** @type {HTMLInputElement} */ (this.node.elements.namedItem(name)).value = value;
    }
    for (const input of this.node.querySelectorAll("input"))
      input.checked = input.name === "kind" && input.value === kind;
  }
}

/** @param {string} kind */
function drawer(kind) {
  const engraving = svg("path", { d: DRAWERS[kind] });
  return h(
    "label",
    {},
    h("input", { type: "radio", name: "kind", value: kind }),
    svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, engraving),
    capital(kind || "all"),
  );
}

/**
 * A choice among these numbers, and any other that the address brought.
 * @param {"players" | "minutes"} name
 * @param {number[]} usual
 * @param {Wish} wish
 * @param {string} none
 * @param {(number: number) => string} spoken
 */
function numbers(name, usual, wish, none, spoken) {
  const offered = [...new Set([...usual, Number(wish[name])])].filter(Boolean).sort((a, b) => a - b);
  /** @type {[number, string][]} */
  const options = offered.map((it) => [it, spoken(it)]);
  return select([["", none], ...options], wish[name], { name, "aria-label": capital(name) });
}
