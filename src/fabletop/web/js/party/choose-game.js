// Choosing what the party plays next.

import { coverOf, get, prepare } from "../api.js";
import { h } from "../dom.js";
import { attempt, dialog } from "../notices.js";

/** @import {Entry, Room} from "../types" */

/**
 * @param {Room} room
 * @param {(name: string) => unknown} chosen
 */
export function chooseGame(room, chosen) {
  const party = room.seats.filter((seat) => seat.kind === "person").length;
  const fits = (/** @type {Entry} */ game) => Math.max(...game.players) >= party;
  return attempt(async () => {
    /** @type {Entry[]} */
    const games = await get("/games");
    const items = games
      .sort((a, b) => Number(fits(b)) - Number(fits(a)))
      .map((game) => {
        const onclick = () => {
          shown.close();
          attempt(() => prepare(game).then(() => chosen(game.name)));
        };
        const note = fits(game) ? game.tagline : `Seats ${Math.max(...game.players)}; the rest watch.`;
        const words = h("span", {}, h("b", {}, game.title), h("small", {}, note));
        return h(
          "li",
          {},
          h("button", { type: "button", onclick }, h("img", { src: coverOf(game.name), alt: "" }), words),
        );
      });
    const shown = dialog("Choose a game", h("ul", { class: "listings" }, ...items));
  });
}
