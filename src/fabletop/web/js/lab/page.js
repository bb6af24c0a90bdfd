// The Lab: choose a game, change a rule, and let bots find out what it does.

import { coverOf, describe, get, prepare, warm } from "../api.js";
import { button, fill, form, h, icon } from "../dom.js";
import { reason } from "../notices.js";
import { recall, remember } from "../prefs.js";
import { showRules } from "../rules.js";
import { tint } from "../theme.js";
import { addressOf, wishAt } from "./address.js";
import { wishFields } from "./form.js";
import { Ledger } from "./ledger.js";
import { playtest } from "./stream.js";

/** @import {Entry, Game} from "../types" */
/** @import {Run} from "./types" */

/** @param {string} [name] */
export async function showLab(name) {
  return name ? showBench(await describe(name)) : showGames(await get("/games"));
}

/** @param {Entry[]} games */
function showGames(games) {
  document.title = "The Lab · Fabletop";
  const items = games
    .sort((a, b) => a.title.localeCompare(b.title))
    .map((game) => {
      const words = h("span", {}, h("b", {}, game.title), h("small", {}, game.world));
      return h("li", {}, h("a", { href: `/lab/${game.name}` }, h("img", { src: coverOf(game.name), alt: "" }), words));
    });
  const lure =
    "Is the game fair, and what would your house rule do? Bots will play it a few hundred times, and tell you.";
  fill(
    document.body,
    h(
      "main",
      { class: "lab" },
      h("nav", {}, back("/", "The shelf")),
      h("header", { class: "door" }, h("h1", {}, "The Lab"), h("p", {}, lure)),
      h("ul", { class: "listings", "aria-label": "Choose a game" }, ...items),
    ),
  );
}

/** @param {Game} game */
function showBench(game) {
  tint(game);
  warm(game);
  document.title = `${game.title} in the Lab · Fabletop`;
  const { wish, unread } = wishAt(game, location.search);
  const kept = keptRun();
  const fields = wishFields(game, kept?.wish ?? wish);
  const refusal = h("p", { class: "refusal", role: "alert" });
  if (unread.length)
    refusal.textContent = `The address has settings that ${game.title} cannot take: ${unread.join(", ")}.`;
  let current = new AbortController();
  const ledger = new Ledger(game, () => current.abort());
  /** @type {Promise<unknown>} */
  let ended = Promise.resolve();

  /** @param {AbortSignal} stop */
  async function conduct(stop) {
    refusal.textContent = "";
    let opened = false;
    try {
      await prepare(game);
      for await (const run of playtest(game.name, fields.read(), stop)) {
        if (opened) ledger.show(run);
        else {
          history.replaceState(null, "", addressOf(game, run.wish));
          ledger.open(run);
          ledger.present();
        }
        opened = true;
        latest = run;
      }
    } catch (error) {
      if (!stop.aborted) refusal.textContent = reason(error);
    }
  }

  /** A new run takes the place of the old, once that has had its last word. */
  function start() {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    ended = ended.then(() => conduct(signal));
  }

  let latest = kept;
  if (kept) ledger.open(kept);
  addEventListener("pagehide", () => {
    // A page that the browser keeps for its Back button would keep the run going too.
    current.abort();
    if (latest) remember("playtest", JSON.stringify([addressOf(game, latest.wish), latest]), "sessionStorage");
  });
  const title = h("div", {}, h("p", { class: "world-name" }, "The Lab"), h("h1", {}, game.title));
  const go = h("button", { class: "primary wide" }, "Let the bots play");
  const rules = button("Rules", () => showRules(game), { class: "quiet" });
  fill(
    document.body,
    h(
      "main",
      { class: "lab bench" },
      h("nav", {}, back("/", "The shelf"), h("a", { class: "button quiet", href: "/lab" }, "Another game"), rules),
      h(
        "div",
        { class: "setting" },
        h("header", {}, h("img", { src: coverOf(game.name), alt: "" }), title),
        form(start, { novalidate: true }, fields.node, go, refusal),
      ),
      ledger.node,
    ),
  );
}

/**
 * The run that this tab last showed at this address, so that coming back from a replay loses nothing.
 * @returns {Run | null}
 */
function keptRun() {
  const [address, run] = JSON.parse(recall("playtest", "sessionStorage") || "[]");
  if (address !== location.pathname + location.search) return null;
  return run.status === "running" ? { ...run, status: "stopped" } : run;
}

/** @type {(href: string, label: string) => HTMLElement} */
const back = (href, label) => h("a", { class: "button quiet", href }, icon("back"), label);
