// The games that this visitor has played or is playing, newest first.

import { call, coverOf, get } from "../api.js";
import { button, h, icon } from "../dom.js";
import { attempt, confirm } from "../notices.js";

/** @import {Listing} from "../types" */

const AT_FIRST = 4;

export async function yourGames() {
  /** @type {{tables: Listing[], next: string | null}} */
  let { tables, next } = await get("/tables");
  const list = h("ul", { class: "listings" });
  const more = button("Show more", () => attempt(() => showMore(24)), { class: "quiet" });

  /** @param {number} count */
  async function showMore(count) {
    if (!tables.length && next) ({ tables, next } = await get(`/tables?before=${encodeURIComponent(next)}`));
    list.append(...tables.splice(0, count).map(removable));
    more.hidden = !tables.length && !next;
  }

  await showMore(AT_FIRST);
  const heading = h("div", { class: "heading" }, h("h2", {}, "Your games"), more);
  return h("section", { class: "yours", hidden: !list.children.length }, heading, list);
}

/** @param {Listing} table */
export function listing(table) {
  const waiting = table.status === "lobby" ? "Waiting for players" : "In play";
  const status =
    table.verdict ??
    (table.your_turn ? "Your turn" : table.status === "playing" || table.status === "lobby" ? waiting : "A record");
  const when = table.updated && new Date(table.updated * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  const words = h(
    "span",
    {},
    h("b", {}, table.title),
    h("span", { class: table.your_turn ? "due" : "" }, status),
    h("small", {}, [table.names.join(", "), when].filter(Boolean).join(" · ")),
  );
  return h("li", {}, h("a", { href: `/t/${table.id}` }, h("img", { src: coverOf(table.game), alt: "" }), words));
}

/** @param {Listing} table */
function removable(table) {
  const node = listing(table);
  async function forget() {
    if (!(await confirm(`Take this game of ${table.title} off your list?`, "Remove it"))) return;
    await call("DELETE", `/tables/${table.id}`);
    node.remove();
  }
  node.append(button(icon("close"), () => attempt(forget), { class: "quiet", "aria-label": `Remove ${table.title}` }));
  return node;
}
