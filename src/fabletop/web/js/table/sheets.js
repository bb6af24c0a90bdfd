// Small tables of text beside the game: score sheets, and the evening's score.

import { h } from "../dom.js";

/** @import {Room, Scene} from "../types" */

/** @param {Scene["sheets"][number]} sheet */
export function sheet({ title, columns, rows }) {
  const head = columns.length > 0 && h("thead", {}, h("tr", {}, ...columns.map((it) => h(it ? "th" : "td", {}, it))));
  const body = h("tbody", {}, ...rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell)))));
  return h("table", { class: "sheet" }, h("caption", {}, title), head, body);
}

/** @param {Room} room */
export function standings(room) {
  if (!room.shared || !room.standings.length) return null;
  const rows = room.standings.map((it) => [it.name, String(it.wins), String(it.games)]);
  return sheet({ title: "This evening", columns: ["Player", "Won", "Played"], rows });
}
