// A game as a PDF, for a real table.

import { request } from "./api.js";
import { button, h } from "./dom.js";
import { attempt, dialog } from "./notices.js";

/** @import {Entry} from "./types" */

const PAPERS = { a4: "A4", letter: "US Letter" };
/** Long enough for any browser to have begun the download. */
const KEPT_MS = 60_000;

/** @param {Entry} game */
export function printButton(game) {
  return button("Print and play", () => showPrint(game));
}

/** @param {Entry} game */
function showPrint(game) {
  const status = h("p", { class: "faint", role: "status" }, "Print it at actual size, on one side.");
  let busy = false;

  /** @param {string} paper */
  async function download(paper) {
    if (busy) return;
    busy = true;
    status.textContent = "Setting the pages. The first time can take a minute…";
    let saved = false;
    await attempt(async () => {
      const response = await request("GET", `/games/${game.name}/print.pdf?paper=${paper}`);
      const href = URL.createObjectURL(await response.blob());
      h("a", { href, download: `${game.name}.pdf` }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
      saved = true;
    });
    status.textContent = saved ? `${game.name}.pdf is in your downloads. Print it at actual size.` : "";
    busy = false;
  }

  const papers = Object.entries(PAPERS).map(([paper, title]) =>
    button(`${title} PDF`, () => download(paper), { class: "primary" }),
  );
  dialog(
    `Print ${game.title}`,
    h("p", {}, "The rules, and everything that paper can give you to play it at a real table."),
    h("div", { class: "row" }, ...papers),
    status,
  );
}
