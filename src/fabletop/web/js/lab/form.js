// Setting up an experiment: the rules to change, the rules to start from, and who plays.

import { button, capital, h, icon, select } from "../dom.js";
import { dialog } from "../notices.js";
import { field, optionFields, optionInput, playerCount, spoken } from "../shelf/fields.js";
import { unusual } from "./address.js";
import { setting } from "./words.js";

/** @import {Game, Option} from "../types" */
/** @import {Wish} from "./types" */

const BOTS = ["medium", "easy", "strong", "random", "easy,random", "medium,easy", "strong,medium"];
const GAMES = [50, 200, 500, 2000];
/** @type {Record<number, string>} */
const EFFORTS = { 1: "Hasty", 5: "Brisk", 25: "Careful", 100: "Deep" };

/**
 * @param {Game} game
 * @param {Wish} wish
 * @returns {{node: HTMLElement, read: () => Wish}}
 */
export function wishFields(game, wish) {
  const options = optionFields(game, wish.options);
  const players = playerCount(game, Number(wish.options.players ?? game.default_players), () => undefined);
  const start = () => unusual(game, { players: Number(players.value), ...options.read() });
  const changes = changeFields(game, wish.vs, start);
  const games = choice(GAMES, wish.games, String);
  const bots = choice(BOTS, wish.bots.join(), (it) => capital(it.replaceAll(",", " vs ")));
  const effort = choice(Object.keys(EFFORTS).map(Number), wish.effort, (it) => EFFORTS[it] ?? `Effort ${it}`);
  const opening = h("input", { type: "number", min: 0, value: wish.opening });
  const seed = h("input", { type: "number", min: 0, value: wish.seed });
  const node = h(
    "div",
    {},
    changes.node,
    game.players.length > 1 && field("Players", players),
    game.decisions && field("Bots", bots),
    field("Games", games, "More give a surer answer."),
    h(
      "details",
      { open: Object.keys(options.read()).length > 0 },
      h("summary", {}, "The rules to start from"),
      options.node,
    ),
    h(
      "details",
      {},
      h("summary", {}, "Fine points"),
      game.decisions && field("Thinking", effort, "Deeper is slower, and nearer to good play."),
      game.decisions && field("Random first moves", opening, "They keep bots from repeating one game."),
      field("Seed", seed, "Another seed plays other games."),
    ),
  );
  const read = () => ({
    options: start(),
    vs: changes.read(),
    games: Number(games.value),
    bots: bots.value.split(","),
    effort: Number(effort.value),
    seed: Number(seed.value),
    opening: Number(opening.value),
  });
  return { node, read };
}

/**
 * An address may ask for a value that is not among the usual ones.
 * @template {string | number} T
 * @param {T[]} usual
 * @param {T} chosen
 * @param {(value: T) => string} name
 */
function choice(usual, chosen, name) {
  return select(
    [...new Set([...usual, chosen])].map((it) => [it, name(it)]),
    chosen,
  );
}

/**
 * The house rules, one to a slip.
 * @param {Game} game
 * @param {Wish["vs"]} vs
 * @param {() => Wish["options"]} start
 */
function changeFields(game, vs, start) {
  /** @type {Set<{name: string, value: unknown}>} */
  const changes = new Set();
  const slips = h("ul", { class: "slips" });
  const rules = game.options.filter((option) => option.kind !== "choice" || option.choices.length > 1);
  const picker = button("Change a rule", () => chooseRule(rules, start(), pick));
  const hint = h("p", { class: "faint" });

  /**
   * @param {Option} option
   * @param {unknown} value
   */
  function add(option, value) {
    const change = { name: option.name, value };
    const input = optionInput(option, value, (it) => {
      change.value = it;
    });
    const label = spoken(option.name);
    const slip = h(
      "li",
      {},
      field(label, input),
      button(icon("close"), remove, { class: "quiet", "aria-label": `Leave ${label} alone` }),
      h("small", {}, option.description),
    );
    function remove() {
      changes.delete(change);
      slip.remove();
      advise();
      picker.focus();
    }
    changes.add(change);
    slips.append(slip);
    advise();
    return slip;
  }

  function advise() {
    hint.textContent = changes.size
      ? "Different rules change together. Choose one again to try another value beside the first."
      : "Or see whether the game is fair as it stands.";
  }

  function read() {
    /** @type {Wish["vs"]} */
    const read = {};
    for (const { name, value } of changes) read[name] = [...(read[name] ?? []), value];
    return read;
  }

  /** @param {Option} option */
  function pick(option) {
    const tried = [start()[option.name] ?? option.default, ...(read()[option.name] ?? [])];
    const editor = add(option, another(option, tried)).querySelector("input, select");
    if (editor instanceof HTMLElement) editor.focus();
  }

  for (const option of rules) for (const value of vs[option.name] ?? []) add(option, value);
  advise();
  const node = h("div", { class: "changes" }, slips, picker, hint);
  return { node, read };
}

/**
 * @param {Option[]} rules
 * @param {Wish["options"]} values
 * @param {(option: Option) => void} chosen
 */
function chooseRule(rules, values, chosen) {
  const items = rules.map((option) => {
    const value = values[option.name] ?? option.default;
    const now = option.kind === "data" ? (value ? "your file" : "ours") : setting(value);
    const words = h("span", {}, h("b", {}, spoken(option.name)), ` now ${now}`, h("small", {}, option.description));
    const pick = () => {
      shown.close();
      chosen(option);
    };
    return h("li", {}, button(words, pick));
  });
  const shown = dialog("Which rule?", h("ul", { class: "rule-list" }, ...items));
}

/**
 * A first suggestion: the nearest value that is not yet on trial.
 * @param {Option} option
 * @param {unknown[]} tried
 */
function another(option, tried) {
  if (option.kind === "data") return option.default;
  const [from, step] = [Number(tried.at(-1) ?? option.least ?? 0), option.step ?? 1];
  const near = [1, -1, 2, -2, 3, -3]
    .map((steps) => Number((from + steps * step).toFixed(6)))
    .filter((it) => it >= (option.least ?? -Infinity) && it <= (option.most ?? Infinity));
  /** @type {unknown[]} */
  const values = option.kind === "choice" ? option.choices : option.kind === "boolean" ? [true, false] : near;
  return values.find((it) => !tried.map(String).includes(String(it))) ?? tried.at(-1);
}
