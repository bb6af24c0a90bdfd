// Dressing the page for one game: its colours and its art.

import { API } from "./api.js";
import { h, svg } from "./dom.js";

/** @import {Entry, Picture, Tone} from "./types" */

/** @param {Entry} game */
export function tint(game) {
  for (const [name, colour] of Object.entries(game.theme)) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", game.theme.room);
}

/**
 * The game's symbols, to be put in the page: browsers differ over gradients in another document.
 * @param {Entry} game
 */
export async function loadArt(game) {
  const markup = await (await fetch(`${API}/games/${game.name}/art.svg`)).text();
  const sheet = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  return h("div", { class: "art-sheet", "aria-hidden": "true" }, document.adoptNode(sheet));
}

/**
 * @param {SVGElement} node
 * @param {Tone} [tone]
 */
export function toned(node, tone) {
  for (const [index, name] of ["--body", "--edge", "--trim"].entries()) {
    if (tone) node.style.setProperty(name, tone[index]);
  }
  return node;
}

/**
 * A small picture for a button or a seat.
 * @param {Picture | undefined} picture
 */
export function emblem(picture) {
  if (!picture?.art) return null;
  const use = toned(svg("use", { href: `#${picture.art}`, width: 10, height: 10 }), picture.tone);
  return svg("svg", { class: "emblem", viewBox: "0 0 10 10", "aria-hidden": "true" }, use);
}
