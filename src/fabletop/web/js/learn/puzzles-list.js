// The list of a game's puzzles, and which of them this browser has solved.

import { h, set } from "../dom.js";
import { recall, remember } from "../prefs.js";

/** @typedef {{title: string, intro: string, chance: boolean, puzzles: {id: string, moves: number}[]}} Book */

export class PuzzleList {
  #tally = h("span", { class: "faint" });

  /**
   * @param {string} game
   * @param {Book} book
   * @param {(number: number) => void} open
   */
  constructor(game, book, open) {
    this.game = game;
    this.puzzles = book.puzzles;
    this.links = book.puzzles.map((_, index) => {
      /** @param {MouseEvent} event */
      const onclick = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        open(index + 1);
      };
      return h("a", { href: `/puzzles/${game}/${index + 1}`, onclick }, String(index + 1));
    });
    const groups = [...new Set(book.puzzles.map((it) => it.moves))].flatMap((moves) => {
      const links = this.links.filter((_, index) => book.puzzles[index].moves === moves);
      return [h("h3", {}, `Win in ${moves}`), h("ol", {}, ...links.map((link) => h("li", {}, link)))];
    });
    const header = h("header", {}, h("h2", {}, book.title), this.#tally);
    const intro = h("p", { class: "faint" }, book.intro);
    this.node = h("nav", { class: "puzzle-list", "aria-label": "The puzzles" }, header, intro, ...groups);
  }

  /**
   * The first that is unsolved after this one, going round; 0 if all are solved.
   * @param {number} number
   */
  unsolvedAfter(number) {
    const solved = this.#solved;
    const numbers = this.puzzles.flatMap((it, index) => (solved.has(it.id) ? [] : [index + 1]));
    return numbers.find((it) => it > number) ?? numbers[0] ?? 0;
  }

  /** @param {number} number */
  solve(number) {
    remember(`solved ${this.game}`, [...this.#solved.add(this.puzzles[number - 1].id)].join(" "));
  }

  /** @param {number} current */
  show(current) {
    const solved = this.#solved;
    const done = this.puzzles.map((it) => solved.has(it.id));
    for (const [index, link] of this.links.entries()) {
      set(link, {
        class: done[index] && "solved",
        "aria-label": `Puzzle ${index + 1}${done[index] ? ", solved" : ""}`,
        "aria-current": index + 1 === current && "page",
      });
    }
    this.#tally.textContent = `${done.filter(Boolean).length} of ${done.length} solved`;
  }

  get #solved() {
    return new Set(recall(`solved ${this.game}`).split(" ").filter(Boolean));
  }
}
