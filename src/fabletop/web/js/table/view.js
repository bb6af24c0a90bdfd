// The table's page while a game is on it: where the parts stand, and what each is shown.

import { post } from "../api.js";
import { button, h, icon, refill } from "../dom.js";
import { welcome } from "../learn/primer.js";
import { invitation, showInvite } from "../party/invite.js";
import { showRules } from "../rules.js";
import { muteButton } from "../sound.js";
import { calls, showMenu, tools } from "./actions.js";
import { Hints } from "./advice.js";
import { announce } from "./alerts.js";
import { History } from "./history.js";
import { Play } from "./play.js";
import { Review } from "./review.js";
import { Seats } from "./seats.js";
import { sheet, standings } from "./sheets.js";

/** @import {Board, Entry, Room, Scene, Send} from "../types" */

export class TableView {
  #seats = new Seats();
  history = new History((at) => this.play.goTo(at));
  #calls = h("div", { class: "calls" });
  #tools = h("div", { class: "tools" });
  #sheets = h("div", { class: "sheets", tabindex: 0, role: "group", "aria-label": "Notes and scores" });
  /** @type {Scene | null} */
  #scene = null;

  /**
   * @param {Entry} game
   * @param {{room: () => Room, say: (message: object) => void, send: Send}} line
   * @param {HTMLElement} chat
   * @param {boolean} television A spectator's page, large and without controls.
   */
  constructor(game, line, chat, television) {
    this.game = game;
    this.line = line;
    this.television = television;
    const ask = (/** @type {string} */ what, /** @type {object} */ body) =>
      post(`/tables/${line.room().id}/${what}`, body);
    this.play = new Play(
      {
        ...line,
        send: (type, fields) => line.send(type, fields).finally(() => this.#makeRoom()),
        why: async (seat, choices) => (await ask("why", { seat, choices })).reason,
        shown: (scene) => this.#shown(scene),
        heard: (board) => this.history.hear(board),
      },
      television,
    );
    this.hints = new Hints(this.play, (seat) => ask("hint", { seat }));
    this.review = new Review(this.play, line.room, game.secrets);
    const { prompt, stage, controls } = this.play;
    const bar = h(
      "header",
      { class: "bar" },
      h("a", { class: "button quiet", href: "/", "aria-label": "The shelf" }, icon("back")),
      h("h1", {}, game.title),
      muteButton(),
      button("Rules", () => showRules(game), { class: "quiet" }),
      button("Invite", () => showInvite(line.room, line.send), { class: "quiet invite" }),
      button(icon("menu"), () => this.#table && showMenu(this.#table), { class: "quiet", "aria-label": "More" }),
    );
    const below = h("div", { class: "below" }, controls.node, this.hints.node, this.review.caption, this.#calls);
    const felt = h("div", { class: "felt" }, prompt, this.#seats.fuse, stage.node, this.history.news, below);
    const strip = h("div", { class: "strip" }, this.history.steps, this.#tools);
    const newcomer = !television && line.room().status === "playing" && welcome(game);
    const panels = [newcomer, this.#seats.node, this.review.node, this.#sheets, this.history.log];
    const side = h("div", { class: "side" }, bar, ...panels, strip, chat);
    this.node = h("main", { class: `table${television ? " television" : ""}` }, felt, side);
    if (television && line.room().shared) side.append(invitation(line.room(), false));
  }

  /** @param {Board} board */
  receive(board) {
    this.#seats.time(board);
    this.play.receive(board);
  }

  /** Show the room as it now is, beside the board on show. */
  refresh() {
    const [room, { board, covered }, table] = [this.line.room(), this.play, this.#table];
    const scene = covered ? null : this.#scene;
    this.node.classList.toggle("covered", covered);
    this.node.classList.toggle("over", Boolean(board?.outcome) && board?.at === null);
    this.node.classList.toggle("past", board?.at != null);
    this.#seats.show(this.game, room, board, scene?.badges ?? []);
    const notices = room.notices.map((notice) => h("p", { class: "faint" }, notice));
    refill(this.#sheets, null, ...notices, ...(scene?.sheets ?? []).map(sheet), standings(room));
    if (!table) return;
    const identity = [table.board.seat, table.board.at, table.board.revision, room.version];
    refill(this.#calls, identity, ...calls(table));
    refill(this.#tools, [table.board.seat, table.board.takeback_seat], ...tools(table));
    this.hints.refresh();
    this.review.refresh();
    const due = !this.television && Object.keys(table.board.tokens).length > 0;
    announce(this.game.title, room, table.board, due);
  }

  /** On a phone the three lines push the table down, so a player's first move puts them away. */
  #makeRoom() {
    if (matchMedia("(max-aspect-ratio: 1/1)").matches) this.node.querySelector(".welcome")?.remove();
  }

  /** @param {Scene} scene */
  #shown(scene) {
    this.#scene = scene;
    this.refresh();
  }

  get #table() {
    const { board } = this.play;
    const lookFrom = (/** @type {number} */ seat) => this.play.lookFrom(seat);
    const [hint, review] = [this.hints.offered ? () => this.hints.ask() : null, () => this.review.open()];
    const { game, line } = this;
    return board && { game, room: line.room(), board, send: line.send, lookFrom, hint, review };
  }
}
