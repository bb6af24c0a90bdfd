// Playing at one table from this device: which seat is looking, what it has half chosen, and its moves.

import { button, fill, h } from "../dom.js";
import { recall, remember } from "../prefs.js";
import { Picker } from "../stage/picker.js";
import { Stage } from "../stage/stage.js";
import { WhyNot } from "./advice.js";
import { Controls } from "./controls.js";
import { Playback } from "./playback.js";

/** @import {Action, Board, Pointer, Room, Scene, Send} from "../types" */

/** Seconds for which a player sees their own move before the device is to be passed on. */
const BEFORE_PASSING = 1.1;
const tall = matchMedia("(max-aspect-ratio: 1/1)");

export class Play {
  prompt = h("p", { class: "prompt", role: "status" }, "Setting the table…");
  stage = new Stage(
    (action) => this.touch(action),
    (choices) => choices.map((choice) => this.touch({ choice })),
  );
  controls = new Controls((action) => this.touch(action));
  whyNot = new WhyNot();
  /** @type {Board | null} The board on show, which may lag the newest. */
  board = null;
  /** Whether a secret is behind the cover. */
  covered = false;
  #cover = h("div", { class: "cover" });
  #picker = new Picker();
  #playback = new Playback(
    (scene, text, board) => this.#interlude(scene, text, board),
    (board) => this.#rest(board),
  );
  /** @type {number | null | undefined} Undefined leaves it to the server. */
  #seat;
  /** @type {number | null} */
  #at = null;
  /** @type {number | null} The seat on show, once its player has lifted the cover. */
  #uncovered = null;
  #looks = 0;
  /** @type {Board[]} Each has part of the log, perhaps another seat's, which waits for the cover to be settled. */
  #unheard = [];
  /** The decision on show, and when it appeared. */
  #decision = { token: "", since: 0 };
  #sent = false;
  #passing = 0;
  /** @type {Pointer | null} */
  #pointer = null;

  /**
   * @param {object} table
   * @param {() => Room} table.room
   * @param {(message: object) => void} table.say
   * @param {Send} table.send
   * @param {(seat: number, choices: string[]) => Promise<string | null>} table.why Why the last choice is not open.
   * @param {(board: Board) => void} table.heard Called once a board's events may be told.
   * @param {(scene: Scene) => void} table.shown
   * @param {boolean} spectating
   */
  constructor(table, spectating) {
    this.table = table;
    this.spectating = spectating;
    if (spectating) this.#seat = null;
    this.stage.node.append(this.whyNot.node);
    tall.addEventListener("change", () => this.look());
    addEventListener("keydown", (event) => event.key === "Escape" && this.touch({}));
  }

  /** Ask for the scene as this device now wants it. */
  look() {
    this.#looks += 1;
    const desk = { shape: tall.matches ? "tall" : "wide", shared: this.#shared, chosen: this.#picker.chosen };
    this.table.say({ type: "look", seat: this.#seat, ...desk, draft: this.#draft, at: this.#at, n: this.#looks });
  }

  /** @param {number | null} at A revision, or null for the present. */
  goTo(at) {
    this.#at = at;
    this.#picker.chosen = [];
    this.look();
  }

  /** @param {number | undefined} seat */
  lookFrom(seat) {
    if (!this.spectating) this.#seat = seat;
    this.goTo(null);
  }

  /** @param {Board} board */
  receive(board) {
    this.#playback.add(board);
  }

  /** @param {Pointer | null} pointer A move to mark on the table. */
  point(pointer) {
    if (pointer === this.#pointer) return;
    this.#pointer = pointer;
    if (!this.covered) this.#offer();
  }

  /** @param {Action & {y?: number, about?: string}} action */
  touch({ choice, move, draft, y = 0, about }) {
    this.whyNot.clear();
    if (this.#playback.busy) return this.#playback.skip();
    if (!this.board || this.covered || this.#sent || this.#at !== null) return;
    const before = this.#picker.chosen;
    // In a race the timed move is played, though the same thing offers an untimed one as its choice.
    if (choice === undefined || !this.#picker.open().has(choice) || move?.includes("{ms}")) {
      if (move !== undefined)
        return this.#move(move.replace("{ms}", String(Math.round(performance.now() - this.#decision.since))));
      if (draft !== undefined) {
        remember(this.#draftKey, draft, "sessionStorage");
        return this.look();
      }
    }
    const next = this.#picker.after(choice);
    this.#picker.chosen = next.chosen;
    if (next.move !== undefined) return this.#move(next.move);
    const { seat, scene } = this.board;
    const refused = choice !== undefined && !next.chosen.length && !before.includes(choice);
    if (refused && seat !== null && this.#decision.token)
      this.whyNot.show(this.table.why(seat, [...before, choice]), y > scene.height / 2, before.length ? "" : about);
    this.#offer();
    if (scene.previews && (before.length || next.chosen.length)) this.look();
  }

  /**
   * @param {string} move
   * @returns {Promise<boolean>} Whether it landed.
   */
  async #move(move) {
    const seat = this.board?.seat;
    this.#sent = true;
    this.#offer();
    const token = this.#decision.token;
    const landed = await this.table.send("move", { seat, token, move });
    if (token !== this.#decision.token) return landed;
    // The board that follows a move that landed is on its way, or waiting behind a pause.
    this.#sent = landed;
    this.#picker.chosen = [];
    if (!landed) this.look();
    return landed;
  }

  /**
   * @param {Scene} scene
   * @param {string} text
   * @param {Board} board
   */
  #interlude(scene, text, board) {
    if (this.covered || this.#at !== null || board.seat !== this.board?.seat) return;
    if (this.#hides(scene, board)) return;
    this.prompt.textContent = text;
    this.stage.show(scene, true);
    this.stage.offer(null);
    this.controls.show(scene, null);
    this.table.shown(scene);
  }

  /** @param {Board} board */
  #rest(board) {
    this.#unheard.push(board);
    if (board.n != null && board.n < this.#looks) return;
    // A take-back has made the move on show the present.
    if (board.at === board.revision) return this.goTo(null);
    const unasked = this.#seat === undefined;
    const was = this.board;
    const moved = was?.at === null && board.at === null && was.seat === board.seat && was.revision < board.revision;
    if (board.seat !== this.#uncovered) this.#uncovered = null;
    [this.board, this.#at] = [board, board.at];
    if (board.seat !== null) this.#seat = board.seat;
    if (unasked && this.#draft) this.look();
    const covered = this.#hides(board.scene, board);
    // The refusal of a move may tell of the hand that tried it.
    if (covered && !this.covered) document.querySelector(".toast")?.remove();
    this.covered = covered;
    const token = this.covered ? "" : (board.tokens[String(board.seat)] ?? "");
    if (token !== this.#decision.token) {
      [this.#sent, this.#pointer] = [false, null];
      this.#decision = { token, since: performance.now() };
      this.#picker.chosen = [];
    }
    this.#picker.paths = board.scene.paths;
    if (this.covered) this.#showCover(board);
    else this.#showScene(board, moved);
    this.table.shown(board.scene);
    for (const heard of this.#unheard.splice(0)) this.table.heard(heard);
    this.#passOn(board);
  }

  /**
   * @param {Scene} scene
   * @param {Board} board
   */
  #hides(scene, board) {
    return this.#shared && scene.private && !board.outcome && board.seat !== this.#uncovered;
  }

  /**
   * @param {Board} board
   * @param {boolean} moved Whether a move has been made since the last board, and not just another look taken.
   */
  #showScene(board, moved) {
    this.#cover.remove();
    const whose =
      this.#shared &&
      !board.scene.prompt.startsWith(this.#name(board)) &&
      this.#decision.token &&
      board.at === null &&
      h("b", {}, `${this.#name(board)} · `);
    fill(this.prompt, whose, board.at === null ? board.scene.prompt : "An earlier position.");
    this.prompt.classList.toggle("pressing", Boolean(this.#decision.token) && board.at === null);
    this.stage.show(board.scene, moved);
    this.#offer();
  }

  /** @param {Board} board */
  #showCover(board) {
    const name = this.#name(board);
    const lift = () => {
      this.#uncovered = board.seat;
      this.look();
    };
    this.prompt.textContent = `Pass the device to ${name}.`;
    this.whyNot.clear();
    this.stage.clear();
    this.controls.clear();
    const words = h("p", {}, "What comes next is for ", h("b", {}, name), " alone.");
    this.stage.node.append(fill(this.#cover, words, button(`I am ${name}`, lift, { class: "primary" })));
  }

  /**
   * When the seat on show has nothing to decide and another at this device has, turn to that one.
   * @param {Board} board
   */
  #passOn(board) {
    clearTimeout(this.#passing);
    const [next] = Object.keys(board.tokens).map(Number);
    if (this.spectating || next === undefined || board.at !== null || String(board.seat) in board.tokens) return;
    const delay = board.scene.private && !this.covered && !recall("hurry") ? BEFORE_PASSING : 0;
    this.#passing = window.setTimeout(() => this.lookFrom(next), delay * 1000);
  }

  #offer() {
    if (!this.board) return;
    const picker = this.#sent || this.#at !== null || this.#playback.busy ? null : this.#picker;
    const pointed = this.#pointed(picker);
    this.stage.offer(picker, pointed);
    this.controls.show(this.board.scene, picker, pointed);
  }

  /**
   * The pointer's next choice; or in an earlier position, where nothing can be chosen, its whole path.
   * @param {Picker | null} picker
   * @returns {Pointer | null}
   */
  #pointed(picker) {
    if (!this.#pointer || this.#at !== null) return this.#pointer;
    if (!picker) return null;
    const { move, path } = this.#pointer;
    const made = picker.chosen.every((choice, step) => choice === path[step]) ? picker.chosen.length : 0;
    return { move, path: path.slice(made, made + 1), later: path[made + 1] };
  }

  /** @param {Board} board */
  #name(board) {
    return this.table.room().seats[board.seat ?? 0].name;
  }

  get #shared() {
    return !this.spectating && this.table.room().seats.filter((seat) => seat.mine && seat.kind === "person").length > 1;
  }

  get #draftKey() {
    return `draft ${this.table.room().id} ${this.#seat}`;
  }

  get #draft() {
    return recall(this.#draftKey, "sessionStorage");
  }
}
