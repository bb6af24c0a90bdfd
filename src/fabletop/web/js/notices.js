// Dialogs, passing notices, and the page for something that went wrong.

import { button, capital, fill, h, icon } from "./dom.js";

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function dialog(title, ...children) {
  const close = button(icon("close"), () => node.close(), { class: "quiet", "aria-label": "Close" });
  const body = h("div", { class: "body" }, ...children);
  const node = h("dialog", { "aria-label": title }, h("header", {}, h("h2", {}, title), close), body);
  node.addEventListener("close", () => node.remove());
  node.addEventListener("pointerdown", (event) => event.target === node && node.close());
  document.body.append(node);
  node.showModal();
  return node;
}

/**
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirm(question, yes) {
  const agree = button(yes, () => node.close("yes"), { class: "primary" });
  const decline = button("Not now", () => node.close());
  const node = dialog(question, h("div", { class: "row" }, agree, decline));
  return new Promise((answer) => node.addEventListener("close", () => answer(node.returnValue === "yes")));
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const node = h("p", { class: "toast", role: "alert", onclick: () => node.remove() }, text);
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(node);
  setTimeout(() => node.remove(), 4000 + 60 * text.length);
}

/**
 * A line of text, and a button that copies it.
 * @param {string} text
 * @param {string} [what]
 */
export function copyable(text, what = "link") {
  const input = h("input", { readonly: true, value: text, "aria-label": capital(what), onfocus: () => input.select() });
  // Not navigator.clipboard: browsers keep that for secure origins.
  function copy() {
    input.select();
    toast(document.execCommand("copy") ? `The ${what} is copied.` : `Select the ${what} and copy it.`);
  }
  return h("div", { class: "row" }, input, button("Copy", copy, { "aria-label": `Copy the ${what}` }));
}

/**
 * Do something that the server may refuse, and show the reason if it does.
 * @template T
 * @param {() => Promise<T>} action
 */
export async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    toast(reason(error));
    return undefined;
  }
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function showFailure(error) {
  const way = h("a", { class: "button primary", href: "/" }, "To the shelf");
  const candle = h("img", { src: "/static/candle.svg", alt: "", width: 240, height: 130 });
  fill(document.body, h("main", { class: "plain" }, candle, h("h1", {}, reason(error)), way));
}
