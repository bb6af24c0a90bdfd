// What has happened: the log, and the buttons that step through it.

import { button, h, icon, refill, set } from "../dom.js";

/** @import {Board} from "../types" */

export class History {
  log = h("ol", { class: "log", "aria-label": "What has happened", tabindex: 0 });
  /** Speaks each new event, and on a phone shows the latest. */
  news = h("p", { class: "news", "aria-live": "polite" });
  #revision = 0;
  #at = 0;
  #steps = /** @type {const} */ ([
    ["first", "To the start", () => 0],
    ["back", "One move back", () => this.#at - 1],
    ["forward", "One move on", () => this.#at + 1],
    ["last", "To the present", () => this.#revision],
  ]).map(([name, label, target]) =>
    button(icon(name), () => this.#go(target()), { class: "quiet", "aria-label": label }),
  );
  steps = h("div", { class: "steps", role: "group", "aria-label": "History" }, ...this.#steps);

  /** @param {((at: number | null) => void) | null} goTo Null where the past cannot be visited. */
  constructor(goTo) {
    this.goTo = goTo;
    new ResizeObserver(() => this.#scroll()).observe(this.log);
    if (!goTo) return;
    this.log.addEventListener(
      "click",
      ({ target }) => target instanceof HTMLLIElement && this.#go(Number(target.dataset.revision)),
    );
    addEventListener("keydown", (event) => {
      const taken =
        event.defaultPrevented ||
        event.altKey ||
        /** @type {Element} */ (event.target).closest("input, textarea, select, dialog");
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step && !taken) this.#go(this.#at + step);
    });
  }

  /** @param {Board} board */
  hear(board) {
    this.#extend(board);
    this.#mark(board);
  }

  /** @param {Board} board */
  #extend({ log }) {
    for (const stale of [...this.log.children].slice(log.from)) stale.remove();
    this.log.append(...log.entries.map(({ revision, text }) => h("li", { "data-revision": revision }, text)));
    const newest = log.entries.filter((entry) => entry.revision === log.entries.at(-1)?.revision);
    if (newest.length || !log.from) refill(this.news, newest, ...newest.map(({ text }) => h("span", {}, `${text} `)));
  }

  /** @param {Board} board */
  #mark({ revision, at }) {
    [this.#revision, this.#at] = [revision, at ?? revision];
    for (const [index, step] of this.#steps.entries()) step.disabled = this.#at === (index < 2 ? 0 : revision);
    for (const old of this.log.querySelectorAll("[aria-current]")) set(old, { "aria-current": null });
    for (const entry of this.log.querySelectorAll(`[data-revision="${this.#at}"]`))
      set(entry, { "aria-current": "step" });
    this.#scroll();
  }

  /** Keep the move on show in sight. */
  #scroll() {
    const current = this.log.querySelector("[aria-current]");
    const top = current instanceof HTMLElement ? current.offsetTop : 0;
    this.log.scrollTop = this.#at === this.#revision ? this.log.scrollHeight : top - this.log.clientHeight / 2;
  }

  /** @param {number} at */
  #go(at) {
    this.#at = Math.max(0, Math.min(this.#revision, at));
    this.goTo?.(this.#at === this.#revision ? null : this.#at);
  }
}
