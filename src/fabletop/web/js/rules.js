// A game's rules, as a page of their own or over the table.

import { coverOf, describe, get, openTable } from "./api.js";
import { button, fill, h, icon } from "./dom.js";
import { lessonLink, primer } from "./learn/primer.js";
import { attempt, dialog } from "./notices.js";
import { printButton } from "./printing.js";
import { tint } from "./theme.js";

/** @import {Entry} from "./types" */

const ORIGINS = {
  book: "from the fiction, its author or the game's creator",
  community: "published by fans",
  ours: "invented here to make it playable",
};

/** @param {Entry} game */
async function rulebook(game) {
  const text = h("div");
  // The one place where markup is trusted: the server makes it from the game's own rules.md.
  text.innerHTML = (await get(`/games/${game.name}/rules`)).html;
  const key = Object.entries(ORIGINS).map(([origin, meaning]) =>
    h("li", {}, h("span", { class: `origin ${origin}` }, origin), ` ${meaning}`),
  );
  const credit = `${game.credit} This is an unofficial fan work.`;
  return h(
    "article",
    { class: "rulebook" },
    primer(game),
    text,
    h("ul", { class: "key" }, ...key),
    h("p", { class: "faint" }, credit),
  );
}

/** @param {Entry} game */
export function showRules(game) {
  return attempt(async () => {
    const print = h("div", { class: "row" }, printButton(game));
    dialog(`The rules of ${game.title}`, await rulebook(game), print).classList.add("broad");
  });
}

/** @param {string} name */
export async function showRulesPage(name) {
  const game = await describe(name);
  tint(game);
  document.title = `The rules of ${game.title} · Fabletop`;
  const play = button("Play it now", () => attempt(() => openTable(game)), { class: "primary" });
  const ways = h("div", { class: "row" }, play, lessonLink(game), printButton(game));
  const heading = h("div", {}, h("p", { class: "world-name" }, game.world), h("h1", {}, game.title), ways);
  fill(
    document.body,
    h(
      "main",
      { class: "rules-page" },
      h("a", { class: "button quiet", href: "/" }, icon("back"), "The shelf"),
      h("header", {}, h("img", { src: coverOf(game.name), alt: "" }), heading),
      await rulebook(game),
    ),
  );
}
