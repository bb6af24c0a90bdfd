// From the figures to the table: sample games and crashes to replay, and each rule set to play.

import { post } from "../api.js";
import { button, capital, h } from "../dom.js";
import { attempt } from "../notices.js";
import { mark } from "./charts.js";
import { entry } from "./figures.js";
import { armsOf, counted, ruleSet } from "./words.js";

/** @import {Game} from "../types" */
/** @import {Results} from "./types" */

const CRASHES_SHOWN = 5;

/**
 * @param {Game} game
 * @param {Results} results
 * @param {boolean} running Then a table opens in a new tab, because leaving this page would end the run.
 */
export function tableWays(game, results, running) {
  /** @param {() => Promise<string>} lay Gives a new table's id. */
  async function visit(lay) {
    // Browsers allow a new tab at the click, and not after an answer.
    const tab = running ? window.open() : window;
    const id = await attempt(async () => {
      if (!tab) throw new Error("Your browser opens no new tab. Stop the run, and this will open here.");
      return lay();
    });
    if (id) tab?.location.assign(`${location.origin}/t/${id}`);
    else if (running) tab?.close();
  }
  /**
   * @param {object} record
   * @param {string[]} bots
   */
  function replay(record, bots) {
    const tags = Object.fromEntries(bots.map((bot, seat) => [`Player${seat + 1}`, `${capital(bot)} bot`]));
    return visit(async () => (await post("/records", { ...record, tags })).tables[0].id);
  }
  const sets = armsOf(results).map((arm, index) => {
    const play = () => visit(async () => (await post("/tables", { game: game.name, options: arm.options })).id);
    const samples = arm.samples.map(({ verdict, moves, record, bots }) => {
      const words = h("span", {}, verdict, h("small", {}, `Replay ${counted(moves, "move")}`));
      return h(
        "li",
        {},
        button(words, () => replay(record, bots)),
      );
    });
    const name = results.variants.length ? ruleSet(arm.label) : "Sample games";
    return h(
      "div",
      { class: "rule-set", role: "group", "aria-label": name },
      h("h4", {}, mark(index), name),
      button(index ? "Play this variant" : "Play these rules", play, {
        class: (index > 0 || !results.variants.length) && "primary",
      }),
      h("ul", { class: "samples" }, ...samples),
    );
  });
  const crashes = results.crashes
    .slice(0, CRASHES_SHOWN)
    .map(({ label, seed, error, record, bots }) =>
      h(
        "li",
        {},
        h("p", {}, `${results.variants.length ? `${ruleSet(label)}. ` : ""}Seed ${seed}. ${error}`),
        record && button("Replay up to the crash", () => replay(record, bots)),
      ),
    );
  const more =
    results.crashed > CRASHES_SHOWN ? `These are the first ${CRASHES_SHOWN}. The command below lists them all.` : "";
  const note = running ? "While the bots play, these open in a new tab." : "";
  return [
    crashes.length > 0 &&
      entry(`${counted(results.crashed, "game")} crashed`, more, h("ul", { class: "crashes" }, ...crashes)),
    entry("Take it to the table", note, h("div", { class: "spread" }, ...sets)),
  ];
}
