// One game's box, on its length of plank.

import { coverOf, openTable, warm } from "../api.js";
import { button, h } from "../dom.js";
import { attempt } from "../notices.js";
import { inviteTo, showSetup } from "./setup.js";

/** @import {Entry} from "../types" */

/** @param {Entry} game */
export function box(game) {
  const lid = h(
    "button",
    { type: "button", class: "lid", "aria-label": `Play ${game.title}`, onclick: () => attempt(() => openTable(game)) },
    h("img", { src: coverOf(game.name), alt: "", loading: "lazy", width: 400, height: 260 }),
    h("span", { class: "title" }, game.title),
    h("span", { class: "go" }, "Play"),
  );
  lid.addEventListener("pointerdown", () => warm(game));
  const quiet = (/** @type {string} */ label) => ({ class: "quiet", "aria-label": `${game.title}: ${label}` });
  /** @type {(label: string, page: string) => HTMLElement} */
  const plate = (label, page) =>
    h("a", { href: `/${page}/${game.name}`, "aria-label": `${game.title}: ${label}` }, h("span", {}, label));
  return h(
    "article",
    { class: "box", "data-game": game.name },
    lid,
    h(
      "div",
      { class: "plank" },
      game.lesson && plate("Learn", "learn"),
      game.puzzles > 0 && plate("Puzzles", "puzzles"),
    ),
    h("p", { class: "tagline" }, game.tagline),
    h("p", { class: "facts" }, `${players(game.players)} · ${game.minutes} min`, provenance(game)),
    h(
      "div",
      { class: "more" },
      Math.max(...game.players) > 1 && button("Friends", () => attempt(() => inviteTo(game)), quiet("Friends")),
      button("Options", () => attempt(() => showSetup(game)), quiet("Options")),
      h("a", { ...quiet("Rules"), class: "button quiet", href: `/rules/${game.name}` }, "Rules"),
    ),
  );
}

/** @param {number[]} counts */
function players(counts) {
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  if (least === most) return most === 1 ? "1 player" : `${most} players`;
  return `${most - least + 1 === counts.length ? `${least}–${most}` : counts.join(", ")} players`;
}

/**
 * How much of the game comes from the book.
 * @param {Entry} game
 */
function provenance({ origins }) {
  const total = origins.book + origins.community + origins.ours;
  if (!total) return null;
  const bars = Object.entries(origins).map(([origin, count]) => {
    const bar = h("i", { class: origin });
    bar.style.flexGrow = String(count);
    return bar;
  });
  const title = `Of its ${total} rules, ${origins.book} are from the book, ${origins.community} from fans, and ${origins.ours} ours.`;
  const share = `${Math.round((100 * origins.book) / total)}% book`;
  return h("span", { class: "provenance", title }, h("span", { class: "bars" }, ...bars), share);
}
