// The shelf: every game, grouped by its world.

import { coverOf, get, openTable, warm } from "../api.js";
import { button, fill, h } from "../dom.js";
import { attempt } from "../notices.js";
import { inviteTo, showSetup } from "./setup.js";
import { acceptDrops, chooseRecord } from "./upload.js";
import { yourGames } from "./your-games.js";

/** @import {Entry} from "../types" */

export async function showShelf() {
  /** @type {[Entry[], HTMLElement]} */
  const [games, yours] = await Promise.all([get("/games"), yourGames()]);
  const worlds = [...new Set(games.map((game) => game.world))]
    .map((name) => ({ name, games: games.filter((game) => game.world === name) }))
    .sort((a, b) => b.games.length - a.games.length || a.name.localeCompare(b.name));
  const sign = h(
    "div",
    { class: "sign" },
    h("img", { src: "/static/icon.svg", alt: "" }),
    h("div", {}, h("h1", {}, "Fabletop"), h("p", {}, "The games of fiction, playable.")),
  );
  const join = h("a", { class: "button", href: "/join" }, "Join by code");
  const lab = h("a", { class: "button", href: "/lab" }, "The Lab");
  const small = "An unofficial fan work. Each game's rules page credits its author.";
  fill(
    document.body,
    h(
      "main",
      { class: "cabinet" },
      h("header", {}, sign, h("nav", { class: "row" }, join, button("Open a record", chooseRecord), lab)),
      yours,
      h("div", { class: "worlds" }, ...worlds.map((it) => world(it.name, it.games))),
      h("footer", { class: "faint" }, small),
    ),
  );
  acceptDrops();
}

/**
 * @param {string} name
 * @param {Entry[]} games
 */
function world(name, games) {
  const node = h("section", { class: "world" }, h("h2", {}, name), h("div", { class: "boxes" }, ...games.map(box)));
  node.style.setProperty("--boxes", String(games.length));
  return node;
}

/** @param {Entry} game */
function box(game) {
  const lid = h(
    "button",
    { type: "button", class: "lid", "aria-label": `Play ${game.title}`, onclick: () => attempt(() => openTable(game)) },
    h("img", { src: coverOf(game.name), alt: "", loading: "lazy", width: 400, height: 260 }),
    h("span", { class: "title" }, game.title),
    h("span", { class: "go" }, "Play"),
  );
  lid.addEventListener("pointerdown", () => warm(game));
  const quiet = (/** @type {string} */ label) => ({ class: "quiet", "aria-label": `${game.title}: ${label}` });
  return h(
    "article",
    { class: "box", "data-game": game.name },
    lid,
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
