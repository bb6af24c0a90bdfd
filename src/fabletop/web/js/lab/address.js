// An experiment as an address: /lab/GAME?o.size=6&vs.komi=2&games=200. A player's own file has no place in one.

/** @import {Game, Option} from "../types" */
/** @import {Wish} from "./types" */

/** The bots think less than at the terminal, so that there is something to watch at once. */
const USUAL = { games: 200, effort: 5, seed: 0, opening: 0 };

/**
 * @param {Game} game
 * @param {Partial<Wish>} wish
 */
export function addressOf(game, { options = {}, vs = {}, ...terms }) {
  const query = new URLSearchParams();
  const plain = (/** @type {string} */ name) => optionOf(game, name)?.kind !== "data";
  for (const [name, value] of Object.entries(unusual(game, options))) {
    if (plain(name)) query.set(`o.${name}`, String(value));
  }
  for (const [name, values] of Object.entries(vs)) {
    for (const value of plain(name) ? values : []) query.append(`vs.${name}`, String(value));
  }
  for (const [name, value] of Object.entries(terms)) query.set(name, String(value));
  return `/lab/${game.name}${String(query) && `?${query}`}`;
}

/**
 * @param {Game} game
 * @param {string} search
 * @returns {{wish: Wish, unread: string[]}} With the settings that mean nothing to this game.
 */
export function wishAt(game, search) {
  /** @type {Wish} */
  const wish = { options: {}, vs: {}, bots: ["medium"], ...USUAL };
  const unread = [];
  for (const [key, text] of new URLSearchParams(search)) {
    const [, place, name] = key.match(/^(o|vs)\.(.*)$/) ?? [];
    const value = place && read(optionOf(game, name), text);
    if (value !== undefined && place === "o") wish.options[name] = value;
    else if (value !== undefined) wish.vs[name] = [...(wish.vs[name] ?? []), value];
    else if (key === "bots") wish.bots = text.split(",");
    else if (Object.hasOwn(USUAL, key) && /^\d+$/.test(text)) Reflect.set(wish, key, Number(text));
    else if (place || Object.hasOwn(USUAL, key)) unread.push(`${key}=${text}`);
  }
  return { wish, unread };
}

/**
 * Only the options that differ from the game's own.
 * @param {Game} game
 * @param {Record<string, unknown>} options
 */
export function unusual(game, options) {
  const differs = (/** @type {[string, unknown]} */ [name, value]) =>
    String(value) !== String(optionOf(game, name)?.default);
  return Object.fromEntries(Object.entries(options).filter(differs));
}

/**
 * @param {Game} game
 * @param {string} name
 */
export function optionOf(game, name) {
  return game.options.find((option) => option.name === name);
}

/**
 * @param {Option | undefined} option
 * @param {string} text
 * @returns {unknown} Undefined if the option's editor could not show it.
 */
function read(option, text) {
  if (!option || option.kind === "data") return undefined;
  if (option.kind === "choice") return option.choices.find((it) => String(it) === text);
  if (option.kind === "boolean") return [true, false].find((it) => String(it) === text);
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
