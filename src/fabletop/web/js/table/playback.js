// Boards are shown in order, each after the moments that led to it, so that a trick can be read before it is gathered.

import { recall } from "../prefs.js";

/** @import {Board, Scene} from "../types" */

/** With more boards than this waiting, the table hurries to catch up. */
const BACKLOG = 3;

export class Playback {
  /** @type {Board[]} */
  #queue = [];
  /** @type {(() => void) | null} */
  #skip = null;
  busy = false;

  /**
   * @param {(scene: Scene, text: string, board: Board) => void} interlude
   * @param {(board: Board) => void} rest
   */
  constructor(interlude, rest) {
    this.interlude = interlude;
    this.rest = rest;
  }

  /** @param {Board} board */
  async add(board) {
    this.#queue.push(board);
    if (this.busy) return;
    this.busy = true;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      for (const { scene, text, hold } of next.interludes) {
        if (document.hidden || recall("hurry") || this.#queue.length > BACKLOG) break;
        this.interlude(scene, text, next);
        await this.#hold(hold);
      }
      this.busy = this.#queue.length > 0;
      this.rest(next);
    }
  }

  /** Cut the present pause short. */
  skip() {
    this.#skip?.();
  }

  /** @param {number} seconds */
  #hold(seconds) {
    return new Promise((done) => {
      this.#skip = () => done(undefined);
      setTimeout(done, seconds * 1000);
    });
  }
}
