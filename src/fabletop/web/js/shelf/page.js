// The shelf: every game, grouped by its world.

import { get } from "../api.js";
import { button, fill, h } from "../dom.js";
import { box } from "./box.js";
import { Finder } from "./finder.js";
import { acceptDrops, chooseRecord } from "./upload.js";
import { matching, putInAddress, wishInAddress } from "./wishes.js";
import { yourGames } from "./your-games.js";

/** @import {Entry} from "../types" */
/** @import {Wish} from "./wishes.js" */

export async function showShelf() {
  /** @type {[Entry[], HTMLElement]} */
  const [games, yours] = await Promise.all([get("/games"), yourGames()]);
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
      ...shelves(games),
      h("footer", { class: "faint" }, small),
    ),
  );
  acceptDrops();
}

/**
 * The finder, and the games that it finds.
 * @param {Entry[]} games
 */
function shelves(games) {
  const size = (/** @type {Entry} */ { world }) => games.filter((game) => game.world === world).length;
  const shelved = [...games].sort((a, b) => size(b) - size(a) || a.world.localeCompare(b.world));
  const boxes = new Map(games.map((game) => [game, box(game)]));
  const worlds = h("div", { class: "worlds" });
  const first = wishInAddress(games);
  const finder = new Finder(games, first, (wish) => {
    show(wish);
    putInAddress(wish);
  });

  /** @param {Wish} wish */
  function show(wish) {
    const found = matching(shelved, wish);
    const names = [...new Set(found.map((game) => game.world))];
    const from = (/** @type {string} */ name) => found.filter((it) => it.world === name).map((it) => boxes.get(it));
    fill(worlds, ...names.map((name) => world(name, from(name))), !found.length && bareShelf(() => finder.clear()));
    finder.tell(found.length);
  }

  show(first);
  return [finder.node, worlds];
}

/**
 * @param {string} name
 * @param {import("../dom.js").Child[]} boxes
 */
function world(name, boxes) {
  const node = h("section", { class: "world" }, h("h2", {}, name), h("div", { class: "boxes" }, ...boxes));
  node.style.setProperty("--boxes", String(boxes.length));
  return node;
}

/** @param {() => void} clear */
function bareShelf(clear) {
  return h(
    "section",
    { class: "bare" },
    h("img", { src: "/static/candle.svg", alt: "", width: 240, height: 130 }),
    h("div", { class: "plank" }),
    h("h2", {}, "The innkeeper has looked twice"),
    h("p", { class: "tagline" }, "There is no such game in the cabinet. Try fewer words, or allow a little longer."),
    button("Show every game", clear, { class: "primary" }),
  );
}
