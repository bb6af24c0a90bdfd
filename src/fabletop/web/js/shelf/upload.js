// Opening a record file, chosen or dropped on the page.

import { post } from "../api.js";
import { h } from "../dom.js";
import { dialog, reason } from "../notices.js";
import { listing } from "./your-games.js";

export function chooseRecord() {
  const input = h("input", { type: "file", onchange: () => input.files?.[0] && open(input.files[0]) });
  input.click();
}

export function acceptDrops() {
  const carriesFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!carriesFile(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}

/** @param {File} file */
async function open(file) {
  const message = h("p", { role: "alert" }, "Reading it…");
  const shown = dialog(file.name, message);
  try {
    const { tables } = await post(`/records?filename=${encodeURIComponent(file.name)}`, file);
    if (tables.length === 1) return location.assign(`/t/${tables[0].id}`);
    message.textContent = `It holds ${tables.length} games.`;
    message.after(h("ul", { class: "listings" }, ...tables.map(listing)));
  } catch (error) {
    message.textContent = reason(error);
    shown.classList.add("wrong");
  }
}
