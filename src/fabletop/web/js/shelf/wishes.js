// What a visitor is looking for, how the address says it, and which games answer to it.

/** @import {Entry} from "../types" */
/** @typedef {{q: string, players: string, minutes: string, kind: string}} Wish An empty field wishes nothing. */

/** @type {Wish} */
export const ANYTHING = { q: "", players: "", minutes: "", kind: "" };

/**
 * What cannot be understood is not wished for.
 * @param {Entry[]} games
 * @returns {Wish}
 */
export function wishInAddress(games) {
  const query = new URLSearchParams(location.search);
  const count = (/** @type {string} */ name) => query.get(name)?.match(/^[1-9]\d{0,2}$/)?.[0] ?? "";
  const kind = games.find((game) => game.kind === query.get("kind"))?.kind ?? "";
  return { q: query.get("q") ?? "", players: count("players"), minutes: count("minutes"), kind };
}

/** @param {Wish} wish */
export function putInAddress(wish) {
  const query = String(new URLSearchParams(Object.entries(wish).filter(([, value]) => value)));
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
}

/**
 * The games that fit, those that are asked for by name first.
 * @param {Entry[]} games
 * @param {Wish} wish
 */
export function matching(games, { q, players, minutes, kind }) {
  const asked = words(q);
  const named = (/** @type {Entry} */ game) => isNamed(game, asked.join(""));
  return games
    .filter((game) => !players || game.players.includes(Number(players)))
    .filter((game) => !minutes || game.minutes <= Number(minutes))
    .filter((game) => !kind || game.kind === kind)
    .filter((game) => named(game) || isDescribed(game, asked))
    .sort((a, b) => Number(named(b)) - Number(named(a)));
}

/**
 * However the name is spaced: "sha rah" and "wizardchess" will do.
 * @param {Entry} game
 * @param {string} letters
 */
function isNamed({ name, title, aliases }, letters) {
  return [name, title, ...aliases].some((it) => words(it).join("").startsWith(letters));
}

/**
 * @param {Entry} game
 * @param {string[]} asked Each must begin a word, so that "ice" does not find every game with dice.
 */
function isDescribed({ title, aliases, world, credit, tagline, kind }, asked) {
  const known = words([title, ...aliases, world, credit, tagline, kind].join(" "));
  return asked.every((start) => known.some((word) => word.startsWith(start)));
}

/** @param {string} text */
function words(text) {
  const bare = text
    .replace(/['’‘ʼ`´]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");
  return [...(bare.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])];
}
