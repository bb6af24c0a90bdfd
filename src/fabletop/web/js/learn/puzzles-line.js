// One puzzle in hand: the solver's moves, each with the server's answer to it.

import { post } from "../api.js";

/** @import {Attempt, Practice} from "../types" */

/**
 * @typedef {object} Turn
 * @property {"solved" | "right" | "slower" | "lost" | "drawn" | "unproved" | "shown"} verdict
 * @property {string[]} steps
 * @property {string} say
 * @property {number | null} [within]
 */

/** @typedef {Practice & {task: string, theme: string | null, moment: object}} Posed */

export class Line {
  /** @type {Turn[]} */
  turns = [];
  /** Whether a move is with the referee. */
  pending = false;
  /** How many steps the next board is to show one by one. */
  #unseen = 0;

  /**
   * @param {string} game
   * @param {number} number
   */
  constructor(game, number) {
    this.number = number;
    this.route = `/games/${game}/puzzles/${number}`;
  }

  get last() {
    return this.turns.at(-1);
  }

  /** @returns {object} It stands for the position in hand. */
  get moment() {
    return this.last ?? this;
  }

  /** The moves of the solver, as the table keeps them. */
  get moves() {
    return this.turns.map((turn) => moveOf(turn.steps[0]));
  }

  /** Whether the solver may play on. */
  get open() {
    return !this.last || this.last.verdict === "right" || this.last.verdict === "slower";
  }

  /**
   * @param {Partial<Attempt>} desk
   * @returns {Promise<Posed>}
   */
  async board(desk) {
    const { moment } = this;
    const fresh = this.#unseen > 0 && { fresh: true, new: this.#unseen };
    this.#unseen = 0;
    return { ...(await post(this.route, { ...desk, moves: this.#steps, closed: !this.open, ...fresh })), moment };
  }

  /**
   * The board after a move that is still to be judged.
   * @param {Partial<Attempt>} desk
   * @param {string} move
   * @returns {Promise<Practice>}
   */
  glimpse({ shape }, move) {
    return post(this.route, { shape, moves: [...this.#steps, move], closed: true });
  }

  /** @param {string} move */
  async play(move) {
    this.pending = true;
    try {
      /** @type {Turn} */
      const turn = await post(`${this.route}/try`, { moves: this.#steps, move, within: this.last?.within });
      this.turns.push(turn);
      this.#unseen = turn.steps.length;
    } finally {
      this.pending = false;
    }
  }

  /** @returns {Promise<{steps: string[], path: string[]}>} From the last position that was still won. */
  solution() {
    return post(`${this.route}/solution`, { moves: this.#sound.flatMap((turn) => turn.steps) });
  }

  /** @param {string[]} steps */
  show(steps) {
    // After a wrong move, the position that it spoilt is seen again first.
    this.#unseen = steps.length + Number(!this.open);
    this.turns = [...this.#sound, { verdict: "shown", steps, say: `The solution: ${steps.map(moveOf).join(", ")}.` }];
  }

  get #sound() {
    return this.open ? this.turns : this.turns.slice(0, -1);
  }

  get #steps() {
    return this.turns.flatMap((turn) => turn.steps);
  }
}

/** @param {string} step */
function moveOf(step) {
  return step.split(" @")[0];
}
