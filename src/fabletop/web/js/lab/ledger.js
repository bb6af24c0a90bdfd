// The ledger: the page on which a run is written down as it goes.

import { button, fill, h, refill } from "../dom.js";
import { copyable } from "../notices.js";
import { spoken } from "../shelf/fields.js";
import { addressOf, optionOf } from "./address.js";
import { group, mark, patch } from "./charts.js";
import { entry, figures, parts } from "./figures.js";
import { tableWays } from "./games.js";
import { armsOf, counted, ruleSet, setting } from "./words.js";

/** @import {Game} from "../types" */
/** @import {Run} from "./types" */

/** So long a run gives a fair idea of its pace. */
const PACE_SECONDS = 5;

export class Ledger {
  node = h("section", { class: "ledger", "aria-label": "Results" }, blankPage());
  #heading = h("h2", { tabindex: -1 });
  #terms = h("p", { class: "faint" });
  #key = h("ul", { class: "key" });
  #count = h("p", { class: "count" });
  /** Speaks a few times in a run, where the count would never fall silent. */
  #spoken = h("p", { class: "unseen", role: "status" });
  #bar = h("progress", { "aria-label": "Games played" });
  #figures = h("div", { class: "figures" });
  #tables = h("div");
  #parts = h("div", { class: "spread" });
  #again = h("div");
  /** @type {{at: number, done: number} | null} When the first games came in. */
  #first = null;

  /**
   * @param {Game} game
   * @param {() => void} stop
   */
  constructor(game, stop) {
    this.game = game;
    this.stop = button("Stop", stop);
  }

  /** @param {Run} run */
  open(run) {
    const { options, vs, bots, games } = run.wish;
    const changes = Object.entries(vs).map(([name, values]) => rule(this.game, name, values));
    this.#heading.textContent = changes.length
      ? `${this.game.title} with ${changes.join(" and ")}`
      : `Is ${this.game.title} fair?`;
    this.#terms.textContent = [
      `${counted(games, "game")}${changes.length ? " of each rule set" : ""}`,
      ...(this.game.decisions ? [`${bots.join(" against ")} bots`] : []),
      ...Object.entries(options).map(([name, it]) => rule(this.game, name, [it])),
    ].join(" · ");
    this.#first = null;
    const files = /=FILE\d/.test(run.command)
      ? " The link cannot carry your file; in the command, put its path for FILE1."
      : "";
    const link = copyable(location.origin + addressOf(this.game, run.wish));
    const note = `The link and the command both give these same games. The command uses every core, and has no limits.${files}`;
    fill(this.#again, entry("Do it again", note, h("div", { class: "stack" }, link, copyable(run.command, "command"))));
    const going = h("div", { class: "going" }, h("div", {}, this.#count, this.#bar), this.stop);
    const head = h("header", {}, h("div", {}, this.#heading, this.#terms, this.#key), going, this.#spoken);
    fill(this.node, head, fill(this.#figures), this.#tables, fill(this.#parts), this.#again);
    this.show(run);
  }

  /** Bring it before the eye, and before a screen reader. */
  present() {
    this.#heading.focus({ preventScroll: true });
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const { top } = this.node.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) this.node.scrollIntoView({ behavior: calm ? "auto" : "smooth" });
  }

  /** @param {Run} run */
  show(run) {
    const { results, status, done, total } = run;
    const running = status === "running";
    if (!running && document.activeElement === this.stop) this.#heading.focus({ preventScroll: true });
    this.stop.hidden = this.#bar.hidden = !running;
    this.#bar.value = done / total;
    this.#count.textContent = running ? this.#progress(run) : ending(run);
    const spoken = running ? `The bots are playing: ${25 * Math.floor((4 * done) / total)}% done.` : ending(run);
    if (this.#spoken.textContent !== spoken) this.#spoken.textContent = spoken;
    const arms = results ? armsOf(results) : [];
    const key = arms.map((arm, index) => h("li", {}, mark(index), ruleSet(arm.label)));
    refill(this.#key, null, ...(key.length > 1 ? key : []));
    refill(this.#tables, run.wish, ...(results ? tableWays(this.game, results, running) : []));
    if (!results) return;
    patch(this.#figures, figures(results, running));
    patch(this.#parts, h("div", { class: "spread" }, ...parts(results)));
  }

  /** @param {Run} run */
  #progress({ done, total, seconds }) {
    if (!done) return "The bots are sitting down…";
    const now = performance.now() / 1000;
    this.#first ??= { at: now, done };
    const count = `${done.toLocaleString("en")} of ${counted(total, "game")}`;
    const spent = now - this.#first.at;
    if (spent < PACE_SECONDS || done === this.#first.done) return count;
    const left = (spent * (total - done)) / (done - this.#first.done);
    if (spent + left > seconds) return `${count}. At this pace the Lab's ${seconds / 60} minutes will run out first.`;
    return `${count}, ${left < 60 ? "under a minute" : `about ${counted(Math.round(left / 60), "minute")}`} to go`;
  }
}

/**
 * "komi 2 or 4".
 * @param {Game} game
 * @param {string} name
 * @param {unknown[]} values
 */
function rule(game, name, values) {
  const thing = spoken(name).toLowerCase();
  if (optionOf(game, name)?.kind === "data") return `your own ${thing}`;
  const settings = [...new Set(values.map(setting))].join(" or ");
  return name === "players" && settings !== "1" ? `${settings} players` : `${thing} ${settings}`;
}

/** @param {Run} run */
function ending({ status, done, total, seconds, trouble, results }) {
  const played = `${done.toLocaleString("en")} of ${counted(total, "game")}`;
  if (status === "finished")
    return `Finished: ${counted(total, "game")}${results?.skill.length ? ", some of them to measure skill" : ""}.`;
  if (status === "stopped") return `Stopped after ${played}. Stopping when the figures look right flatters them.`;
  if (status === "out of time") return `The Lab's ${seconds / 60} minutes ran out after ${played}.`;
  return `${trouble} It ended after ${played}.`;
}

/** How to read a level, shown with no figures. */
function blankPage() {
  /** @type {(name: string, value: number, reach: number, words: string) => HTMLElement} */
  const example = (name, value, reach, words) =>
    group(name, [
      { arm: 0, figure: { value, interval: [value - reach, value + reach] }, line: 0.5, words: [words, ""] },
    ]);
  const examples = [
    example("After a few games", 0.56, 0.34, "Too soon"),
    example("After many, on the line", 0.51, 0.05, "Fair"),
    example("After many, off the line", 0.7, 0.05, "Unfair"),
  ];
  return h(
    "div",
    { class: "lesson" },
    h("h2", {}, "Is it on the level?"),
    h(
      "p",
      {},
      "Bots play the game many times over, and each seat's wins are read like a spirit level. The bubble very likely holds the true rate, and it narrows as the games come in. The line is a fair share.",
    ),
    h("ul", { class: "levels" }, ...examples),
    h(
      "p",
      {},
      "Change a rule, and they play it both ways on the same luck, to show what the change does. Then replay their games, or sit down to your variant yourself.",
    ),
  );
}
