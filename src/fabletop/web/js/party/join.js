// Finding a table by its short code.

import { get } from "../api.js";
import { fill, form, h } from "../dom.js";
import { attempt } from "../notices.js";

/** @param {string} [code] */
export async function showJoin(code) {
  const join = async (/** @type {string} */ typed) => {
    const { id } = await get(`/codes/${encodeURIComponent(typed.replace(/[\s-]/g, ""))}`);
    location.replace(`/t/${id}`);
  };
  if (code) return join(code);
  document.title = "Join a table · Fabletop";
  const input = h("input", {
    class: "code",
    "aria-label": "Code",
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const line = form(
    () => attempt(() => join(input.value)),
    { class: "row" },
    input,
    h("button", { class: "primary" }, "Join"),
  );
  const help = h("p", { class: "faint" }, "Type the code that your host is showing.");
  const card = h("section", { class: "invitation" }, h("h1", {}, "Join a table"), help, line);
  const sign = h("img", { src: "/static/icon.svg", alt: "", width: 84, height: 84 });
  fill(document.body, h("main", { class: "plain" }, sign, card, h("a", { href: "/" }, "The shelf")));
  input.focus();
}
