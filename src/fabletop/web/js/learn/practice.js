// The real table with no game stored behind it, for lessons and puzzles. It keeps the learner's moves, and
// sends them all whenever it wants a board.

import { button, h, icon, refill } from "../dom.js";
import { attempt, reason } from "../notices.js";
import { showRules } from "../rules.js";
import { muteButton } from "../sound.js";
import { History } from "../table/history.js";
import { Play } from "../table/play.js";
import { Seats } from "../table/seats.js";
import { sheet } from "../table/sheets.js";

/** @import {Attempt, Board, Entry, Practice, Room, Scene} from "../types" */

/** @template {Practice} Answer */
export class PracticeTable {
  /** @type {string[]} */
  moves = [];
  /** Where the page puts its own words and buttons. */
  card = h("section", { class: "coach", "aria-label": "The coach" });
  #seats = new Seats();
  #history = new History(null);
  #sheets = h("div", { class: "sheets", tabindex: 0, role: "group", "aria-label": "Notes and scores" });
  /** @type {Room} */
  #room = /** @type {any} */ ({ id: "", status: "playing", seats: [] });
  /** @type {Partial<Attempt>} */
  #desk = {};
  /** Counts fresh starts and moves, so that an answer about an earlier position is dropped. */
  #era = 0;
  /** @type {WeakMap<object, Answer>} By their boards. */
  #answers = new WeakMap();
  /** @type {Board | null} The last move's, whose replies may still be on their way across the table. */
  #moved = null;

  /**
   * @param {Entry} game
   * @param {(attempt: Partial<Attempt>) => Promise<Answer>} ask Rejects with the reason if the last move is refused.
   * @param {(answer: Answer) => void} told Called when an answer's board has come to rest.
   */
  constructor(game, ask, told) {
    this.game = game;
    this.ask = ask;
    this.play = new Play(
      {
        room: () => this.#room,
        say: (look) => attempt(() => this.#look(look)),
        send: (_, fields) => this.#move(String(fields?.move)),
        why: async (_, tried) => (await ask({ moves: this.moves, tried })).why,
        shown: (scene) => this.#shown(scene),
        heard: (board) => {
          this.#history.hear(board);
          const answer = this.#answers.get(board);
          if (answer && board === this.play.board) told(answer);
        },
      },
      false,
    );
    const { prompt, stage, controls } = this.play;
    const bar = h(
      "header",
      { class: "bar" },
      h("a", { class: "button quiet", href: "/", "aria-label": "The shelf" }, icon("back")),
      h("h1", {}, game.title),
      button("Rules", () => showRules(game), { class: "quiet" }),
      muteButton(),
    );
    const below = h("div", { class: "below" }, controls.node);
    const felt = h("div", { class: "felt" }, prompt, stage.node, this.#history.news, below);
    const side = h("div", { class: "side" }, bar, this.card, this.#seats.node, this.#sheets, this.#history.log);
    this.node = h("main", { class: "table practice" }, felt, side);
  }

  /**
   * Show the position after these moves, of whatever `ask` now asks about.
   * @param {string[]} moves
   */
  start(moves = []) {
    this.moves = moves;
    this.#era += 1;
    // A draft is kept by its table's id, and must not outlive a fresh start.
    this.#room.id = `practice ${Date.now()}`;
    // Those replies are cut short, and their board is dropped as the answer to an old look.
    if (this.#moved) [this.#moved.interludes.length, this.#moved.n] = [0, 0];
    this.play.goTo(null);
    this.play.touch({});
  }

  /** @param {any} look */
  async #look({ shape, chosen, draft, n }) {
    this.#desk = { shape, draft };
    const era = this.#era;
    const answer = await this.ask({ moves: this.moves, shape, chosen, draft });
    if (era === this.#era) this.#receive(answer, n);
  }

  /** @param {string} move */
  async #move(move) {
    const [moves, era, desk] = [[...this.moves, move], this.#era, this.#desk];
    try {
      const answer = await this.ask({ ...desk, moves, fresh: true });
      if (era !== this.#era) return false;
      this.moves = moves;
      this.#era += 1;
      this.#moved = answer.board;
      this.#receive(answer);
      if (desk.shape !== this.#desk.shape) this.play.look();
      return true;
    } catch (error) {
      if (era === this.#era) this.play.whyNot.show(Promise.resolve(reason(error)), false);
      return false;
    }
  }

  /**
   * @param {Answer} answer
   * @param {number} [n]
   */
  #receive(answer, n) {
    const { roles, board } = answer;
    this.#room.seats = roles.map((role, seat) => {
      const mine = seat === board.seat;
      return { name: role, role, kind: "person", level: null, mine, present: true, stand_in: false };
    });
    const tokens = Object.entries(board.tokens).map(([seat, token]) => [seat, `${this.#era} ${token}`]);
    Object.assign(board, { n, tokens: Object.fromEntries(tokens) });
    this.#answers.set(board, answer);
    this.play.receive(board);
  }

  /** @param {Scene} scene */
  #shown(scene) {
    this.node.classList.toggle("over", Boolean(this.play.board?.outcome));
    this.#seats.show(this.game, this.#room, this.play.board, scene.badges);
    refill(this.#sheets, null, ...scene.sheets.map(sheet));
  }
}
