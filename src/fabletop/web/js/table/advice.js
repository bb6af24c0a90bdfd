// Help with a move: why one is not allowed, and a hint.

import { button, fill, h } from "../dom.js";
import { attempt } from "../notices.js";

/** @import {Hint} from "../types" */
/** @import {Play} from "./play.js" */

const LONGEST_SPELLING = 40;

/** The reason for a refusal, over the table. It outlasts a redrawing of the scene, but not the next touch. */
export class WhyNot {
  node = h("p", { class: "tip why", role: "status" });
  #asked = 0;
  #fading = 0;

  /**
   * @param {Promise<string | null>} answer
   * @param {boolean} high Whether to keep to the top of the table.
   * @param {string} [about] What the touched thing does, which a finger has no other way to ask.
   */
  async show(answer, high, about) {
    const asked = this.clear();
    // Without an answer the touch simply does nothing, and the line's own trouble is shown elsewhere.
    const text = await answer.catch(() => null);
    if (!text || asked !== this.#asked) return;
    this.node.classList.toggle("high", high);
    fill(this.node, text, about && !about.includes(text) && h("small", {}, about));
    this.#fading = window.setTimeout(() => this.clear(), 4000 + 60 * this.node.innerText.length);
  }

  clear() {
    clearTimeout(this.#fading);
    this.node.textContent = "";
    return ++this.#asked;
  }
}

export class Hints {
  node = h("div", { class: "hint", role: "status" });
  /** The decision that the hint on show is for. */
  #for = "";

  /**
   * @param {Play} play
   * @param {(seat: number) => Promise<Hint & {token: string}>} fetch
   */
  constructor(play, fetch) {
    this.play = play;
    this.fetch = fetch;
  }

  async ask() {
    const [seat, asked] = [this.play.board?.seat, this.#decision];
    if (seat == null || !this.offered || asked === this.#for) return;
    this.#for = asked;
    fill(this.node, h("span", { class: "faint" }, "Thinking…"));
    const hint = await attempt(() => this.fetch(seat));
    if (this.#for !== asked) return;
    if (!hint || hint.token !== this.#decision) return this.#forget();
    const spelt = hint.move.length <= LONGEST_SPELLING;
    const words = h(
      "span",
      {},
      ...(spelt ? ["Try ", h("b", {}, hint.move), ". "] : ["A bot has a plan of its own, too long to show here. "]),
      hint.reason,
    );
    fill(
      this.node,
      words,
      button("Play it", () => this.play.touch({ move: hint.move })),
    );
    this.play.point(hint);
    for (const node of [this.play.stage.node, this.node]) node.scrollIntoView({ block: "nearest" });
  }

  /** Not in a race, where a hint would come too late or lend the bot's quickness. */
  get offered() {
    const { things = [], buttons = [] } = this.play.board?.scene ?? {};
    return Boolean(this.#decision) && ![...things, ...buttons].some((it) => it.move?.includes("{ms}"));
  }

  /** A hint lasts as long as its decision is on show. */
  refresh() {
    if (this.#for && this.#for !== this.#decision) this.#forget();
  }

  #forget() {
    this.#for = "";
    fill(this.node);
    this.play.point(null);
  }

  get #decision() {
    const { board, covered } = this.play;
    return board && !covered && board.at === null ? (board.tokens[String(board.seat)] ?? "") : "";
  }
}
